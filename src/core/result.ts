/** Why something was not done: a stable code for programs and a sentence for people. */
export interface Refusal {
  readonly ok: false;
  readonly code: string;
  readonly detail: string;
  /** What the sentence is about, for a page that words the refusal in its own way. */
  readonly values?: Readonly<Record<string, unknown>>;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: string, detail: string, values?: Refusal['values']): Refusal {
  return { ok: false, code, detail, ...(values && { values }) };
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
