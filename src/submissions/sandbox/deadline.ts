import type { Effort } from './interior.ts';
import type { Cancel } from './running.ts';

/** Most answers come before this share of the limit, and cost no look at the processes. */
const UNWATCHED = 0.1;
/** A wait of this share of the limit casts doubt on a timeout. */
const DOUBTFUL_WAIT = 0.1;
/** However little of the machine it gets, a program is given up after this many times its limit. */
const PATIENCE = 10;
const LOOK_EVERY_MS = 25;

/**
 * A time limit that does not count the time for which other programs had the CPUs. A program runs
 * out when it has computed for that long, or when it is idle and has had that long, less its waits.
 */
export function limitOwnTime(
  limitMs: number,
  effortNow: () => Effort | undefined,
  expire: (doubtful: boolean) => void,
): Cancel {
  const began = performance.now();
  let before: Effort | undefined;
  let wasOver = false;
  let timer = setTimeout(() => {
    before = effortNow();
    timer = setTimeout(look, limitMs - (performance.now() - began));
  }, limitMs * UNWATCHED);

  function look(): void {
    const elapsed = performance.now() - began;
    const effort = effortNow();
    const ran = limitMs * UNWATCHED + (effort?.ranMs ?? 0) - (before?.ranMs ?? 0);
    const waited = Math.max(0, (effort?.waitedMs ?? 0) - (before?.waitedMs ?? 0));
    const isOver = ran >= limitMs || (effort?.isBusy === false && elapsed - waited >= limitMs);
    // It takes a second look, as an answer may be in the pipe while this process was the slow one.
    if (wasOver) expire(!isOver || waited > limitMs * DOUBTFUL_WAIT);
    else {
      wasOver = isOver || elapsed >= limitMs * PATIENCE;
      timer = setTimeout(look, wasOver ? 1 : LOOK_EVERY_MS);
    }
  }

  return () => clearTimeout(timer);
}
