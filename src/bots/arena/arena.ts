import { randomInt } from 'node:crypto';
import { bySeat, type Pair } from '../../core/seat.ts';
import { interruption } from '../../system/interruption.ts';
import { shortNameOf } from '../bot-name.ts';
import {
  type Contest,
  type ContestOptions,
  type GameResult,
  LABELS,
  rulesOf,
} from '../contest/contest.ts';
import { laneCount, playInLanes } from '../contest/lanes.ts';
import { levelOf, type Player } from '../contest/player.ts';
import { showProgress } from '../contest/progress.ts';
import { SavedGames } from '../contest/saved-games.ts';
import { explain } from '../fault.ts';
import { programFor } from '../given.ts';
import { report } from './report.ts';
import { Score } from './score.ts';

/** Each bot is a shell command, the path of an entry, or `computer:LEVEL`. */
export async function arena(bots: Pair<string>, options: ContestOptions): Promise<void> {
  const contest: Contest = {
    ...options,
    seed: options.seed ?? String(randomInt(1e9)),
    swapsSeats: false,
    keepsRecords: options.save !== undefined,
  };
  rulesOf(contest);
  const players = await playersFor(bots);
  const saved = contest.save === undefined ? undefined : new SavedGames(contest.save);
  const score = new Score();
  const progress = showProgress(contest.games, () => `A ${score.wins[0]}, B ${score.wins[1]}`);
  const explained = new Set<string>();

  function note(result: GameResult): void {
    const { game, fault, record } = result;
    score.add(result);
    progress.advance();
    if (record) saved?.add(game, record);
    // The first fault of each kind is told at once, so that nobody waits out a hopeless contest.
    if (!fault || explained.has(fault.bot + fault.reason)) return;
    explained.add(fault.bot + fault.reason);
    const heading = `${LABELS[fault.bot]} loses game ${game} by a fault: ${fault.reason}`;
    progress.say(`${heading}\n${explain(fault)}\n`);
  }

  const stride = Math.min(laneCount(contest), contest.games);
  const batches = Array.from({ length: stride }, (_, index) => ({
    players,
    firstGame: index + 1,
    lastGame: contest.games,
    stride,
  }));
  await playInLanes(contest, batches, note, interruption()).finally(progress.end);
  saved?.close();
  const summary = score.summary({ ...contest, bots });
  console.log(options.json ? JSON.stringify(summary) : report(summary, contest.save));
}

async function playersFor(bots: Pair<string>): Promise<Pair<Player>> {
  const levels = bots.map(levelOf);
  const names = bots.map(shortNameOf);
  const players = bySeat(async (side): Promise<Player> => {
    const name = names[0] === names[1] ? `${names[side]} (${LABELS[side]})` : names[side]!;
    const level = levels[side];
    return level ? { name, level } : { name, program: await programFor(bots[side]) };
  });
  return Promise.all(players);
}
