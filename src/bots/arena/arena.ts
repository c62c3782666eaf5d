import { bySeat, type Pair } from '../../core/seat.ts';
import { type GameResult, LABELS } from '../../series/game.ts';
import { readSubmission } from '../../submissions/submission.ts';
import { interruption } from '../../system/interruption.ts';
import { shortNameOf } from '../bot-name.ts';
import { explain } from '../fault.ts';
import { programsFor } from '../given.ts';
import { laneCount, playInLanes } from '../series/lanes.ts';
import { levelOf, type Player } from '../series/player.ts';
import { showProgress } from '../series/progress.ts';
import { SavedGames } from '../series/saved-games.ts';
import { newSeed, rulesOf, type Series, type SeriesOptions, secretOf } from '../series/series.ts';
import { report } from './report.ts';
import { Score } from './score.ts';

/** Each bot is a shell command, the path of an entry, or `computer:LEVEL`. */
export async function arena(bots: Pair<string>, options: SeriesOptions): Promise<void> {
  const { seed = newSeed() } = options;
  const series: Series = {
    ...options,
    seed,
    secret: secretOf(seed),
    variant: rulesOf(options),
    swapsSeats: false,
    keepsRecords: options.save !== undefined,
  };
  const players = await playersFor(bots, options);
  const contents = await Promise.all(
    players.map((player, side) => contentsOf(player, bots[side]!)),
  );
  const saved = series.save === undefined ? undefined : new SavedGames(series.save);
  const score = new Score();
  const progress = showProgress(series.games, () => `A ${score.wins[0]}, B ${score.wins[1]}`);
  const explained = new Set<string>();

  function note(result: GameResult): void {
    const { game, fault, record } = result;
    score.add(result);
    progress.advance();
    if (record) saved?.add(game, record);
    // The first fault of each kind is told at once, so that nobody waits out a hopeless series.
    if (!fault || explained.has(fault.bot + fault.reason)) return;
    explained.add(fault.bot + fault.reason);
    const heading = `${LABELS[fault.bot]} loses game ${game} by a fault: ${fault.reason}`;
    progress.say(`${heading}\n${explain(fault)}\n`);
  }

  const stride = Math.min(laneCount(series), series.games);
  const batches = Array.from({ length: stride }, (_, index) => ({
    players,
    contents,
    firstGame: index + 1,
    lastGame: series.games,
    stride,
  }));
  await playInLanes(series, batches, note, interruption()).finally(progress.end);
  saved?.close();
  const summary = score.summary({ ...series, bots });
  console.log(options.json ? JSON.stringify(summary) : report(summary, series));
}

async function playersFor(bots: Pair<string>, options: SeriesOptions): Promise<Pair<Player>> {
  const levels = bots.map(levelOf);
  const names = bots.map(shortNameOf);
  const commands = bots.filter((_, side) => !levels[side]);
  const programs = await programsFor(commands, options);
  return bySeat((side): Player => {
    const name = names[0] === names[1] ? `${names[side]} (${LABELS[side]})` : names[side]!;
    const level = levels[side];
    return level ? { name, level } : { name, program: programs.shift()! };
  });
}

/** Nothing is known of what a command line runs. */
async function contentsOf(player: Player, given: string): Promise<string> {
  if (!('program' in player)) return given;
  return 'files' in player.program ? (await readSubmission(given)).fingerprint : '';
}
