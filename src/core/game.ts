import type { Random } from './random.ts';
import type { Result } from './result.ts';
import type { Seat, Viewer } from './seat.ts';

export type GameStatus<Reason extends string = string> =
  | { readonly state: 'playing'; readonly toMove: readonly Seat[] }
  | { readonly state: 'over'; readonly winner: Seat; readonly reason: Reason };

export interface Played<Move> {
  readonly seat: Seat;
  readonly move: Move;
}

/** The rules of one game, as pure functions. `Told` is a past move as a viewer may know it. */
export interface Game<Rules, State, Move, View, Told, Reason extends string> {
  parseRules(input: unknown): Result<Rules>;
  /** Reads a move as people write it, and returns its one spelling. */
  parseMove(input: unknown, rules: Rules): Result<Move>;
  start(rules: Rules, first: Seat): State;
  /** The only judge of legality. */
  play(state: State, seat: Seat, move: Move): Result<State>;
  status(state: State): GameStatus<Reason>;
  /** `'everything'` hides nothing: it is how a match that has ended is seen. */
  view(state: State, viewer: Viewer | 'everything'): View;
  /** The view's JSON, for a game that can write it sooner than `JSON.stringify` does. */
  viewJson?(state: State, viewer: Viewer | 'everything'): string;
  /** Retells the moves that led to a view, with no more than that view shows. */
  retell(moves: readonly Played<Move>[], view: View): Told[];
  /** For a game that opens with each seat placing its pieces, both at once. */
  placing?: {
    isUnderWay(state: State): boolean;
    includes(move: Move): boolean;
    /** True if the move asks for a draw, and the seat may place. */
    isLeftToChance(state: State, seat: Seat, move: Move): boolean;
    draw(state: State, seat: Seat, random: Random): Move;
  };
  /**
   * For a game whose view is large, so that a page is sent a move and not the whole view again.
   * It serves the moves after placing that do not end the game, and every viewer is told the same.
   */
  changes?: {
    /** The move that led to `state`, with nothing that `apply` can work out. */
    tell(state: State, last: Played<Move>): unknown;
    /** `news` is what `tell` returned, after its passage as JSON. */
    apply(before: View, news: unknown): { told: Told; view: View };
  };
}
