// The entry of a process that plays its share of the arena's games with its own pair of bots.
// A process, unlike a thread, is still there to end its bots if the arena itself is killed.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { bySeat } from '../../core/seat.ts';
import type { Bot } from '../bot.ts';
import { computerBot } from '../computer-bot.ts';
import { ProgramBot } from '../program-bot.ts';
import { type Contest, type GameResult, levelOf, playGame } from './contest.ts';

/** Shares are fixed beforehand, so that even a bot with a memory sees the same games each time. */
export interface Share {
  readonly contest: Contest;
  readonly firstGame: number;
  readonly stride: number;
}

export type LaneMessage = GameResult | { readonly error: string };

function send(message: LaneMessage): Promise<unknown> {
  return new Promise((resolve) => process.send!(message, resolve));
}

async function playShare({ contest, firstGame, stride }: Share): Promise<void> {
  const bots = bySeat((seat): Bot => {
    const level = levelOf(contest.bots[seat]);
    return level ? computerBot(level, contest.seed) : new ProgramBot(contest.bots[seat], contest);
  });
  for (let game = firstGame; game <= contest.games; game += stride) {
    await send(await playGame(contest, bots, game));
    // Two computers never wait for anything, which would leave no moment to hear a disconnect.
    await nextTurn();
  }
  await Promise.all(bots.map((bot) => bot.stop()));
}

process.once('disconnect', () => process.exit());
process.once('message', async (share: Share) => {
  await playShare(share).catch((error: Error) => send({ error: error.message }));
  process.exit();
});
