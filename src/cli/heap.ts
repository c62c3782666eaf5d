import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const SMALL_HEAP_BYTES = 100 * 2 ** 20;

/**
 * Left alone, V8 lets garbage grow to three times the live heap before it collects. A large heap
 * gets much less room. A small one gets some, or a busy server would collect it every second.
 */
export function limitGarbage(): void {
  const limit = (): void => {
    const isSmall = getHeapStatistics().used_heap_size < SMALL_HEAP_BYTES;
    setFlagsFromString(`--heap-growing-percent=${isSmall ? 100 : 30}`);
  };
  limit();
  setInterval(limit, 250).unref();
}
