import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { unwrap } from '../../core/result.ts';
import type { Pair } from '../../core/seat.ts';
import { chooseVariant, isSolo } from '../../games/catalog.ts';
import { explain } from '../fault.ts';
import { type Contest, type GameResult, LABELS, levelOf } from './contest.ts';
import { playInLanes } from './lanes.ts';
import { showProgress } from './progress.ts';
import { report } from './report.ts';
import { SavedGames } from './saved-games.ts';
import { Score } from './score.ts';

export interface ArenaOptions extends Omit<Contest, 'bots' | 'seed'> {
  readonly seed?: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

export async function arena(bots: Pair<string>, options: ArenaOptions): Promise<void> {
  const contest: Contest = { ...options, bots, seed: options.seed ?? String(randomInt(1e9)) };
  bots.forEach(levelOf);
  if (isSolo(unwrap(chooseVariant(contest.preset, contest.rule)))) {
    throw new Error('The arena needs rules for two players, and these are solo.');
  }
  const saved = contest.save === undefined ? undefined : new SavedGames(contest.save);
  const score = new Score();
  const progress = showProgress(score, contest.games);
  const explained = new Set<string>();

  function note(result: GameResult): void {
    const { game, fault, record } = result;
    score.add(result);
    if (record) saved?.add(game, record);
    // The first fault of each kind is told at once, so that nobody waits out a hopeless contest.
    if (!fault || explained.has(fault.bot + fault.reason)) return;
    explained.add(fault.bot + fault.reason);
    const heading = `${LABELS[fault.bot]} loses game ${game} by a fault: ${fault.reason}`;
    progress.say(`${heading}\n${explain(fault)}\n`);
  }

  const lanes = Math.min(options.jobs ?? availableParallelism(), contest.games);
  process.exitCode = await playInLanes(contest, lanes, note).finally(progress.end);
  saved?.close();
  const summary = score.summary(contest);
  console.log(options.json ? JSON.stringify(summary) : report(summary));
}
