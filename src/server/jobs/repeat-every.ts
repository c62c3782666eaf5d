import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

export type Stop = () => Promise<void>;

/** Runs a task now and then after each pause. A run of failures is logged once. */
export function repeatEvery(
  name: string,
  pauseMs: number,
  log: Logger,
  task: (stopping: AbortSignal) => Promise<void>,
): Stop {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async (): Promise<void> => {
    let failing = false;
    while (!signal.aborted) {
      try {
        await task(signal);
        if (failing) log.warn(`The ${name} works again`);
        failing = false;
      } catch (err) {
        if (!failing) log.error({ err }, `The ${name} failed, and will be tried again`);
        failing = true;
      }
      await sleep(pauseMs, undefined, { signal }).catch(() => {});
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
