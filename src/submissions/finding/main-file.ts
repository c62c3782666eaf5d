// Finds the file that starts a program, as a person would, and gives up where a person would ask.

import { posix } from 'node:path';
import type { Finding, Names } from '../../wire/findings.ts';
import { kitGamesAmong } from '../building/kit.ts';
import type { SubmittedFile } from '../files.ts';
import { FindingError } from '../findings.ts';
import { isC, isHeader, isSource, languageOf } from '../languages.ts';
import { codeOf } from '../source-text.ts';
import { type ImportGraph, importGraph, leadingTo, reachedFrom } from './imports.ts';
import { hasEntryPoint, isDependency, workAmong } from './roles.ts';
import { digestOf, distinct, type Starters } from './starters.ts';

const NAMED_RIVALS = 5;
const STARTS_ITSELF = /__name__\s*==|require\.main|\bvoid\s+main\b/;

/** The student handed in no program. Whatever else keeps one from being found, the teacher can mend. */
export class NoWork extends FindingError {}

export const UNTOUCHED: Finding = { code: 'onlyStarter' };

/** What tells one kind of program from the other files around it. */
export interface Signs {
  readonly noun: 'bot' | 'server';
  canRun(file: SubmittedFile): boolean;
  /** Found in its source, or in one that it uses. */
  readonly code: RegExp;
  /** The names that are usual for it. */
  readonly name: RegExp;
}

export interface Choice {
  readonly main: SubmittedFile;
  readonly notes: readonly Finding[];
  /** Whether nothing that it runs was written by the student. */
  readonly isStarter: boolean;
  /** Whether another of the student's files could also be started. */
  readonly hasRivals: boolean;
}

/** Throws a sentence if several could be meant. */
export function chooseMain(
  files: readonly SubmittedFile[],
  starters: Starters,
  signs: Signs,
): Choice | undefined {
  const work = programsAmong(files, signs);
  const headers = files.filter(({ path }) => isHeader(path) && !isDependency(path));
  const graph = importGraph([...work, ...headers]);
  const isOwn = leadsToOwnWork(work, graph, starters);
  const showsSigns = leadingTo((file) => signs.code.test(codeOf(file)), graph);
  const looksRight = (file: SubmittedFile): boolean =>
    showsSigns.has(file) || signs.name.test(stemOf(file)) || !isSource(file);

  const entries = work.filter(hasEntryPoint);
  const handedOut = entries.filter((file) => !isOwn(file));
  // Beside the starter, a module that nothing uses is no more the student's program than it is.
  const hasOwn = entries.some(
    (file) => isOwn(file) && (handedOut.length === 0 || looksRight(file)),
  );
  const candidates = hasOwn ? entries.filter(isOwn) : handedOut;
  const roots = preferring(candidates, notImportedAmong(candidates, graph));
  const likely = distinct(preferring(roots, (file) => showsSigns.has(file)));
  if (likely.length === 0) return undefined;

  const named = likely.filter((file) => signs.name.test(stemOf(file)));
  const top = named[0] ?? likely[0]!;
  const used = reachedFrom([top], graph);
  // A usual name does not outweigh a file that looks as much like the program: bot.py may be the draft.
  const isOutranked = (file: SubmittedFile): boolean =>
    named.length > 0 && !named.includes(file) && (used.has(file) || !showsSigns.has(file));
  const rivals = likely.filter((file) => !isOutranked(file));
  // Between untouched starters there is nothing to choose.
  if (hasOwn && rivals.length > 1) throw ambiguous(signs.noun, rivals);
  const main = pastDriver(top, graph, starters, signs);
  const isOther = (file: SubmittedFile): boolean =>
    !used.has(file) && digestOf(file) !== digestOf(top);
  const [passed, others] = [handedOut.filter(isOther), roots.filter(isOther)];
  const notes: Finding[] = [];
  if (passed.length > 0)
    notes.push({ code: 'starterPassedOver', values: { files: pathsOf(passed) } });
  if (others.length > 0) {
    const values = { file: main.path, noun: signs.noun, choices: pathsOf(others) };
    notes.push({ code: 'chosen', values });
  }
  return {
    main,
    notes,
    isStarter: !hasOwn,
    hasRivals: others.length > 0,
  };
}

function leadsToOwnWork(
  work: readonly SubmittedFile[],
  graph: ImportGraph,
  starters: Starters,
): (file: SubmittedFile) => boolean {
  const changed = leadingTo((file) => !starters.has(file), graph);
  // A C compiler links in every source that has no `main`, though nothing names it.
  const ownC = work.filter((file) => isC(languageOf(file)) && !starters.has(file));
  const isLinked = ownC.length > 0 && ownC.every(isLinkedPart);
  return (file) => changed.has(file) || (isLinked && isC(languageOf(file)));
}

export class Ambiguous extends FindingError {}

export function ambiguous(noun: Signs['noun'], files: readonly SubmittedFile[]): Error {
  return new Ambiguous({ code: 'whichFile', values: { noun, choices: pathsOf(files) } });
}

/** Those that pass, unless none does. */
export function preferring<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

function programsAmong(files: readonly SubmittedFile[], signs: Signs): readonly SubmittedFile[] {
  const runnable = files.filter((file) => signs.canRun(file) && !isDependency(file.path));
  const work = new Set(workAmong(files));
  // A student's one program may be called test.py.
  const isMisnamed = (file: SubmittedFile): boolean =>
    files.length === 1 || signs.code.test(codeOf(file));
  const programs = runnable.some((file) => work.has(file))
    ? runnable.filter((file) => work.has(file))
    : runnable
        .filter((file) => languageOf(file) !== 'executable' || files.length === 1)
        .filter(isMisnamed);
  // A program beside a source was built from it, perhaps long ago or on another system.
  const sources = preferring(programs, isSource);
  // A script beside a source starts it on its author's machine.
  return preferring(
    sources,
    (file) => languageOf(file) !== 'shell' || signs.name.test(stemOf(file)),
  );
}

export function isLinkedPart(file: SubmittedFile): boolean {
  return isC(languageOf(file)) && !hasEntryPoint(file);
}

function notImportedAmong(
  files: readonly SubmittedFile[],
  graph: ImportGraph,
): (file: SubmittedFile) => boolean {
  const used = reachedFrom(
    files.flatMap((file) => graph.get(file) ?? []),
    graph,
  );
  // Files that import each other are left to the other signs, unless a third leads to them.
  const below = reachedFrom(
    files.filter((file) => !used.has(file)),
    graph,
  );
  return (file) => !used.has(file) || !below.has(file);
}

/** A file may import a whole program only to try it out. */
function pastDriver(
  top: SubmittedFile,
  graph: ImportGraph,
  starters: Starters,
  signs: Signs,
): SubmittedFile {
  const used = [...reachedFrom([top], graph)];
  const showing = used.filter((file) => signs.code.test(codeOf(file)));
  // Nothing here reads input, so only the file with a beginner's function can play.
  if (showing.length === 1 && kitGamesAmong(showing[0]!, used).length > 0) return showing[0]!;
  if (signs.name.test(stemOf(top)) || /^(run|start)$/i.test(stemOf(top))) return top;
  const whole = graph
    .get(top)!
    .filter((file) => showing.includes(file) && STARTS_ITSELF.test(codeOf(file)))
    .filter((file) => !starters.has(file));
  if (starters.has(top)) return whole.find((file) => signs.name.test(stemOf(file))) ?? top;
  if (whole.length > 0 && !showing.includes(top)) throw ambiguous(signs.noun, [top, ...whole]);
  return top;
}

export function stemOf({ path }: SubmittedFile): string {
  return posix.parse(path).name;
}

export function pathsOf(files: readonly SubmittedFile[]): Names {
  const paths = files.slice(0, NAMED_RIVALS).map(({ path }) => path);
  return files.length > NAMED_RIVALS ? [...paths, files.length - NAMED_RIVALS] : paths;
}
