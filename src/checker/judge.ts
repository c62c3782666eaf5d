// Runs an exercise's checks on one solution, and tells a root fault from those that follow from it.
import type { Check, CheckKind, Exercise } from './exercise.ts';
import { type Failure, type Fault, Search } from './search.ts';
import { type Solution, type Startup, Unreachable } from './solutions/solution.ts';

/** After this many checks in a row with no answer at all, the solution is not asked again. */
const MAX_SILENT_CHECKS = 3;
/** After this many hangs, a check that relies on a failed one is not worth the wait. */
const MAX_HANGS = 5;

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
  #hangs = 0;
  /** The last check in which the solution hung or broke, and what came of asking it since. */
  #stall: { readonly root: string; readonly answered: number; silences: number } | undefined;

  constructor(exercise: Exercise, solution: Solution, options: JudgeOptions) {
    this.#exercise = exercise;
    this.#solution = solution;
    this.#options = options;
    this.#search = new Search(exercise, solution);
  }

  async run(): Promise<Verdict[]> {
    const { freshStart, checks } = this.#exercise;
    const inFirstGame = await this.#checkFreshStart();
    for (const check of checks) {
      this.#options.onCheck?.();
      await this.#check(check);
    }
    if (inFirstGame) {
      const root = [...this.#verdicts.values()].find(
        ({ kind, failure }) => kind === 'required' && failure,
      );
      this.#record(freshStart, inFirstGame, root?.id);
    }
    return headsOf(this.#exercise).map(({ id }) => this.#verdicts.get(id)!);
  }

  /** Returns a fault in the first game, whose cause the other checks will name. */
  async #checkFreshStart(): Promise<Fault | undefined> {
    const { freshStart } = this.#exercise;
    const { firstGame, cases: [first = [], ...others] = [], reset = [] } = freshStart;
    let fault = await this.#search.play([...firstGame, ...first], freshStart.id);
    if (fault?.trouble === 'gone' && this.#search.answered === 0) {
      throw new Unreachable(fault.failure.got);
    }
    if (fault && fault.steps.length <= firstGame.length) {
      await this.#recover(freshStart, fault);
      return fault;
    }
    // State that is left behind outlives a sequence, so a shorter one would fail for a wrong reason.
    for (const steps of others) fault ??= await this.#search.play(steps, freshStart.id);
    if (fault && !fault.trouble) this.#search.reset = reset;
    this.#record(freshStart, fault, undefined);
    await this.#recover(freshStart, fault);
    return undefined;
  }

  async #check(check: Check<unknown>): Promise<void> {
    const stall = this.#stall;
    const root = this.#rootAmong([this.#exercise.freshStart.id, ...(check.after ?? [])]);
    const hopeless = this.#hangs >= MAX_HANGS ? root : undefined;
    const blockedBy = stall?.silences === MAX_SILENT_CHECKS ? stall.root : hopeless;
    if (blockedBy) {
      this.#verdicts.set(check.id, { ...headOf(check), status: 'blocked', blockedBy });
      return;
    }
    const fault = await this.#search.findFault(check, this.#options.seed, root === undefined);
    const stillDown = fault?.trouble && stall?.answered === this.#search.answered;
    this.#record(check, fault, stillDown ? stall.root : root);
    if (stillDown && fault.trouble === 'silent') stall.silences++;
    await this.#recover(check, fault);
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

  #record(check: Check<unknown>, fault: Fault | undefined, blockedBy: string | undefined): void {
    const head = headOf(check);
    const status = head.kind === 'required' || this.#options.strict ? 'failed' : 'note';
    let verdict: Verdict = { ...head, status: 'passed' };
    if (fault && blockedBy) verdict = { ...head, status: 'blocked', blockedBy };
    else if (fault) verdict = { ...head, status, failure: fault.failure };
    this.#verdicts.set(check.id, verdict);
  }

  async #recover({ id }: Check<unknown>, fault: Fault | undefined): Promise<void> {
    if (!fault?.trouble) return;
    const { answered } = this.#search;
    const root = this.#verdicts.get(id)?.blockedBy ?? id;
    if (fault.trouble === 'silent') this.#hangs++;
    if (this.#stall?.answered !== answered) this.#stall = { root, answered, silences: 1 };
    await this.#solution.restart().catch((error: unknown) => {
      if (!(error instanceof Unreachable)) throw error;
      this.#stall = { root, answered, silences: MAX_SILENT_CHECKS };
    });
  }
}

function headOf({ id, sentence, kind = 'required' }: Check<unknown>): CheckHead {
  return { id, sentence, kind };
}
