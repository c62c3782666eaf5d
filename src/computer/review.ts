import type { Seat } from '../core/seat.ts';
import type { MatchView, PastMove } from '../match/view.ts';
import { computerFor, type Review } from './catalog.ts';

export type { BattleshipReview, ShotReview } from './battleship/reviewing/review.ts';
export type { KaylesReview, KnockReview } from './kayles/review.ts';
export type { Review };

/** Reviews one seat's play. On the way it yields the share of the work that is done, up to 1. */
export function reviewInSteps(
  match: MatchView,
  moves: readonly PastMove[],
  seat: Seat,
): Generator<number, Review> {
  // A match that ended after a rewind still lists the moves that lay ahead.
  const played = moves.filter(({ ply }) => ply <= match.ply);
  return computerFor(match).review(match, played, seat);
}
