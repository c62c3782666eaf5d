// Who takes part in a league: each submission and each yardstick, as a version in the store.

import { existsSync, renameSync, rmSync } from 'node:fs';
import { join, parse } from 'node:path';
import { cleanName } from '../../core/names.ts';
import { quote } from '../../core/words.ts';
import { buildSubmission, MissingTool } from '../../submissions/build.ts';
import { writeFiles } from '../../submissions/files.ts';
import { findingsOf } from '../../submissions/findings.ts';
import type { Sandbox } from '../../submissions/sandbox/program.ts';
import { attributed, MachineError } from '../../submissions/sandbox/verdict.ts';
import type { Submission } from '../../submissions/submission.ts';
import { levelOf, type Player } from '../series/player.ts';
import type { LeagueStore } from './store.ts';

/** Of a name, in a folder's name: four bytes for each of these still fit every file system. */
const FOLDER_NAME_LETTERS = 50;

/** What the standings know of one row. */
export interface Competitor
  extends Pick<Submission, 'name' | 'id' | 'late' | 'fingerprint' | 'runs' | 'notes' | 'problem'> {
  readonly version: number;
  /** If it does not run, it gets no mark, and not 0. */
  readonly needsTeacher: boolean;
}

export class Field {
  /** All whose version is known, which for a new one takes its build. */
  competitors: readonly Competitor[] = [];
  readonly #store: LeagueStore;
  readonly #home: string;
  readonly #sandbox: Sandbox | null;
  readonly #yardsticks: readonly Submission[];
  #submissions: readonly Submission[] = [];
  /** By name. A build is put off until there is a game to play. */
  readonly #players = new Map<string, Player & { readonly lacksTool?: boolean }>();

  /** Each yardstick is `computer:LEVEL`. */
  constructor(store: LeagueStore, home: string, sandbox: Sandbox | null, yardsticks: Player[]) {
    this.#store = store;
    this.#home = home;
    this.#sandbox = sandbox;
    this.#yardsticks = yardsticks.map(({ name }) => ({ ...NO_WORK, name, fingerprint: name }));
    for (const player of yardsticks) this.#players.set(player.name, player);
  }

  /** Replaces the class, and finds each student's history in the store. */
  admit(submissions: readonly Submission[]): void {
    const names = new Set(submissions.map(({ name }) => name));
    const twin = this.#yardsticks.find(({ name }) => names.has(name));
    if (twin)
      throw new Error(`An entry is named ${quote(twin.name)}, as is a yardstick: rename it.`);
    const before = new Map(this.#submissions.map((each) => [each.name, each]));
    const formerNames = formerNamesIn(submissions);
    for (const submission of submissions) {
      const { name, fingerprint, problem } = submission;
      this.#store.takeOver(name, formerNames.get(name) ?? []);
      this.#store.followRename(name, fingerprint, names);
      keepCopy(submission, this.#home);
      const earlier = before.get(name);
      if (problem !== null) this.#players.set(name, { name, problem });
      else if (earlier?.fingerprint !== fingerprint || earlier.problem) this.#players.delete(name);
    }
    this.#submissions = [...submissions, ...this.#yardsticks];
  }

  /** Builds the new versions, or all that are not built yet, unless the signal comes first. */
  async build(which: 'new' | 'all', atOnce: number, signal: AbortSignal): Promise<void> {
    const isProven = ({ name, fingerprint }: Submission): boolean =>
      this.#store.findVersion(name, fingerprint, true) !== undefined;
    const unbuilt = (): Submission[] =>
      this.#submissions.filter(
        (each) => !this.#players.has(each.name) && (which === 'all' || !isProven(each)),
      );
    await this.#buildEach(unbuilt(), atOnce, signal);
    // What the machine spoilt is tried alone, and then stops the league if it fails again.
    const [trouble] = await this.#buildEach(unbuilt(), 1, signal);
    if (trouble) throw trouble;
    this.competitors = this.#submissions
      .filter((each) => this.#players.has(each.name) || isProven(each))
      .map((each) => this.#enrol(each));
  }

  playerOf({ name }: Competitor): Player {
    return this.#players.get(name)!;
  }

  async #buildEach(
    submissions: readonly Submission[],
    atOnce: number,
    signal: AbortSignal,
  ): Promise<MachineError[]> {
    const troubles: MachineError[] = [];
    const waiting = submissions.values();
    const buildSome = async (): Promise<void> => {
      for (const submission of waiting) {
        if (signal.aborted) return;
        const { name } = submission;
        try {
          const entry = await buildSubmission(submission, this.#sandbox, signal);
          this.#players.set(name, { name, entry });
        } catch (thrown) {
          const error = attributed(thrown);
          const failed = {
            name,
            problem: findingsOf(error),
            lacksTool: error instanceof MissingTool,
          };
          if (error instanceof MachineError) troubles.push(error);
          else if (!signal.aborted) this.#players.set(name, failed);
        }
      }
    };
    await Promise.all(Array.from({ length: atOnce }, buildSome));
    return troubles;
  }

  #enrol(submission: Submission): Competitor {
    const { name, id, late, fingerprint, runs, notes } = submission;
    const player = this.#players.get(name);
    const problem = player && 'problem' in player ? player.problem : null;
    const key = [name, fingerprint, problem === null] as const;
    const version = this.#store.findVersion(...key) ?? this.#store.addVersion(...key);
    const needsTeacher = submission.needsTeacher || player?.lacksTool === true;
    return { name, id, late, fingerprint, runs, notes, problem, needsTeacher, version };
  }
}

const NO_WORK = {
  id: null,
  late: false,
  files: [],
  origins: [],
  runs: null,
  folder: '.',
  problem: null,
  needsTeacher: false,
  notes: [],
};

export function yardstick(name: string): Player {
  const level = levelOf(name);
  if (level) return { name, level };
  throw new Error(`--with takes computer:LEVEL, not ${quote(name)}: put other bots in the folder.`);
}

/**
 * A store of format 1 has an entry for each file or folder, under its name with or without the
 * extension. Such a name is a student's unless it could also be another's.
 */
function formerNamesIn(submissions: readonly Submission[]): Map<string, string[]> {
  const owners = new Map<string, string | null>(submissions.map(({ name }) => [name, null]));
  for (const { name, origins } of submissions) {
    const spellings = origins.flatMap((origin) => [origin, parse(origin).name]);
    for (const former of new Set(spellings.map((each) => cleanName(each.normalize())))) {
      owners.set(former, owners.has(former) ? null : name);
    }
  }
  const formerNames = new Map<string, string[]>();
  for (const [former, name] of owners) {
    if (name !== null) formerNames.set(name, [...(formerNames.get(name) ?? []), former]);
  }
  return formerNames;
}

/** The teacher can then always show which files earned a mark. */
function keepCopy({ name, fingerprint, files }: Submission, home: string): void {
  const label = [...name]
    .slice(0, FOLDER_NAME_LETTERS)
    .join('')
    .replace(/[/\\:*?"<>|]/g, '_');
  const copy = join(home, 'versions', `${label} ${fingerprint}`);
  if (files.length === 0 || existsSync(copy)) return;
  const unfinished = join(home, 'versions', '.unfinished');
  try {
    rmSync(unfinished, { recursive: true, force: true });
    writeFiles(files, unfinished);
    renameSync(unfinished, copy);
  } catch (error) {
    // Files that no folder can hold fail their build too, where that is told as their problem.
    if (attributed(error) instanceof MachineError) throw attributed(error);
  }
}
