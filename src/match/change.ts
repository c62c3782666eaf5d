import type { Viewer } from '../core/seat.ts';
import type { Moment } from './clock.ts';
import type { Match } from './match.ts';
import { type MatchView, type PastMove, viewMatch, viewMoves } from './view.ts';

/** A match and its moves, as one viewer may see them. */
export interface SeenMatch {
  readonly view: MatchView;
  /** The whole line, with any moves that lie ahead after a rewind. */
  readonly moves: readonly PastMove[];
}

export function seeMatch(match: Match, viewer: Viewer, moment?: Moment): SeenMatch {
  return { view: viewMatch(match, viewer, moment), moves: viewMoves(match, viewer) };
}
