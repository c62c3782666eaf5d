// An exercise is a list of checks. A check is sequences of steps, which the exercise's referee
// plays against a solution. A referee must be able to judge any sequence, since a failure is
// shortened by leaving steps out.
import type { Random } from '../core/random.ts';
import type { OpenRoutes } from './routes/route.ts';
import type { Routes } from './routes/routes.ts';
import type { Scene } from './scene.ts';
import type { Solution, Startup, Target } from './solutions/solution.ts';

/** An extra task counts only if asked for. An open point is held against Regatta's own dialect. */
export type CheckKind = 'required' | 'extra' | 'open';

export interface Check<Step> {
  readonly id: string;
  readonly sentence: string;
  /** Required, unless it says otherwise. */
  readonly kind?: CheckKind;
  /** Earlier checks that it relies on. If one of them fails too, that is taken as the cause. */
  readonly after?: readonly string[];
  readonly cases?: readonly (readonly Step[])[];
  /**
   * A case of another check that calls for the opposite answer. Unless it holds too, this check
   * earns nothing: a solution that refuses every fleet has not found an overlap.
   */
  readonly contrast?: { readonly check: string; readonly steps: readonly Step[] };
  readonly random?: { readonly games: number; game(random: Random): Step[] };
}

/**
 * Whether one game leaves anything behind for the next. It is asked first, while the solution is
 * fresh, because such a fault would make every other check fail.
 */
export interface FreshStart<Step> extends Check<Step> {
  /** Played twice before the cases. A fault the first time is another check's. */
  readonly firstGame: readonly Step[];
  /** For each of its steps, the check that is about such a step. */
  readonly checksOfFirstGame: readonly string[];
  /** The second time, if its steps differ. */
  readonly again?: readonly Step[];
  /** Another way to clear the state, so that a solution that fails can earn the other marks. */
  readonly reset?: readonly Step[];
}

/** A wrong answer whose meaning is plain, so that the game can go on. */
export interface Slip {
  /** Slips of one kind are one mistake, wherever they show. */
  readonly kind: string;
  readonly expected: string;
  readonly got?: string | undefined;
}

/** One sequence's dealings with the solution. */
export interface Sitting<Request = unknown, Answer = unknown> {
  /** The id of the check being played. */
  readonly check: string;
  readonly routes: Routes;
  /** A request whose answer does not `count` was only a try, and is no part of the case. */
  ask(request: Request, counts?: (answer: Answer) => boolean): Promise<Answer>;
  /** The last answer had a slip. */
  slip(slip: Slip): void;
  /** The position that the next request is about. It is drawn only for a failure. */
  show(scene: () => Scene): void;
}

export interface Referee<Step> {
  play(step: Step): Promise<void>;
}

export interface Exercise<Step = unknown, Request = unknown, Answer = unknown> {
  readonly freshStart: FreshStart<Step>;
  readonly checks: readonly Check<Step>[];
  /** Present if the candidate chooses the routes or their bodies. */
  readonly routes?: OpenRoutes;
  /** A right solution may answer one sequence differently each time. */
  readonly mayDrawLots?: boolean;
  /** The one that its clients expect. Absent if it is no server. */
  readonly port?: number;
  /** Makes it ready for its first `restart`. Throws `Unreachable`. */
  open(target: Target, startup: Startup): Promise<Solution<Request, Answer>>;
  /** Throws `Mismatch` at the first wrong answer that it cannot read past. */
  referee(sitting: Sitting<Request, Answer>): Referee<Step>;
  /** A shortened sequence must begin with such a step, or it would rely on the sequence before it. */
  startsGame(step: Step): boolean;
  /** Whether two steps are played on one board. They are, unless it says otherwise. */
  shareBoard?(one: Step, other: Step): boolean;
  /** Smaller steps to try in its place. */
  simpler?(step: Step): Step[];
}

/** The last answer was wrong. */
export class Mismatch extends Error {
  readonly expected: string;
  /** The part of the answer that matters, where the whole would hide it. */
  readonly got: string | undefined;

  constructor(expected: string, got?: string) {
    super(`Expected ${expected}`);
    this.expected = expected;
    this.got = got;
  }
}

export function demand(holds: unknown, expected: string, got?: string): asserts holds {
  if (!holds) throw new Mismatch(expected, got);
}

/** The list with each of its items left out in turn. */
export function withoutEach<T>(items: readonly T[]): T[][] {
  return items.map((_, index) => items.toSpliced(index, 1));
}
