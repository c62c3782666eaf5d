// Runs an exercise's checks on one solution, and tells a root fault from those that follow from it.
import { seeded } from '../core/random.ts';
import type { Check, Exercise } from './exercise.ts';
import type { JudgeOptions } from './judge.ts';
import { Leftovers } from './leftovers.ts';
import { type Fault, hardFaultIn, type Search, type Steps } from './search.ts';
import { Unreachable } from './solutions/solution.ts';
import { type CheckHead, counts, headsOf, type Verdict } from './verdict.ts';

/** The other random games are the same for every seed, which leaves little to its luck. */
const GAMES_BY_THE_SEED = 2;

export class Examination {
  readonly #exercise: Exercise;
  readonly #search: Search;
  readonly #options: JudgeOptions;
  readonly #leftovers: Leftovers;
  readonly #faults = new Map<string, Fault[]>();
  /** For each check that waits, the one that it waits for. */
  readonly #waits = new Map<string, string>();
  /** Checks whose fault has hung or crashed another too. What relies on them is not worth the wait. */
  readonly #contagious = new Set<string>();
  /** The check after which the solution answered no more. */
  #downSince: string | undefined;

  constructor(exercise: Exercise, search: Search, options: JudgeOptions) {
    this.#exercise = exercise;
    this.#search = search;
    this.#options = options;
    this.#leftovers = new Leftovers(exercise, search);
  }

  async run(): Promise<Verdict[]> {
    const { freshStart, checks } = this.#exercise;
    const ownerOf = ({ steps }: Fault): string => freshStart.checksOfFirstGame[steps.length - 1]!;
    const first = await this.#leftovers.playFirstGames();
    const stumble = hardFaultIn(first);
    if (stumble?.trouble === 'gone' && this.#search.answered === 0) {
      throw new Unreachable(stumble.failure.got);
    }
    const doubt = stumble ? undefined : await this.#leftovers.playCases();
    for (const slip of first) this.#search.recall(slip);
    if (this.#search.lastStraw) this.#downSince = stumble ? ownerOf(stumble) : freshStart.id;

    for (const check of checks) {
      this.#options.onCheck?.();
      await this.#check(check);
    }
    for (const slip of first)
      if (!this.#search.isExcused(slip)) await this.#charge(ownerOf(slip), slip);
    const root = this.#firstRoot();
    if (this.#leftovers.fault) this.#record(freshStart.id, this.#leftovers.fault);
    else if (stumble) {
      // It is another check's, though it may have ended the solution before that was tried.
      if (!root) this.#record(ownerOf(stumble), stumble);
      this.#waits.set(freshStart.id, root ?? ownerOf(stumble));
    } else if (doubt && (doubt.trouble || (await this.#search.repeat(doubt, doubt.steps, '')))) {
      if (root) this.#waits.set(freshStart.id, root);
      else this.#record(freshStart.id, doubt);
    }
    if (this.#firstRoot()) for (const check of checks) await this.#contrast(check);
    return headsOf(this.#exercise).map((head) => this.#verdictOn(head));
  }

  async #check(check: Check<unknown>): Promise<void> {
    const { id, after = [], random } = check;
    const root = random ? this.#firstRoot() : this.#rootAmong(after);
    const hopeless = root && (random || this.#contagious.has(root)) ? root : this.#downSince;
    if (hopeless) return void this.#waits.set(id, hopeless);
    for (const steps of casesOf(check, this.#options.seed)) {
      if (!(await this.#playCase(check, steps, root))) break;
    }
    if (this.#search.lastStraw) this.#downSince = root ?? id;
  }

  /** Says whether the check can go on. */
  async #playCase(check: Check<unknown>, steps: Steps, root: string | undefined): Promise<boolean> {
    const { id, kind = 'required' } = check;
    const leftovers = this.#leftovers;
    let faults = await this.#search.play(steps, id);
    const last = faults.at(-1);
    if (last && kind === 'required' && !this.#firstRoot()) await leftovers.examine(last, id);
    let cause = root;
    if (last && leftovers.fault && !last.trouble && !root) {
      const again = await leftovers.playAfresh(steps, id);
      faults = again.faults;
      if (!again.isFresh && hardFaultIn(faults)) cause = this.#exercise.freshStart.id;
    }
    for (const fault of faults) {
      if (cause) this.#waits.set(id, cause);
      else await this.#charge(id, fault);
      if (cause && fault.trouble) this.#contagious.add(cause);
      this.#search.excuse(fault);
    }
    return !hardFaultIn(faults);
  }

  async #charge(id: string, fault: Fault): Promise<void> {
    // With leftovers that no reset clears, a shorter sequence could fail for their sake.
    const isMuddled = this.#leftovers.fault && this.#search.reset.length === 0;
    this.#record(id, isMuddled ? fault : await this.#search.shrink(fault, id));
  }

  #record(id: string, fault: Fault): void {
    this.#faults.set(id, [...(this.#faults.get(id) ?? []), fault]);
  }

  async #contrast({ id, contrast }: Check<unknown>): Promise<void> {
    if (!contrast || this.#faults.has(id) || this.#waits.has(id)) return;
    const root = this.#waits.get(contrast.check) ?? contrast.check;
    if (!this.#hasHardFault(root) || root === this.#exercise.freshStart.id) return;
    if (hardFaultIn(await this.#search.play(contrast.steps, contrast.check))) {
      this.#waits.set(id, root);
    }
  }

  #hasHardFault(id: string): boolean {
    return hardFaultIn(this.#faults.get(id) ?? []) !== undefined;
  }

  /** The first requirement with a fault that could not be read past. */
  #firstRoot(): string | undefined {
    const { freshStart, checks } = this.#exercise;
    const root = checks.find(({ id, kind }) => !kind && this.#hasHardFault(id));
    return root?.id ?? (this.#leftovers.fault && freshStart.id);
  }

  /** Looks through the checks that these rely on in their turn. */
  #rootAmong(ids: readonly string[]): string | undefined {
    for (const id of ids) {
      const { after = [] } = this.#exercise.checks.find((check) => check.id === id)!;
      const root = this.#hasHardFault(id) ? id : (this.#waits.get(id) ?? this.#rootAmong(after));
      if (root) return root;
    }
    return undefined;
  }

  #verdictOn(head: CheckHead): Verdict {
    const [failure, ...also] = (this.#faults.get(head.id) ?? []).map((fault) => fault.failure);
    const blockedBy = this.#waits.get(head.id);
    if (!failure) return { ...head, ...(blockedBy ? { status: 'blocked', blockedBy } : PASSED) };
    const status = counts(head, this.#options) ? 'failed' : 'note';
    return { ...head, status, failure, ...(also.length > 0 && { also }) };
  }
}

const PASSED = { status: 'passed' } as const;

function* casesOf({ id, cases = [], random }: Check<unknown>, seed: string): Generator<Steps> {
  yield* cases;
  for (let left = random?.games ?? 0; left > 0; left--) {
    yield random!.game(seeded(id, left, left > GAMES_BY_THE_SEED ? '' : seed));
  }
}
