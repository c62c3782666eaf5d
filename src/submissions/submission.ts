import { posix } from 'node:path';
import { cleanName } from '../core/names.ts';
import type { Finding } from '../wire/findings.ts';
import { collect } from './download/collect.ts';
import { openPath } from './download/disk.ts';
import type { Cover, HandIn } from './download/hand-in.ts';
import { withImports } from './download/imported.ts';
import { fingerprintOf, type SubmittedFile } from './files.ts';
import { NoWork, UNTOUCHED } from './finding/main-file.ts';
import { isDependency } from './finding/roles.ts';
import { type Found, type Seek, seekBot } from './finding/seek.ts';
import { Starters } from './finding/starters.ts';
import { FindingError, findingsOf } from './findings.ts';
import { isCompiled, isSource, languageNamedBy, languageOf } from './languages.ts';
import { attributed, MachineError } from './sandbox/verdict.ts';

const BUILD_PRODUCT = /\.(class|obj|pdb|ilk|gch)$|\.dSYM\//;

/** One student's work, read into memory: later changes to the download do not reach it. */
export interface Submission extends Cover {
  readonly files: readonly SubmittedFile[];
  /** Tells one program from another. Empty if it could not be read. */
  readonly fingerprint: string;
  /** The path of its main file, or of the regatta.json or package.json that says how it starts. */
  readonly runs: string | null;
  /** Where among its files it starts: `.` for the top. */
  readonly folder: string;
  /** Why it cannot be run. */
  readonly problem: readonly Finding[] | null;
  /** If it does not run, the teacher must look, as it may hide a good program: give no mark, not 0. */
  readonly needsTeacher: boolean;
  /** One for each choice that was made on the way. */
  readonly notes: readonly Finding[];
}

export interface ReadOptions {
  /** A bot, unless this says otherwise. */
  readonly seek?: Seek | undefined;
  /** The files, folders or zips that were handed out. */
  readonly starter?: readonly string[] | undefined;
  /** Paths in a class's folder that are nobody's work, such as those that the command writes. */
  readonly ignore?: readonly string[] | undefined;
}

/** Reads a file, a folder or a zip as one submission. Throws only if there is no such path. */
export async function readSubmission(path: string, options: ReadOptions = {}): Promise<Submission> {
  return submissionOf(handInAt(path), options.seek ?? seekBot, await readStarters(options));
}

/** Reads a source file as the program, with the files that it imports, unless they are among `others`. */
export async function readNamedFile(
  path: string,
  others: readonly string[],
  options: ReadOptions = {},
): Promise<Submission> {
  const { folder, main } = await withImports(path, others);
  const seek: Seek = {
    isProject: true,
    find(files) {
      if (!files.some((file) => file.path === main)) throw new Error('It cannot be read.');
      return { runs: main, folder: posix.dirname(main), notes: [] };
    },
  };
  const handIn = { ...handInAt(path), uploads: [{ item: folder, name: '' }] };
  return submissionOf(handIn, seek, await readStarters(options));
}

function handInAt(path: string): HandIn {
  const item = openPath(path);
  const isFolder = item.kind === 'folder';
  const name = cleanName((isFolder ? item.name : posix.parse(item.name).name).normalize());
  const uploads = [{ item, name: isFolder ? '' : item.name }];
  return { name: name || 'unnamed', id: null, late: false, origins: [], uploads, notes: [] };
}

export async function readStarters({ starter = [] }: ReadOptions): Promise<Starters> {
  const all: SubmittedFile[] = [];
  for (const path of starter) {
    try {
      const { files, losses } = await collect(handInAt(path).uploads, true);
      if (files.length === 0) throw new FindingError(losses[0] ?? { code: 'empty' });
      all.push(...files);
    } catch (error) {
      throw new Error(`Cannot read the starter ${path}. ${(error as Error).message}`);
    }
  }
  return new Starters(all);
}

export async function submissionOf(
  handIn: HandIn,
  seek: Seek,
  starters: Starters,
): Promise<Submission> {
  const { name, id, late, origins } = handIn;
  const cover = { name, id, late, origins };
  const notes = [...handIn.notes];
  let files: readonly SubmittedFile[] = [];
  let losses: readonly Finding[] = [];
  try {
    if (handIn.problem) throw new FindingError(handIn.problem);
    const collected = await collect(handIn.uploads, seek.isProject);
    ({ files, losses } = collected);
    notes.push(...collected.notes);
    const found = find(files, losses, seek, starters);
    files = withoutBuildProducts(files, found);
    notes.push(...losses.slice(0, 3), ...found.notes);
    // The teacher's starter may change which file runs, and results must not outlive that choice.
    const isUsual =
      !files.some((file) => starters.isTeachers(file)) || runsWithout(files, seek) === found.runs;
    const fingerprint = fingerprintOf(files, isUsual ? '' : (found.runs ?? ''));
    return { ...cover, files, fingerprint, needsTeacher: false, ...found, problem: null, notes };
  } catch (error) {
    const cause = attributed(error);
    if (cause instanceof MachineError) throw cause;
    const all = [...losses.slice(0, 3), ...findingsOf(cause)];
    const problem = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
    const fingerprint = files.length > 0 ? fingerprintOf(files) : '';
    const needsTeacher = !(cause instanceof NoWork) || losses.length > 0 || handIn.hasMore === true;
    return { ...cover, files, fingerprint, runs: null, folder: '.', problem, needsTeacher, notes };
  }
}

function find(
  files: readonly SubmittedFile[],
  losses: readonly Finding[],
  seek: Seek,
  starters: Starters,
): Found {
  if (files.length === 0) throw new NoWork(losses[0] ?? { code: 'empty' });
  const own = files.filter(({ path }) => !isDependency(path));
  const code = own.filter(isSource);
  // What could not be read may be the student's work.
  if (losses.length > 0 && code.length > 0 && code.every((file) => starters.has(file)))
    throw new FindingError(UNTOUCHED);
  const counted = own.filter(({ path }) => !/\.(md|pdf|lock)$|-lock\.json$|(^|\/)\./i.test(path));
  if (counted.length > 0 && counted.every((file) => starters.isTeachers(file)))
    throw new NoWork(UNTOUCHED);
  return seek.find(files, starters);
}

function runsWithout(files: readonly SubmittedFile[], seek: Seek): string | null {
  try {
    return seek.find(files, new Starters()).runs;
  } catch {
    return null;
  }
}

/** A program that is compiled by convention is the same whether or not its author has built it. */
function withoutBuildProducts(
  files: readonly SubmittedFile[],
  { runs }: Found,
): readonly SubmittedFile[] {
  if (runs === null || !isCompiled(languageNamedBy(runs))) return files;
  const isProduct = (file: SubmittedFile): boolean =>
    BUILD_PRODUCT.test(file.path) || (languageOf(file) === 'executable' && !isSource(file));
  return files.filter((file) => !isProduct(file));
}
