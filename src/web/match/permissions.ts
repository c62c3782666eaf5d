import type { Seat } from '../../core/seat.ts';
import { hasSecrets } from '../../games/catalog.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { isPlacing } from './narration.ts';
import { actorOf, moversIn, type Viewpoint } from './viewpoint.ts';

/** What the people at this screen may do from the position that they are looking at. */
export interface Permissions {
  /** The seat that may move. From an earlier position, that rewinds first. */
  readonly actor: Seat | undefined;
  /** The ply that play can go on from. */
  readonly rewindTo: number | undefined;
}

/**
 * Say that Ada made moves 3 and 5, and the computer moves 4 and 6. After move 4 it was her turn, so
 * she may move from there, or play on from it. After move 5 it was the computer's, which would only
 * answer as before, so she is offered ply 4: taking move 5 back.
 */
export function permissionsAt(
  position: MatchView,
  present: MatchView,
  moves: readonly PastMove[],
  viewpoint: Viewpoint,
): Permissions {
  const owing = actorOf(position, viewpoint);
  if (position.ply === present.ply) return { actor: owing, rewindTo: undefined };
  if (!present.rewind) return { actor: undefined, rewindTo: undefined };

  const isOurs = (seat: Seat | undefined): boolean => viewpoint.held.some((held) => held === seat);
  if (!moversIn(position).some(isOurs)) {
    const takesBack = isOurs(moves[position.ply - 1]?.seat);
    return { actor: undefined, rewindTo: takesBack ? position.ply - 1 : undefined };
  }
  // Of two at one screen, only the one who has lifted the curtain sees an earlier position.
  const isSeenByMover = owing === position.you && (viewpoint.secret || viewpoint.you !== undefined);
  const mayMove = !isPlacing(position) && (isSeenByMover || !hasSecrets(position));
  return { actor: mayMove ? owing : undefined, rewindTo: position.ply };
}
