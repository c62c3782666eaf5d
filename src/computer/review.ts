import type { Seat } from '../core/seat.ts';
import type { BattleshipTold } from '../games/battleship/view.ts';
import type { KaylesTold } from '../games/kayles/game.ts';
import type { MatchView, PastMove } from '../match/view.ts';
import { type BattleshipReview, reviewShots } from './battleship/review.ts';
import { type KaylesReview, reviewKnocks } from './kayles/review.ts';

export type { BattleshipReview, ShotReview } from './battleship/review.ts';
export type { KaylesReview, KnockReview } from './kayles/review.ts';
export type Review = BattleshipReview | KaylesReview;

/** Reviews one seat's play. On the way it yields the share of the work that is done, up to 1. */
export function reviewInSteps(
  match: MatchView,
  moves: readonly PastMove[],
  seat: Seat,
): Generator<number, Review> {
  // A match that ended after a rewind still lists the moves that lay ahead.
  const played = moves.filter(({ ply }) => ply <= match.ply);
  return match.game === 'kayles'
    ? reviewKnocks(match, played as (PastMove & KaylesTold)[], seat)
    : reviewShots(match, played as (PastMove & BattleshipTold)[], seat);
}
