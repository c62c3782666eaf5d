// Plays sequences of steps against a solution, and finds the shortest form of one that it gets wrong.
import { type Exercise, Mismatch, type Sitting } from './exercise.ts';
import type { Routes } from './routes/routes.ts';
import type { Scene } from './scene.ts';
import { NoAnswer, type Solution, type Trouble, Unreachable } from './solutions/solution.ts';

/** Counts, not times, so that one seed always gives one report. */
const MAX_REQUESTS_TO_SHRINK = 500;
const MAX_HANGS = 8;
const MAX_HANGS_BEFORE_AN_ANSWER = 3;
const SHORT_ENOUGH = 4;
/** Of the time limit, once a solution that is otherwise prompt has hung. */
const SHARE_AFTER_A_HANG = 0.25;
/** How many of its slowest answers must fit into that share, for it to count as prompt. */
const SAFETY = 4;

export interface Failure {
  readonly request: string;
  readonly expected: string;
  readonly got: string;
  /** Curl lines or statements. The last is the request. */
  readonly reproduce: readonly string[];
  readonly scene?: Scene | undefined;
  /** What the solution printed during the request, if the checker started it. */
  readonly output?: string | undefined;
  /** A slip was read past. Leftover state is what an earlier game left behind. */
  readonly cause?: 'slip' | 'leftover state';
}

export type Steps = readonly unknown[];

export interface Fault {
  readonly failure: Failure;
  /** Up to the one that failed. */
  readonly steps: Steps;
  /** The lines of the sequence that was played before. */
  readonly earlier: () => string[];
  /** Absent if there was an answer, though a wrong one. */
  readonly trouble?: Trouble;
  /** The kinds of the slips in one answer. Absent if the fault ended the sequence. */
  readonly slips?: string[];
}

export const hardFaultIn = (faults: readonly Fault[]): Fault | undefined =>
  faults.find(({ slips }) => !slips);

export class Search {
  readonly #exercise: Exercise;
  readonly #solution: Solution;
  readonly #secondsPerRequest: number;
  readonly routes: Routes;
  /** How many requests the solution has answered. */
  answered = 0;
  /** Played before each sequence, and not judged. */
  reset: Steps = [];
  /** The fault after which the solution is asked no more. */
  lastStraw: Fault | undefined;
  /** The kinds of slip that have been reported. */
  readonly #excused = new Set<string>();
  #lastRequests: unknown[] = [];
  #firstAnswered: unknown;
  #hangs = 0;
  #slowestMs = 0;

  constructor(exercise: Exercise, solution: Solution, routes: Routes, secondsPerRequest: number) {
    this.#exercise = exercise;
    this.#solution = solution;
    this.#secondsPerRequest = secondsPerRequest;
    this.routes = routes;
  }

  /** The slips that are new, and then the fault that ended the sequence, if one did. */
  async play(steps: Steps, check: string): Promise<Fault[]> {
    if (this.lastStraw) return [this.lastStraw];
    const requests: unknown[] = [];
    let faults = (await this.#play(this.reset, check, requests)).filter(({ trouble }) => trouble);
    if (faults.length === 0) faults = await this.#play(steps, check, requests);
    this.#lastRequests = requests;
    const last = faults.at(-1);
    if (last?.trouble && !(await this.#recover(last.trouble))) this.lastStraw = last;
    return faults;
  }

  excuse({ slips = [] }: Fault): void {
    for (const kind of slips) this.#excused.add(kind);
  }

  isExcused({ slips = [] }: Fault): boolean {
    return slips.every((kind) => this.#excused.has(kind));
  }

  /** Lets the next check that meets the slip report it. */
  recall({ slips = [] }: Fault): void {
    for (const kind of slips) this.#excused.delete(kind);
  }

  /** Says whether the solution is fresh, which only one that the checker started can be made. */
  async restart(): Promise<boolean> {
    return this.#solution.restart().catch((error: unknown) => {
      if (error instanceof Unreachable) return false;
      throw error;
    });
  }

  /** The fault as these steps show it, if they do. */
  async repeat(fault: Fault, steps: Steps, check: string): Promise<Fault | undefined> {
    return (await this.play(steps, check)).find((found) => isAlike(found, fault));
  }

  async shrink(fault: Fault, check: string): Promise<Fault> {
    if (fault.trouble) return this.#shortenTrouble(fault, check);
    // If the steps that led up to it fail too by now, it did lasting harm, and anything would.
    if (hardFaultIn(await this.play(fault.steps.slice(0, -1), check))) return fault;
    const [limit, hangs] = [this.answered + MAX_REQUESTS_TO_SHRINK, this.#hangs];
    const shrinkFrom = async (shortest: Fault): Promise<Fault> => {
      for (const steps of this.#smallerThan(shortest.steps)) {
        if (this.answered >= limit || this.#hangs > hangs || this.lastStraw) break;
        if (!this.#exercise.startsGame(steps[0])) continue;
        const found = await this.repeat(fault, steps, check);
        if (found) return shrinkFrom(found);
      }
      return shortest;
    };
    return shrinkFrom(fault);
  }

  /** A hang or a crash is slow to repeat, so only the likeliest short form of a long one is tried. */
  async #shortenTrouble(fault: Fault, check: string): Promise<Fault> {
    const { steps, failure } = fault;
    if (steps.length <= SHORT_ENOUGH || this.lastStraw) return fault;
    const short = await this.repeat(fault, [steps[0], steps.at(-1)], check);
    return short?.failure.request === failure.request ? short : fault;
  }

  /** Leaves out ever shorter runs of steps, though never the last, and then simplifies each. */
  *#smallerThan(steps: Steps): Generator<Steps> {
    const last = steps.length - 1;
    if (last > 1) yield [steps[0], steps[last]];
    for (let run = last; run > 0; run >>= 1) {
      for (let start = last - run; start >= 0; start -= run) yield steps.toSpliced(start, run);
    }
    for (const [index, step] of steps.entries()) {
      for (const simpler of this.#exercise.simpler?.(step) ?? []) yield steps.with(index, simpler);
    }
  }

  /** Says whether the solution is worth asking again. */
  async #recover(trouble: Trouble): Promise<boolean> {
    if (trouble === 'silent') this.#hangs++;
    if (this.#hangs >= (this.answered ? MAX_HANGS : MAX_HANGS_BEFORE_AN_ANSWER)) return false;
    try {
      const restarted = await this.#solution.restart();
      if (this.answered ? restarted : trouble !== 'gone' && this.routes.isTrying) return true;
      await this.#ask(this.#firstAnswered ?? this.#lastRequests[0]);
    } catch (error) {
      if (error instanceof Unreachable || error instanceof NoAnswer) return false;
      if (!(error instanceof Mismatch)) throw error;
    }
    return true;
  }

  async #ask(request: unknown): Promise<unknown> {
    const isPrompt = this.#slowestMs * SAFETY < this.#secondsPerRequest * 1000 * SHARE_AFTER_A_HANG;
    const asked = performance.now();
    const answer = await this.#solution.ask(
      request,
      this.#hangs > 0 && isPrompt ? SHARE_AFTER_A_HANG : 1,
    );
    this.#slowestMs = Math.max(this.#slowestMs, performance.now() - asked);
    this.#firstAnswered ??= request;
    this.answered++;
    return answer;
  }

  async #play(steps: Steps, check: string, requests: unknown[]): Promise<Fault[]> {
    const [solution, earlier] = [this.#solution, this.#lastRequests];
    const faults: Fault[] = [];
    let played = 0;
    let answer: unknown;
    let scene: (() => Scene) | undefined;
    let slipsOfAnswer: string[] | undefined;
    const faultOf = (expected: string, got = solution.showAnswer(answer)): Fault => ({
      steps: steps.slice(0, played),
      earlier: () => solution.reproduce(earlier),
      failure: {
        request: solution.showRequest(requests.at(-1)),
        expected,
        got,
        reproduce: solution.reproduce(requests),
        scene: scene?.(),
        output: solution.output?.() || undefined,
      },
    });
    const sitting: Sitting = {
      check,
      routes: this.routes,
      ask: async (request, counts) => {
        requests.push(request);
        answer = await this.#ask(request);
        if (counts?.(answer) === false) requests.pop();
        slipsOfAnswer = undefined;
        return answer;
      },
      slip: ({ kind, expected, got }) => {
        if (this.#excused.has(kind) || faults.some(({ slips }) => slips!.includes(kind))) return;
        if (slipsOfAnswer) return void slipsOfAnswer.push(kind);
        slipsOfAnswer = [kind];
        const fault = faultOf(expected, got);
        const failure = { ...fault.failure, cause: 'slip' } as const;
        faults.push({ ...fault, failure, slips: slipsOfAnswer });
      },
      show: (next) => {
        scene = next;
      },
    };
    const referee = this.#exercise.referee(sitting);
    try {
      while (played < steps.length) await referee.play(steps[played++]);
    } catch (error) {
      if (error instanceof Mismatch) return [...faults, faultOf(error.expected, error.got)];
      if (!(error instanceof NoAnswer)) throw error;
      return [...faults, { ...faultOf('an answer', error.message), trouble: error.trouble }];
    }
    return faults;
  }
}

/** A shorter sequence must show the same fault, though its numbers and its row of pins may differ. */
function isAlike(one: Fault, other: Fault): boolean {
  const gist = ({ slips, failure }: Fault): string =>
    slips?.[0] ?? failure.expected.replace(/[\d!x,]/g, '');
  return gist(one) === gist(other);
}
