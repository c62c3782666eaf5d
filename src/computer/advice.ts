import type { Seat } from '../core/seat.ts';

export const MAX_MOMENTS = 3;

/** In Battleship the unit is a shot, and in Kayles a won game. */
export interface Price {
  readonly cost: number;
  /** The standard error of the cost. */
  readonly error: number;
}

export interface PricedMove extends Price {
  readonly ply: number;
  /** The cost is clear of its error, and large enough to matter. */
  readonly mistake: boolean;
}

/** A mistake to learn from. The position to try again is the one at `ply - 1`. */
export interface Moment<Move, Reason> extends Price {
  readonly ply: number;
  readonly played: Move;
  readonly better: Move;
  readonly reason: Reason;
}

export interface AdviceOn<Move, Reason> {
  readonly seat: Seat;
  /** The share of the work that is done. Below 1, the prices and the moments may still change. */
  readonly progress: number;
  /** The seat's own moves, in order. */
  readonly moves: readonly PricedMove[];
  /** What they cost together. */
  readonly lost: Price;
  /** At most three, the most instructive first. */
  readonly moments: readonly Moment<Move, Reason>[];
}

export function sumOf(prices: readonly Price[]): Price {
  return {
    cost: prices.reduce((sum, { cost }) => sum + cost, 0),
    error: Math.hypot(...prices.map(({ error }) => error)),
  };
}
