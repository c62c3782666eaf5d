import type { Seat } from '../core/seat.ts';
import { openingTurn, type Turn, type Variant } from '../games/catalog.ts';
import type { MatchView, PastMove } from '../match/view.ts';
import { computerFor } from './catalog.ts';
import type { Diagnosis } from './game-computer.ts';
import type { Marking } from './marking.ts';

export type { Diagnosis };

export function markingOf(variant: Variant): Marking<Turn> {
  return computerFor(openingTurn(variant)).marking;
}

/** What one seat did wrong in a game that has ended. Unlike a review, it is quick enough for every game. */
export function diagnose(ended: MatchView, moves: readonly PastMove[], seat: Seat): Diagnosis {
  return computerFor(ended).diagnose(ended, moves, seat);
}
