import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { SavedGames } from '../contest/saved-games.ts';
import { type Contents, readFolder, stampOf } from './folder.ts';
import { League, type LeagueOptions } from './league.ts';
import { marksCsv, report, type Summary } from './report.ts';

/** The folder is looked at, not watched, because shared and synced folders send no events. */
const LOOK_EVERY_MS = 1000;

export interface RunOptions extends LeagueOptions {
  readonly csv?: string;
  readonly again?: readonly string[];
}

/** Plays the league once. */
export async function runLeague(
  folder: string,
  options: RunOptions,
  signal: AbortSignal,
): Promise<void> {
  const contents = contentsOf(folder, options);
  const count = contents.entries.length + new Set(options.with).size;
  if (count < 2) {
    throw new Error(
      `A league needs two entries, and ${folder} has ${contents.entries.length}: add bots, or --with computer:medium.`,
    );
  }
  const league = new League(folder, options);
  await playAndReport(league, contents, options, signal).finally(() => league.close());
}

/** Plays the league again whenever its entries change. `show` starts what is to last meanwhile. */
export async function keepLeague(
  folder: string,
  options: RunOptions,
  signal: AbortSignal,
  show: (league: League) => Promise<{ stop(): Promise<void> }>,
): Promise<void> {
  let contents = contentsOf(folder, options);
  let [played, seen] = [stampOf(contents), ''];
  const league = new League(folder, options);
  const shown = await show(league);
  try {
    await playAndReport(league, contents, options, signal);
    let complaint = '';
    while (await sleep(LOOK_EVERY_MS, true, { signal }).catch(() => false)) {
      try {
        contents = contentsOf(folder, options);
        const before = seen;
        seen = stampOf(contents);
        // An entry that is still being copied in differs from one look to the next.
        if (seen === played || seen !== before) continue;
        played = seen;
        await playAndReport(league, contents, { ...options, again: [] }, signal);
      } catch (error) {
        // The page stays up, though the marks be open in a spreadsheet or a drive be unplugged.
        const { message } = error as Error;
        if (message !== complaint) console.error(message);
        complaint = message;
      }
    }
  } finally {
    await shown.stop();
    league.close();
  }
}

function contentsOf(folder: string, { csv, save }: RunOptions): Contents {
  return readFolder(
    folder,
    [csv, save].filter((file) => file !== undefined),
  );
}

async function playAndReport(
  league: League,
  { entries, leftOut }: Contents,
  { again, json, csv, save }: RunOptions,
  signal: AbortSignal,
): Promise<void> {
  const began = performance.now();
  const movesBefore = league.moves;
  const played = await league.play(entries, signal, again);
  const standings = league.standings();
  if (signal.aborted && standings.entries.length < entries.length) return;
  const { games, preset, seed } = league.contest;
  const reused = standings.entries.reduce((sum, entry) => sum + entry.games, 0) / 2 - played;
  const seconds = (performance.now() - began) / 1000;
  const summary: Summary = {
    ...standings,
    played,
    reused,
    moves: league.moves - movesBefore,
    leftOut,
    games,
    preset,
    seed,
    seconds,
  };
  console.log(json ? JSON.stringify(summary) : report(summary));
  if (signal.aborted) {
    if (csv !== undefined)
      console.error('The marks were not written, as the league was cut short.');
    return;
  }
  if (csv !== undefined) writeMarks(csv, marksCsv(standings));
  if (save !== undefined) saveGames(save, league);
}

function writeMarks(file: string, marks: string): void {
  try {
    writeFileSync(file, marks);
  } catch (error) {
    throw new Error(
      `Cannot write the marks to ${file} (${(error as Error).message}). The games are kept.`,
    );
  }
}

function saveGames(file: string, league: League): void {
  const saved = new SavedGames(file);
  let line = 0;
  for (const { game } of league.games()) saved.add(++line, JSON.stringify(league.savedGame(game)));
  saved.close();
}
