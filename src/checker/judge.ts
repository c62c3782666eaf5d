// Runs an exercise's checks on one solution, and tells a root fault from those that follow from it.
import type { Check, CheckKind, Exercise } from './exercise.ts';
import { type Failure, type Fault, Search } from './search.ts';
import { NoAnswer, type Solution, type Startup, Unreachable } from './solutions/solution.ts';

const SHORT_ENOUGH = 4;

export interface CheckHead {
  readonly id: string;
  readonly sentence: string;
  readonly kind: CheckKind;
}

export interface Verdict extends CheckHead {
  /** A note would have failed, had the check been strict. */
  readonly status: 'passed' | 'failed' | 'note' | 'blocked';
  readonly failure?: Failure;
  /** The check whose fault keeps this one from being judged. */
  readonly blockedBy?: string;
}

export interface Judgement {
  readonly target: string;
  readonly status: 'passed' | 'failed' | 'unreachable';
  /** Why it is unreachable. */
  readonly problem?: string;
  readonly checks: readonly Verdict[];
}

export interface JudgeOptions extends Startup {
  readonly seed: string;
  readonly strict?: boolean | undefined;
  onCheck?(): void;
}

export function headsOf({ freshStart, checks }: Exercise): CheckHead[] {
  return [freshStart, ...checks].map(headOf);
}

export async function judge(
  exercise: Exercise,
  target: string,
  options: JudgeOptions,
): Promise<Judgement> {
  let solution: Solution | undefined;
  try {
    solution = await exercise.open(target, options);
    const checks = await new Examination(exercise, solution, options).run();
    const failed = checks.some(({ status }) => status === 'failed');
    return { target, status: failed ? 'failed' : 'passed', checks };
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    return { target, status: 'unreachable', problem: error.message, checks: [] };
  } finally {
    await solution?.close();
  }
}

class Examination {
  readonly #exercise: Exercise;
  readonly #solution: Solution;
  readonly #options: JudgeOptions;
  readonly #search: Search;
  readonly #verdicts = new Map<string, Verdict>();
  /** The check that first showed each symptom. */
  readonly #symptoms = new Map<string, string>();
  /** Checks whose fault has hung or crashed another too. What relies on them is not worth the wait. */
  readonly #contagious = new Set<string>();
  /** The check after which the solution answered no more. */
  #downSince: string | undefined;

  constructor(exercise: Exercise, solution: Solution, options: JudgeOptions) {
    this.#exercise = exercise;
    this.#solution = solution;
    this.#options = options;
    this.#search = new Search(exercise, solution);
  }

  async run(): Promise<Verdict[]> {
    const { freshStart, checks } = this.#exercise;
    const fault = await this.#search.findLeftovers();
    if (fault?.trouble === 'gone' && this.#search.answered === 0) {
      throw new Unreachable(fault.failure.got);
    }
    // A fault in the first game is another check's, though it may end the solution before that is tried.
    const owner = fault && freshStart.checksOfFirstGame[fault.steps.length - 1];
    const suspect = fault?.leftover ? undefined : checks.find(({ id }) => id === owner);
    if (!suspect) this.#record(freshStart, fault, undefined);
    await this.#recover(fault, (suspect ?? freshStart).id);
    for (const check of checks) {
      this.#options.onCheck?.();
      await this.#check(check);
    }
    if (suspect) {
      const root = [...this.#verdicts.values()].find(
        ({ kind, failure }) => kind === 'required' && failure,
      );
      if (!root) this.#record(suspect, fault, undefined);
      this.#block(freshStart, (root ?? suspect).id);
    }
    return headsOf(this.#exercise).map(({ id }) => this.#verdicts.get(id)!);
  }

  async #check(check: Check<unknown>): Promise<void> {
    const root = this.#rootAmong([this.#exercise.freshStart.id, ...(check.after ?? [])]);
    if (root && this.#contagious.has(root)) return this.#block(check, root);
    if (this.#downSince) return this.#block(check, this.#downSince);
    let fault = await this.#search.findFault(check, this.#options.seed, root === undefined);
    await this.#recover(fault, root ?? check.id);
    if (fault?.trouble && root) this.#contagious.add(root);
    else if (fault?.trouble) fault = await this.#shorten(fault, check.id);

    const twin = fault?.symptom && this.#symptoms.get(fault.symptom);
    if (fault?.symptom && !twin && !root) this.#symptoms.set(fault.symptom, check.id);
    this.#record(check, fault, root ?? twin);
  }

  /** A hang or a crash is slow to repeat, so only the likeliest short form of a long one is tried. */
  async #shorten(fault: Fault, id: string): Promise<Fault> {
    const { steps, failure } = fault;
    if (steps.length <= SHORT_ENOUGH || this.#downSince) return fault;
    const short = await this.#search.play([steps[0], steps.at(-1)], id);
    await this.#recover(short, id);
    return short?.trouble && short.failure.request === failure.request ? short : fault;
  }

  /** Looks through the checks that these rely on in their turn. */
  #rootAmong(ids: readonly string[]): string | undefined {
    for (const id of ids) {
      const { failure, blockedBy } = this.#verdicts.get(id) ?? {};
      const earlier = this.#exercise.checks.find((check) => check.id === id)?.after ?? [];
      const root = failure ? id : (blockedBy ?? this.#rootAmong(earlier));
      if (root) return root;
    }
    return undefined;
  }

  #record(check: Check<unknown>, fault: Fault | undefined, root: string | undefined): void {
    const head = headOf(check);
    const status = head.kind === 'required' || this.#options.strict ? 'failed' : 'note';
    if (!fault) this.#verdicts.set(check.id, { ...head, status: 'passed' });
    else if (root) this.#block(check, root);
    else this.#verdicts.set(check.id, { ...head, status, failure: fault.failure });
  }

  #block(check: Check<unknown>, blockedBy: string): void {
    this.#verdicts.set(check.id, { ...headOf(check), status: 'blocked', blockedBy });
  }

  async #recover(fault: Fault | undefined, root: string): Promise<void> {
    if (!fault?.trouble) return;
    try {
      const restarted = await this.#solution.restart();
      if (!restarted || this.#search.answered === 0) await this.#search.repeatFirstRequest();
    } catch (error) {
      if (!(error instanceof Unreachable || error instanceof NoAnswer)) throw error;
      this.#downSince = root;
    }
  }
}

function headOf({ id, sentence, kind = 'required' }: Check<unknown>): CheckHead {
  return { id, sentence, kind };
}
