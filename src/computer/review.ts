import type { Seat } from '../core/seat.ts';
import type { MatchView, PastMove } from '../match/view.ts';
import { type Advice, computerFor, type Review } from './catalog.ts';

export type { BattleshipAdvice } from './battleship/reviewing/coach.ts';
export type { BattleshipReview, ShotReview } from './battleship/reviewing/review.ts';
export type { KaylesAdvice } from './kayles/coach.ts';
export type { KaylesReview, KnockReview } from './kayles/review.ts';
export type { Advice, Review };

/** Reviews one seat's play. On the way it yields the share of the work that is done, up to 1. */
export function reviewInSteps(
  match: MatchView,
  moves: readonly PastMove[],
  seat: Seat,
): Generator<number, Review> {
  return computerFor(match).review(match, playedIn(match, moves), seat);
}

/** Prices one seat's moves. All that it yields on the way is whole advice, which it then refines. */
export function coachInSteps(
  match: MatchView,
  moves: readonly PastMove[],
  seat: Seat,
): Generator<Advice, Advice> {
  return computerFor(match).coach(match, playedIn(match, moves), seat);
}

/** A match that ended after a rewind still lists the moves that lay ahead. */
function playedIn(match: MatchView, moves: readonly PastMove[]): PastMove[] {
  return moves.filter(({ ply }) => ply <= match.ply);
}
