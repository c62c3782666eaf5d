import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '../../marks/intervals.ts';
import { type ClassWork, homeOf, readClass, stampOf } from '../../submissions/class.ts';
import { inEnglish } from '../../submissions/findings.ts';
import { type Gradebook, openGradebook } from '../../submissions/gradebook/gradebook.ts';
import { chooseSandbox } from '../../submissions/sandbox/choice.ts';
import { printable } from '../../system/printable.ts';
import type { Standings } from '../../wire/league.ts';
import { SavedGames } from '../series/saved-games.ts';
import { League, type LeagueOptions } from './league.ts';
import { marksCsv, type Separator } from './marks-csv.ts';
import { jsonReport, marksReport, pairsReport, type Summary } from './report.ts';

/** The folder is looked at, not watched, because shared and synced folders send no events. */
const LOOK_EVERY_MS = 1000;
const GRADEBOOK_COLUMN = 'Regatta';

export interface RunOptions extends LeagueOptions {
  /** No `--preset` was given, so a task's download brings its own rules. */
  readonly takesTaskRules?: boolean;
  readonly csv?: string;
  readonly separator?: Separator;
  readonly gradebook?: string;
  readonly again?: readonly string[];
}

/** Where a class is read from, and where its marks go. */
interface Papers {
  readonly path: string;
  readonly gradebook: Gradebook | undefined;
  /** The teacher's files and the league's own, which may lie among the students'. */
  readonly ignore: readonly string[];
}

/** Plays the league once. */
export async function runLeague(
  path: string,
  options: RunOptions,
  signal: AbortSignal,
): Promise<void> {
  const papers = papersOf(path, options);
  const work = await read(papers, options);
  const { length } = work.submissions;
  if (length + new Set(options.with).size < (options.games > 0 ? 2 : 1)) {
    throw new Error(
      length === 0
        ? `${path} has no entries: give the folder or the zip that holds the class's bots.`
        : `A league needs two entries, and ${path} has 1: add bots or --with computer:medium, or mark it alone with --games 0.`,
    );
  }
  const league = await openLeague(papers, work, options);
  await playAndReport(league, work, papers, options, signal).finally(() => league.close());
}

/** Plays the league again whenever its entries change. `show` starts what is to last meanwhile. */
export async function keepLeague(
  path: string,
  options: RunOptions,
  signal: AbortSignal,
  show: (league: League) => Promise<{ stop(): Promise<void> }>,
): Promise<void> {
  const papers = papersOf(path, options);
  let [played, seen] = [existsSync(path) ? stampOf(path, papers.ignore) : '', ''];
  const work = await read(papers, options);
  const league = await openLeague(papers, work, options);
  const shown = await show(league);
  try {
    await playAndReport(league, work, papers, options, signal);
    let complaint = '';
    while (await sleep(LOOK_EVERY_MS, true, { signal }).catch(() => false)) {
      try {
        const before = seen;
        seen = stampOf(path, papers.ignore);
        // An entry that is still being copied in differs from one look to the next.
        if (seen === played || seen !== before) continue;
        played = seen;
        const changed = await read(papers, options);
        await playAndReport(league, changed, papers, { ...options, again: [] }, signal);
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

function papersOf(path: string, { csv, save, gradebook: given, starter = [] }: RunOptions): Papers {
  const gradebook = given === undefined ? undefined : openGradebook(given);
  const inputs = [path, given, ...starter].filter((file) => file !== undefined);
  const outputs = [csv, save, gradebook?.output].filter((file) => file !== undefined);
  for (const [index, output] of outputs.entries()) {
    if ([...inputs, ...outputs.slice(0, index)].some((file) => resolve(file) === resolve(output))) {
      throw new Error(`${output} would be overwritten: give --csv and --save files of their own.`);
    }
  }
  return { path, gradebook, ignore: [...outputs, ...(given === undefined ? [] : [given])] };
}

/** The wrong gradebook is refused here, before anything is played. */
async function read(
  { path, gradebook, ignore }: Papers,
  { starter }: RunOptions,
): Promise<ClassWork> {
  const work = await readClass(path, { starter, ignore });
  const unmatched = work.submissions.length > 0 ? gradebook?.check(work.submissions) : [];
  for (const line of unmatched ?? []) console.error(printable(line));
  return gradebook ? { ...work, submissions: gradebook.withLateness(work.submissions) } : work;
}

async function openLeague(
  { path, ignore }: Papers,
  { task }: ClassWork,
  given: RunOptions,
): Promise<League> {
  const options =
    task && given.takesTaskRules
      ? { ...given, preset: task.preset, rule: { ...task.rules, ...given.rule } }
      : given;
  const hidden = [path, homeOf(path), ...ignore];
  return new League(path, options, await chooseSandbox(options, { many: true, hidden }));
}

async function playAndReport(
  league: League,
  { submissions, leftOut }: ClassWork,
  { gradebook }: Papers,
  { again, json, csv, separator, save }: RunOptions,
  signal: AbortSignal,
): Promise<void> {
  const { games, markGames, preset, seed } = league.series;
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  await league.admit(submissions, signal, again);
  if (signal.aborted) return;
  const marks = await league.playMarks(signal);
  const marked = {
    markGames,
    marksPlayed: marks.games,
    markSeconds: elapsed(),
    preset,
    seed,
    leftOut,
  };
  if (!json) console.log(marksReport({ ...league.standings(), ...marked }));

  const pairs = await league.playPairs(signal);
  if (league.standings().unplayed === 0) league.keepPlacings();
  const standings = league.standings();
  const summary: Summary = {
    ...standings,
    ...marked,
    played: pairs.games,
    reused: sum(standings.entries.map((entry) => entry.games)) / 2 - pairs.games,
    moves: pairs.moves,
    games,
    seconds: elapsed(),
  };
  const rest = json ? jsonReport(summary) : pairsReport(summary);
  if (rest) console.log(rest);
  if (signal.aborted) {
    if (csv === undefined && !gradebook) return;
    console.error(
      'The marks were not written, as the league was cut short. For the marks alone, give --games 0.',
    );
    return;
  }
  if (csv !== undefined) writeMarks(csv, marksCsv(standings, separator));
  if (gradebook) {
    const lines = writeGradebook(gradebook, standings, submissions);
    (json ? console.error : console.log)(['', ...lines.map(printable)].join('\n'));
  }
  if (save !== undefined) saveGames(save, league);
}

/** Returns what to tell the teacher. */
function writeGradebook(
  gradebook: Gradebook,
  { entries }: Standings,
  submissions: ClassWork['submissions'],
): string[] {
  const names = new Set(submissions.map(({ name }) => name));
  const students = entries.filter(({ name }) => names.has(name));
  const unrun = students.flatMap(({ name, mark, problem }) =>
    problem ? `${name} has ${mark ?? 'no mark'}: ${inEnglish(problem).split('\n')[0]}` : [],
  );
  return [...gradebook.write(GRADEBOOK_COLUMN, students), ...unrun];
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
  for (const { game } of league.allGames()) {
    saved.add(++line, JSON.stringify(league.savedGame(game)));
  }
  saved.close();
}
