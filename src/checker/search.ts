// Looks for a sequence of steps that a solution gets wrong, and for the shortest form of it.
import fc from 'fast-check';
import { type Random, seeded } from '../core/random.ts';
import { type Check, type Exercise, Mismatch } from './exercise.ts';
import { NoAnswer, type Solution, type Trouble } from './solutions/solution.ts';

/** A count, not a time, so that one seed always gives one report. */
const MAX_REQUESTS_TO_SHRINK = 1000;

export interface Failure {
  readonly request: string;
  readonly expected: string;
  readonly got: string;
  /** Curl lines or statements. The last is the request. */
  readonly reproduce: readonly string[];
}

export interface Fault {
  readonly failure: Failure;
  /** Up to the one that failed. */
  readonly steps: readonly unknown[];
  /** Absent if there was an answer, though a wrong one. */
  readonly trouble?: Trouble;
  readonly symptom?: string | undefined;
  /** An earlier game is the cause. */
  readonly leftover?: boolean;
}

type Steps = readonly unknown[];

export class Search {
  readonly #exercise: Exercise;
  readonly #solution: Solution;
  /** How many requests the solution has answered. */
  answered = 0;
  #firstRequest: unknown;
  /** Played before each sequence, and not judged. */
  #reset: Steps = [];

  constructor(exercise: Exercise, solution: Solution) {
    this.#exercise = exercise;
    this.#solution = solution;
  }

  async play(steps: Steps, check: string): Promise<Fault | undefined> {
    const requests: unknown[] = [];
    const fault = await this.#play(this.#reset, check, requests);
    return fault?.trouble ? fault : this.#play(steps, check, requests);
  }

  /** Throws `NoAnswer` if the solution is down. */
  async repeatFirstRequest(): Promise<void> {
    await this.#solution.ask(this.#firstRequest).catch((error: unknown) => {
      if (!(error instanceof Mismatch)) throw error;
    });
  }

  /** Plays the first game twice, and then the other cases of a fresh start. */
  async findLeftovers(): Promise<Fault | undefined> {
    const {
      id,
      sentence,
      firstGame,
      again = firstGame,
      cases = [],
      reset,
    } = this.#exercise.freshStart;
    const twice = [...firstGame, ...again];
    const isLate = (fault: Fault | undefined): boolean =>
      fault !== undefined && fault.steps.length > firstGame.length;

    let fault = await this.play(twice, id);
    if (fault && !fault.trouble && reset) {
      // What is left behind outlives a sequence, so only a reset that clears it allows shrinking.
      // It also clears what an earlier run has left.
      this.#reset = reset;
      const afterReset = await this.play(twice, id);
      if (afterReset?.trouble) fault = { ...fault, trouble: afterReset.trouble };
      else if (isLate(afterReset)) {
        const shortest = await this.findFault({ id, sentence, cases: [twice] }, '', true);
        return { ...(shortest ?? fault), leftover: true };
      }
      this.#reset = [];
    }
    if (fault) return { ...fault, leftover: isLate(fault) };
    for (const steps of cases) fault ??= await this.play(steps, id);
    if (fault && !fault.trouble) this.#reset = reset ?? [];
    return fault && { ...fault, leftover: true };
  }

  async findFault(
    check: Check<unknown>,
    seed: string,
    shrink: boolean,
  ): Promise<Fault | undefined> {
    const { cases = [], random } = check;
    let fault: Fault | undefined;
    let limit = 0;
    // A hang or a crash is too slow to repeat.
    const smaller = (): fc.Stream<Steps> =>
      fc
        .stream(this.#smallerThan(fault!.steps))
        .filter(([first]) => this.#exercise.startsGame?.(first) ?? true)
        .takeWhile(() => !fault!.trouble && this.answered < limit);
    const property = fc.asyncProperty(new Sequences(random?.game, smaller), async (steps) => {
      const found = await this.play(steps, check.id);
      if (!found || (fault && !found.trouble && !isAlike(found, fault))) return true;
      if (!fault && shrink && (await this.#isUnharmed(found, check.id))) {
        limit = this.answered + MAX_REQUESTS_TO_SHRINK;
      }
      fault = found;
      return false;
    });
    const { errorInstance, failed } = await fc.check(property, {
      examples: cases.map((steps): [Steps] => [steps]),
      numRuns: cases.length + (random?.games ?? 0),
      seed: seeded(seed, check.id).below(2 ** 31),
    });
    if (failed && !fault) throw errorInstance;
    return fault;
  }

  /** If the steps that led up to a fault now fail too, it did lasting harm, and anything would. */
  async #isUnharmed({ steps, trouble }: Fault, check: string): Promise<boolean> {
    return !trouble && !(await this.play(steps.slice(0, -1), check));
  }

  async #play(steps: Steps, check: string, requests: unknown[]): Promise<Fault | undefined> {
    const solution = this.#solution;
    let answer: unknown;
    const referee = this.#exercise.referee(async (request) => {
      this.#firstRequest ??= request;
      requests.push(request);
      answer = await solution.ask(request);
      this.answered++;
      return answer;
    }, check);
    for (const [index, step] of steps.entries()) {
      try {
        await referee.play(step);
      } catch (error) {
        const faultOf = (expected: string, got: string): Fault => ({
          steps: steps.slice(0, index + 1),
          failure: {
            request: solution.showRequest(requests.at(-1)),
            expected,
            got,
            reproduce: solution.reproduce(requests),
          },
        });
        if (error instanceof Mismatch) {
          const { expected, got = solution.showAnswer(answer), symptom } = error;
          return { ...faultOf(expected, got), symptom };
        }
        if (!(error instanceof NoAnswer)) throw error;
        return { ...faultOf('an answer', error.message), trouble: error.trouble };
      }
    }
    return undefined;
  }

  /** Leaves out ever shorter runs of steps, though never the last, and then simplifies each. */
  *#smallerThan(steps: Steps): Generator<Steps> {
    const last = steps.length - 1;
    for (let run = last; run > 0; run >>= 1) {
      for (let start = last - run; start >= 0; start -= run) yield steps.toSpliced(start, run);
    }
    for (const [index, step] of steps.entries()) {
      for (const simpler of this.#exercise.simpler?.(step) ?? []) yield steps.with(index, simpler);
    }
  }
}

/** A shorter sequence must show the same fault, though its numbers and its row of pins may differ. */
function isAlike(one: Fault, other: Fault): boolean {
  const gist = ({ failure }: Fault): string => failure.expected.replace(/[\d!x,]/g, '');
  return gist(one) === gist(other);
}

class Sequences extends fc.Arbitrary<Steps> {
  readonly #game: ((random: Random) => Steps) | undefined;
  readonly #smaller: () => fc.Stream<Steps>;

  constructor(game: ((random: Random) => Steps) | undefined, smaller: () => fc.Stream<Steps>) {
    super();
    this.#game = game;
    this.#smaller = smaller;
  }

  generate(random: fc.Random): fc.Value<Steps> {
    const steps = this.#game?.({ below: (bound) => random.nextInt(0, bound - 1) }) ?? [];
    return new fc.Value(steps, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Steps {
    return Array.isArray(value);
  }

  shrink(): fc.Stream<fc.Value<Steps>> {
    return this.#smaller().map((steps) => new fc.Value(steps, undefined));
  }
}
