import type { Judgement } from '../judge.ts';
import type { Failure } from '../search.ts';
import type { Requirement, Verdict } from '../verdict.ts';

const CAUSES = {
  slip: 'a slip. It counts once, and the other checks read past it',
  'leftover state': 'leftover state. An earlier game has left something behind',
};

/** What `--json` prints, and what every other form is made from. */
export interface Report {
  readonly exercise: string;
  readonly seed: string;
  readonly strict: boolean;
  readonly extras: boolean;
  /** The checks that count. */
  readonly requirements: readonly Requirement[];
  readonly solutions: readonly Judgement[];
}

/** A solution's verdict on each requirement, in their order. Undefined if it was unreachable. */
export function verdictsOf(
  { requirements }: Report,
  { checks }: Judgement,
): (Verdict | undefined)[] {
  return requirements.map(({ id }) => checks.find((check) => check.id === id));
}

export function passesOf(report: Report, solution: Judgement): number {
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
