import { isMainName } from '../../submissions/finding/roles.ts';
import { tellFinding } from '../../submissions/findings.ts';
import type { Judgement } from '../judge.ts';
import type { Failure } from '../search.ts';
import type { Candidate } from '../targets.ts';
import type { Requirement, Verdict } from '../verdict.ts';

const CAUSES = {
  slip: 'a slip. It counts once, and the other checks read past it',
  'leftover state': 'leftover state. An earlier game has left something behind',
};

export interface Author {
  /** As it was typed, or a student's name. */
  readonly target: string;
  readonly name: string;
  /** The platform's. */
  readonly id: string | null;
}

export interface Row extends Author, Judgement {
  readonly late: boolean;
  /** Its main file, or the one that says how it starts. */
  readonly runs: string | null;
  /** A sentence for each choice that was made in reading its files. */
  readonly notes: readonly string[];
}

/** What `--json` prints, and what every other form is made from. */
export interface Report {
  readonly exercise: string;
  readonly seed: string;
  readonly strict: boolean;
  readonly extras: boolean;
  /** The checks that count. */
  readonly requirements: readonly Requirement[];
  readonly solutions: readonly Row[];
  /** The targets that an interruption left without a result. */
  readonly unchecked: readonly string[];
}

export function authorOf({ target, work }: Candidate): Author {
  // In `students/*/main.py` the file is named after nobody.
  const folder = target
    .split(/[\\/]/)
    .slice(0, -1)
    .findLast((name) => !/^(app|src|lib|\.*)$/.test(name));
  const isFileName = work && (isMainName(work.name) || /^battleship$/i.test(work.name));
  return { target, name: (isFileName && folder) || (work?.name ?? target), id: work?.id ?? null };
}

export function rowOf(candidate: Candidate, judgement: Judgement): Row {
  const { late = false, runs = null, notes = [] } = candidate.work ?? {};
  return { ...authorOf(candidate), late, runs, notes: notes.map(tellFinding), ...judgement };
}

/** The command or the file that ran. Empty if nothing did. */
export function whatRan({ ran, runs }: Row): string {
  if (!ran) return runs ?? '';
  const folder = ran.folder === '.' ? '' : ` in ${ran.folder}`;
  return `${ran.command}${folder}${ran.port ? `, on port ${ran.port}` : ''}`;
}

/** A solution's verdict on each requirement, in their order. Undefined if it was unreachable. */
export function verdictsOf(
  { requirements }: Pick<Report, 'requirements'>,
  { checks }: Judgement,
): (Verdict | undefined)[] {
  return requirements.map(({ id }) => checks.find((check) => check.id === id));
}

export function passesOf(report: Pick<Report, 'requirements'>, solution: Judgement): number {
  return verdictsOf(report, solution).filter((verdict) => verdict?.status === 'passed').length;
}

export function failuresOf({ failure, also = [] }: Verdict): Failure[] {
  return failure ? [failure, ...also] : [];
}

export function detailsOf({ request, expected, got, cause }: Failure): string[] {
  return [
    `request:  ${request}`,
    `expected: ${expected}`,
    `got:      ${got}`,
    ...(cause ? [`cause:    ${CAUSES[cause]}`] : []),
  ];
}
