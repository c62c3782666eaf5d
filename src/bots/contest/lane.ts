// The entry of a process that plays one batch of games after another, each with its own two bots.
// A process, unlike a thread, is still there to end its bots if its parent is killed.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { bySeat, type Pair } from '../../core/seat.ts';
import type { Bot } from '../bot.ts';
import { type Contest, type GameResult, playGame } from './contest.ts';
import { botFor, type Player } from './player.ts';

/** Its games are fixed beforehand, so that even a bot with a memory sees the same ones each time. */
export interface Batch {
  readonly players: Pair<Player>;
  readonly firstGame: number;
  readonly lastGame: number;
  readonly stride: number;
}

export interface Order {
  readonly contest: Contest;
  readonly batch: Batch;
}

export type LaneMessage = GameResult | { readonly error: string } | { readonly idle: true };

/** A bot's program starts afresh in each batch, but what was learnt about it is kept. */
const known = new Map<string, Bot>();

function send(message: LaneMessage): Promise<unknown> {
  return new Promise((resolve) => process.send!(message, resolve));
}

async function play({ contest, batch }: Order): Promise<void> {
  const { players, firstGame, lastGame, stride } = batch;
  const names = bySeat((side) => players[side].name);
  const bots = bySeat((side) => {
    const { name } = players[side];
    if (!known.has(name)) known.set(name, botFor(players[side], contest));
    return known.get(name)!;
  });
  for (let game = firstGame; game <= lastGame; game += stride) {
    await send(await playGame(contest, bots, names, game));
    // Two computers never wait for anything, which would leave no moment to hear a disconnect.
    await nextTurn();
  }
  await Promise.all(bots.map((bot) => bot.stop()));
}

process.once('disconnect', () => process.exit());
process.on('message', (order: Order | 'leave') => {
  if (order === 'leave') process.exit();
  play(order).then(
    () => send({ idle: true }),
    (error: Error) => send({ error: error.message }),
  );
});
