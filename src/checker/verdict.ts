// What is said of each check, which checks count, and the mark that they add up to.
import type { Check, CheckKind, Exercise } from './exercise.ts';
import type { Failure } from './search.ts';

export interface CheckHead {
  readonly id: string;
  readonly sentence: string;
  readonly kind: CheckKind;
}

export interface Requirement extends CheckHead {
  readonly weight: number;
}

export interface Verdict extends CheckHead {
  /** A note would have failed, had the check counted. */
  readonly status: 'passed' | 'failed' | 'note' | 'blocked';
  readonly failure?: Failure;
  /** Further mistakes that the same check met. */
  readonly also?: readonly Failure[];
  /** The check whose fault keeps this one from being judged. */
  readonly blockedBy?: string;
}

export interface Marking {
  readonly extras?: boolean | undefined;
  readonly strict?: boolean | undefined;
  /** By the id of a requirement. Any other is worth 1. */
  readonly weights?: ReadonlyMap<string, number> | undefined;
}

export function headOf({ id, sentence, kind = 'required' }: Check<unknown>): CheckHead {
  return { id, sentence, kind };
}

export function headsOf({ freshStart, checks }: Exercise): CheckHead[] {
  return [freshStart, ...checks].map(headOf);
}

export function counts({ kind }: CheckHead, { extras, strict }: Marking): boolean {
  return kind === 'required' || Boolean(strict || (extras && kind === 'extra'));
}

export function requirementsOf(exercise: Exercise, marking: Marking): Requirement[] {
  return headsOf(exercise)
    .filter((head) => counts(head, marking))
    .map((head) => ({ ...head, weight: marking.weights?.get(head.id) ?? 1 }));
}

/**
 * The share of the weight that holds, from 0 to 100. Random games that wait are left out, since
 * they would only meet a fault that has been paid for.
 */
export function markOf(exercise: Exercise, verdicts: readonly Verdict[], marking: Marking): number {
  let [earned, total] = [0, 0];
  for (const { id, weight } of requirementsOf(exercise, marking)) {
    const status = verdicts.find((verdict) => verdict.id === id)?.status;
    const isRandom = exercise.checks.some((check) => check.id === id && check.random);
    if (status === 'passed') earned += weight;
    if (status !== 'blocked' || !isRandom) total += weight;
  }
  if (earned === 0) return 0;
  return earned === total ? 100 : Math.min(99, Math.round((100 * earned) / total));
}
