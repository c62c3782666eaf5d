import { fork } from 'node:child_process';
import { constants } from 'node:os';
import type { LaneMessage, Share } from './arena-lane.ts';
import type { Contest, GameResult } from './contest.ts';

const LANE = new URL('./arena-lane.js', import.meta.url);
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Plays the games in `count` processes, and reports each as it ends. Returns once every process
 * has gone, with the status to exit with: 0, unless a signal cut the contest short.
 */
export async function playInLanes(
  contest: Contest,
  count: number,
  report: (result: GameResult) => void,
): Promise<number> {
  let failure: unknown;
  let status = 0;
  const lanes = Array.from({ length: count }, () =>
    // Apart from the terminal's signals, so that Ctrl-C is handled in one place.
    fork(LANE, {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      detached: process.platform !== 'win32',
    }),
  );
  const stop = (): void => {
    for (const lane of lanes) lane.kill();
  };
  const fail = (error: unknown): void => {
    failure ??= error;
    stop();
  };
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      status = 128 + constants.signals[signal];
      stop();
    });
  }

  const ends = lanes.map((lane, index) => {
    lane.on('error', fail);
    lane.on('message', (message: LaneMessage) => {
      try {
        if ('error' in message) fail(new Error(message.error));
        else report(message);
      } catch (error) {
        fail(error);
      }
    });
    lane.send({ contest, firstGame: index + 1, stride: count } satisfies Share);
    return new Promise<void>((resolve) => {
      lane.once('close', (code, signal) => {
        if (code !== 0) fail(new Error(`One of the arena's processes died (${signal ?? code}).`));
        resolve();
      });
    });
  });
  await Promise.all(ends);
  if (failure && status === 0) throw failure;
  return status;
}
