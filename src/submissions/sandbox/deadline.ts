import type { Effort } from './interior.ts';
import type { Cancel } from './running.ts';

/** Most answers come before this share of the limit, and cost no look at the processes. */
const UNWATCHED = 0.1;
/** Less than this share of the limit is no reason to doubt a timeout. */
const SLACK = 0.2;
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
  let timer = setTimeout(() => {
    before = effortNow();
    timer = setTimeout(look, limitMs - (performance.now() - began));
  }, limitMs * UNWATCHED);

  function look(): void {
    const elapsed = performance.now() - began;
    const effort = effortNow();
    const since = (measure: 'ranMs' | 'busiestMs' | 'waitedMs'): number =>
      Math.max(0, (effort?.[measure] ?? 0) - (before?.[measure] ?? 0));
    const watchedMs = limitMs * (1 - UNWATCHED);
    if (since('ranMs') >= watchedMs) {
      // On a quiet machine, its threads might have run side by side, and in time.
      const slack = limitMs * SLACK;
      end(since('waitedMs') > slack && since('busiestMs') < watchedMs - slack);
    } else if (effort?.isBusy === false && elapsed - since('waitedMs') >= limitMs) end(false);
    else if (elapsed >= limitMs * PATIENCE) end(true);
    else timer = setTimeout(look, LOOK_EVERY_MS);
  }

  /** If this process was the slow one, an answer may be waiting in the pipe. */
  function end(doubtful: boolean): void {
    timer = setTimeout(expire, 1, doubtful);
  }

  return () => clearTimeout(timer);
}
