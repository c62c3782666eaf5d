import type { CheckHead, Judgement, Verdict } from '../judge.ts';

/** What `--json` prints, and what every other form is made from. */
export interface Report {
  readonly exercise: string;
  readonly seed: string;
  readonly strict: boolean;
  /** Those that can fail. */
  readonly requirements: readonly CheckHead[];
  readonly solutions: readonly Judgement[];
}

/** A solution's verdict on each requirement, in their order. Undefined if it was unreachable. */
export function marksOf({ requirements }: Report, { checks }: Judgement): (Verdict | undefined)[] {
  return requirements.map(({ id }) => checks.find((check) => check.id === id));
}

export function passesOf(report: Report, solution: Judgement): number {
  return marksOf(report, solution).filter((mark) => mark?.status === 'passed').length;
}

export function detailsOf({ failure }: Verdict): string[] {
  if (!failure) return [];
  const { request, expected, got } = failure;
  return [`request:  ${request}`, `expected: ${expected}`, `got:      ${got}`];
}
