import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { GameResult } from '../../series/game.ts';
import type { Batch, LaneMessage, Order } from './lane.ts';
import type { Series, SeriesOptions } from './series.ts';

const LANE = new URL('./lane.js', import.meta.url);

export function laneCount({ jobs }: SeriesOptions): number {
  return jobs ?? availableParallelism();
}

/**
 * Plays the batches in several processes, and reports each game as it ends. A game that the machine
 * may have spoilt is not reported: it waits until all else is done, and is played again alone.
 * Returns once every process has gone, which the signal makes them do early.
 */
export async function playInLanes<Work extends Batch>(
  series: Series,
  batches: readonly Work[],
  report: (result: GameResult, batch: Work) => void,
  signal: AbortSignal,
): Promise<void> {
  const setAside = await playAll({ series, alone: false }, batches, report, signal);
  await playAll({ series, alone: true }, setAside, report, signal);
}

/** Returns what is left of the batches that were set aside. */
async function playAll<Work extends Batch>(
  terms: Omit<Order, 'batch'>,
  batches: readonly Work[],
  report: (result: GameResult, batch: Work) => void,
  signal: AbortSignal,
): Promise<Work[]> {
  if (signal.aborted) return [];
  const setAside: Work[] = [];
  const count = Math.min(terms.alone ? 1 : laneCount(terms.series), batches.length);
  let failure: unknown;
  const lanes = Array.from({ length: count }, () =>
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
      lane.send(batch ? ({ ...terms, batch } satisfies Order) : 'leave');
    };
    lane.on('error', fail);
    lane.on('message', (message: LaneMessage) => {
      try {
        if ('error' in message) fail(new Error(message.error));
        else if ('stoppedAt' in message) {
          const { stoppedAt } = message;
          if (stoppedAt !== null) setAside.push({ ...batch!, firstGame: stoppedAt });
          giveWork();
        } else report(message, batch!);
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
  return setAside;
}
