import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { Contest, ContestOptions, GameResult } from './contest.ts';
import type { Batch, LaneMessage, Order } from './lane.ts';

const LANE = new URL('./lane.js', import.meta.url);

export function laneCount({ jobs }: ContestOptions): number {
  return jobs ?? availableParallelism();
}

/**
 * Plays the batches in several processes, and reports each game as it ends. Returns once every
 * process has gone, which the signal makes them do early.
 */
export async function playInLanes<Work extends Batch>(
  contest: Contest,
  batches: readonly Work[],
  report: (result: GameResult, batch: Work) => void,
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return;
  let failure: unknown;
  const lanes = Array.from({ length: Math.min(laneCount(contest), batches.length) }, () =>
    // Apart from the terminal's signals, so that Ctrl-C is handled in one place.
    fork(LANE, {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      detached: process.platform !== 'win32',
      serialization: 'advanced',
    }),
  );
  const stop = (): void => {
    for (const lane of lanes) lane.kill();
  };
  const fail = (error: unknown): void => {
    failure ??= error;
    stop();
  };
  signal.addEventListener('abort', stop);

  const waiting = batches.values();
  const ends = lanes.map((lane) => {
    let batch: Work | undefined;
    const giveWork = (): void => {
      batch = waiting.next().value;
      lane.send(batch ? ({ contest, batch } satisfies Order) : 'leave');
    };
    lane.on('error', fail);
    lane.on('message', (message: LaneMessage) => {
      try {
        if ('error' in message) fail(new Error(message.error));
        else if ('idle' in message) giveWork();
        else report(message, batch!);
      } catch (error) {
        fail(error);
      }
    });
    giveWork();
    return new Promise<void>((resolve) => {
      lane.once('close', (code, cause) => {
        if (code !== 0) fail(new Error(`A process that plays games died (${cause ?? code}).`));
        resolve();
      });
    });
  });
  await Promise.all(ends);
  signal.removeEventListener('abort', stop);
  if (failure && !signal.aborted) throw failure;
}
