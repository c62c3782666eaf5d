// The start of a process that plays one batch of games after another, each with its own bots.
// A process, unlike a thread, is still there to end its bots if its parent is killed.

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Bot } from '../../series/bot.ts';
import { type GameResult, playGame, playTrial, type Seated } from '../../series/game.ts';
import { HOPELESS_TIMEOUTS } from '../../series/patience.ts';
import { MachineError } from '../../submissions/sandbox/verdict.ts';
import { causeOf } from '../fault.ts';
import { botFor, forfeiting, type Player } from './player.ts';
import type { Series } from './series.ts';

/** Its games are fixed beforehand, so that even a bot with a memory sees the same ones each time. */
export interface Batch {
  /** Two, or one for the trials of its mark. */
  readonly players: readonly Player[];
  /** Of each player: what its fleets are dealt from. */
  readonly contents: readonly string[];
  /**
   * The games from this one up to `firstGame` are played and not reported. That leaves a bot with
   * a memory as it would have been, had the batch never been cut in two.
   */
  readonly leadIn?: number;
  readonly firstGame: number;
  readonly lastGame: number;
  readonly stride: number;
}

export interface Order {
  readonly series: Series;
  readonly batch: Batch;
  /** Nothing else is being played, so whatever happens stands. */
  readonly alone: boolean;
}

export type LaneMessage =
  | GameResult
  | { readonly error: string }
  /** The batch is over: it was finished, or the machine may have spoilt the game of this number. */
  | { readonly stoppedAt: number | null };

/** A bot's program starts afresh in each batch, but what was learnt about it is kept. */
const known = new Map<string, Bot>();

function send(message: LaneMessage): Promise<unknown> {
  return new Promise((resolve) => process.send!(message, resolve));
}

function seat(player: Player, contents: string, series: Series): Seated {
  const { name } = player;
  if ('level' in player) return { name, contents, bot: player.level };
  if (!known.has(name)) known.set(name, botFor(player, series));
  return { name, contents, bot: known.get(name)! };
}

async function play(order: Order): Promise<number | null> {
  const { players, contents } = order.batch;
  const seated = players.map((player, side) => seat(player, contents[side]!, order.series));
  try {
    return await playGames(order, seated[0]!, seated[1]);
  } finally {
    await Promise.all(seated.map(({ bot }) => typeof bot !== 'string' && bot.stop()));
  }
}

async function playGames(
  { series, batch, alone }: Order,
  first: Seated,
  second: Seated | undefined,
): Promise<number | null> {
  const { firstGame, leadIn = firstGame, lastGame, stride } = batch;
  let [player, timeouts] = [first, 0];
  for (let game = leadIn; game <= lastGame; game += stride) {
    const playing = second
      ? playGame(series, [player, second], game)
      : playTrial(series, player, game);
    const result = await playing.catch((error: Error) => {
      if (alone || !(error instanceof MachineError)) throw error;
    });
    if (!result || (result.doubtful && !alone)) return Math.max(game, firstGame);
    if (game >= firstGame) await send(result);
    if (result.fault?.reason === 'timeout') timeouts++;
    if (!second && timeouts === HOPELESS_TIMEOUTS && game - leadIn + 1 === timeouts) {
      const cause = causeOf('timeout', { code: 'givenUp', values: { count: timeouts } });
      player = { ...player, bot: forfeiting(cause) };
    }
    // Two computers never wait for anything, which would leave no moment to hear a disconnect.
    await nextTurn();
  }
  return null;
}

process.once('disconnect', () => process.exit());
process.on('message', (order: Order | 'leave') => {
  if (order === 'leave') process.exit();
  play(order).then(
    (stoppedAt) => send({ stoppedAt }),
    (error: Error) => send({ error: error.message }),
  );
});
