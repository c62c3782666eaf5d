import type { Seed } from '../core/random.ts';
import type { Seat } from '../core/seat.ts';
import type { Move } from '../games/catalog.ts';
import type { Level } from '../match/log.ts';
import type { Marking } from './marking.ts';

export const OVER = 'the game is over';
export const WAITING = 'it is not its turn';

/** The seat that the computer plays, and how. */
export interface Player {
  readonly you: Seat;
  readonly level: Level;
  readonly seed: Seed;
  /** What it remembers of the opponent, oldest first. It comes from callers, and is unchecked. */
  readonly seen: readonly unknown[];
}

export interface Mistake {
  /** Words that follow a bot's name, such as "left a wounded ship". */
  readonly habit: string;
  readonly ply: number;
}

export interface Diagnosis {
  readonly mistakes: readonly Mistake[];
  /** A hidden choice, which is a mistake only if it repeats that of an earlier game. */
  readonly secret?: Mistake & { readonly choice: string };
  /** How near a loser came: the moves that it lacked, or that it made since it last stood to win. */
  readonly shortfall?: number;
  readonly shooting?: {
    readonly shots: number;
    readonly hits: number;
    readonly sankFleet: boolean;
  };
}

/** What a game owes the computer. `Told` is a past move as a viewer may know it. */
export interface GameComputer<
  Turn extends { readonly rules: unknown },
  Told,
  Analysis,
  Review,
  Advice,
> {
  /** Why the seat has no move, if the view alone shows that it has none. */
  obstacle(turn: Turn, you: Seat): string | undefined;
  chooseMove(turn: Turn, player: Player): Move;
  analyse(turn: Turn): Analysis;
  /** On the way it yields the share of the work that is done, up to 1. */
  review(
    ended: Turn,
    moves: readonly (Told & { readonly ply: number })[],
    seat: Seat,
  ): Generator<number, Review>;
  /** On the way it yields its advice so far. */
  coach(
    ended: Turn,
    moves: readonly (Told & { readonly ply: number })[],
    seat: Seat,
  ): Generator<Advice, Advice>;
  diagnose(ended: Turn, moves: readonly (Told & { readonly ply: number })[], seat: Seat): Diagnosis;
  readonly marking: Marking<Turn>;
}
