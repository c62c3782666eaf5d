// Turns what the user typed into the solutions that it means.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isOneSolution, readClass } from '../submissions/class.ts';
import { studentsAmong } from '../submissions/download/by-hand.ts';
import { openPath } from '../submissions/download/disk.ts';
import { labelOf } from '../submissions/download/labels.ts';
import { languageNamedBy } from '../submissions/languages.ts';
import {
  type ReadOptions,
  readNamedFile,
  readSubmission,
  type Submission,
} from '../submissions/submission.ts';

export interface Candidate {
  /** As it was typed, or a student's name. */
  readonly target: string;
  /** Absent for a base URL, or for a path that leads nowhere. */
  readonly work?: Submission;
}

export interface Reading {
  readonly candidates: readonly Candidate[];
  /** What a person might have taken for a solution. */
  readonly leftOut: readonly string[];
}

type Options = ReadOptions & { readonly start?: string | undefined };

export async function readTargets(typed: readonly string[], options: Options): Promise<Reading> {
  const targets = [...new Set(typed.flatMap(expanded))];
  const isSeveral = targets.length > 1;
  const download = isSeveral ? await downloadAround(targets, options) : undefined;
  if (download) return download;
  const ours = [...(options.ignore ?? []), ...(options.starter ?? [])].map((path) => resolve(path));
  const candidates: Candidate[] = [];
  const leftOut: string[] = [];
  for (const target of targets) {
    if (!existsSync(target)) candidates.push({ target });
    else if (isSeveral && (ours.includes(resolve(target)) || !isWork(target))) leftOut.push(target);
    else {
      const reading = await readPath(target, targets, options);
      candidates.push(...reading.candidates);
      leftOut.push(...reading.leftOut);
    }
  }
  return { candidates, leftOut };
}

/** Among several targets, a folder is one student's unless a platform's names show it to be a class. */
async function readPath(
  target: string,
  all: readonly string[],
  options: Options,
): Promise<Reading> {
  const one = (work: Submission): Reading => ({ candidates: [{ target, work }], leftOut: [] });
  if (statSync(target).isFile() && languageNamedBy(target)) {
    return one(
      await readNamedFile(
        target,
        all.filter((other) => other !== target),
        options,
      ),
    );
  }
  if (!(await isOneSolution(target))) {
    const { platform, submissions, leftOut } = await readClass(target, options);
    if (platform || (all.length === 1 && !startsOneOf(submissions, options.start))) {
      return { candidates: submissions.map(asCandidate), leftOut };
    }
  }
  return one(await readSubmission(target, options));
}

/** Loose files of which the command names one are the parts of one solution. */
function startsOneOf(submissions: readonly Submission[], start = ''): boolean {
  const words = start.split(/[\s"'/]+/);
  const isLoose = ({ files, origins }: Submission): boolean => files[0]?.path === origins[0];
  const isNamed = ({ origins }: Submission): boolean => words.includes(origins[0]!);
  return submissions.every(isLoose) && submissions.some(isNamed);
}

/** `download/*` names each of a student's files and attempts, which only the whole can put together. */
async function downloadAround(
  targets: readonly string[],
  options: Options,
): Promise<Reading | undefined> {
  const [folder, ...others] = new Set(targets.map((target) => dirname(resolve(target))));
  const names = new Set(targets.map((target) => basename(target)));
  if (others.length > 0 || !targets.every(existsSync) || ![...names].some(labelOf))
    return undefined;
  const { submissions, leftOut } = await readClass(folder!, options);
  const named = submissions.filter(({ origins }) => origins.some((name) => names.has(name)));
  return { candidates: named.map(asCandidate), leftOut: leftOut.filter((name) => names.has(name)) };
}

function asCandidate(work: Submission): Candidate {
  return { target: work.name, work };
}

function isWork(path: string): boolean {
  return studentsAmong([openPath(path)]).length > 0;
}

/** Windows leaves `*` and `?` to the program. A pattern that matches nothing stays as it is. */
function expanded(pattern: string): string[] {
  const parts = /^(.*?)([^\\/]*[*?][^\\/]*)[\\/]?(.*)$/s.exec(pattern);
  if (!parts || pattern.includes('://') || existsSync(pattern)) return [pattern];
  const [, above = '', wild = '', below = ''] = parts;
  const folder = above || '.';
  const source = wild
    .replace(/[^\w*?]/g, '\\$&')
    .replaceAll('*', '.*')
    .replaceAll('?', '.');
  const fits = new RegExp(`^(?!\\.)${source}$`, process.platform === 'win32' ? 'is' : 's');
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  const matches = (isFolder ? readdirSync(folder) : [])
    .filter((name) => fits.test(name))
    .sort()
    .flatMap((name) => expanded(join(folder, name, below)))
    .filter(existsSync);
  return matches.length > 0 ? matches : [pattern];
}
