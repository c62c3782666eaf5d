import type { RefusalCode, RefusalValues } from './refusals.ts';

/**
 * Why something was not done: a stable code for programs, an English sentence for people, and the
 * values that the sentence is about, from which the app words it in the reader's language.
 */
export type Refusal<Code extends RefusalCode = RefusalCode> = {
  [Each in Code]: {
    readonly ok: false;
    readonly code: Each;
    readonly detail: string;
    readonly values: RefusalValues[Each];
  };
}[Code];

type Values<Code extends RefusalCode> = undefined extends RefusalValues[Code]
  ? [values?: RefusalValues[Code]]
  : [values: RefusalValues[Code]];

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse<Code extends RefusalCode>(
  code: Code,
  detail: string,
  ...[values]: Values<Code>
): Refusal<Code> {
  return { ok: false, code, detail, ...(values && { values }) } as Refusal<Code>;
}

/** For a refusal that never leaves the app, and so needs no English sentence. */
export function refuseInApp<Code extends RefusalCode>(
  code: Code,
  ...values: Values<Code>
): Refusal<Code> {
  return refuse(code, code, ...values);
}

/** The next step, unless this one was refused. */
export function andThen<T, U>(result: Result<T>, next: (value: T) => Result<U>): Result<U> {
  return result.ok ? next(result.value) : result;
}

/** Every value, or the first refusal. */
export function all<T>(results: readonly Result<T>[]): Result<T[]> {
  const values: T[] = [];
  for (const result of results) {
    if (!result.ok) return result;
    values.push(result.value);
  }
  return ok(values);
}

/** For callers that cannot go on after a refusal. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.detail);
  return result.value;
}
