import { other, type Seat } from '../../core/seat.ts';
import { isPlacing as isPlacingPhase, isSolo } from '../../games/catalog.ts';
import { tellMoves } from '../../games/wording.ts';
import { type Ending, isUnnamedComputer } from '../../match/log.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { tellEnding as tellEndingBy } from '../../match/wording.ts';
import { speaker } from '../language/speaker.ts';
import { actorOf, moversIn, type Viewpoint, winnerOf } from './viewpoint.ts';

export function nameOf({ players }: MatchView, seat: Seat): string {
  const { name, invited } = players[seat];
  if (invited) return 'Your friend';
  // The level is shown once, beside the name, and not in every sentence.
  if (isUnnamedComputer(players[seat]) && !players[other(seat)].computer) return 'Computer';
  return name === players[other(seat)].name ? `${name} (${seat + 1})` : name;
}

export function subject(match: MatchView, seat: Seat, you: Seat | undefined): string {
  return seat === you ? 'You' : nameOf(match, seat);
}

/** Hiding the fleet of a solo game is none of the player's moves, so it has the number 0. */
export function moveNumber(match: MatchView, ply: number): number {
  return isSolo(match) ? Math.max(0, ply - 1) : ply;
}

export function tellMove(match: MatchView, past: PastMove, you?: Seat): string {
  return tellMoves(speaker, match, [past], { player: (seat) => nameOf(match, seat), you });
}

/** An invitation that its sender took back. The log has it as a resignation. */
export function isCancelled({ status, players }: MatchView): boolean {
  return status.state === 'over' && players.some(({ invited }) => invited);
}

/** The state of play in a few words. */
export function headlineOf(match: MatchView, viewpoint: Viewpoint): string {
  const { status } = match;
  if (isCancelled(match)) return 'Invitation cancelled';
  if (status.state === 'over') {
    const winner = winnerOf(match) ?? null;
    if (winner === null) return 'Nobody wins';
    return winner === viewpoint.you ? 'You win!' : `${nameOf(match, winner)} wins`;
  }
  if (status.state === 'waiting') {
    return viewpoint.held.length > 0 ? 'Invite your friend' : 'Waiting for a second player';
  }
  if (match.tournament?.paused) return 'Paused by the organiser';
  const actor = actorOf(match, viewpoint);
  const mover = actor ?? status.toMove[0]!;
  const name = nameOf(match, mover);
  if (!isPlacing(match)) return mover === viewpoint.you ? 'Your turn' : `${name}’s turn`;
  if (actor === undefined) {
    return moversIn(match).length > 1
      ? 'Both fleets are being placed'
      : `${name} is placing a fleet`;
  }
  if (isSolo(match)) return 'Hide the fleet';
  return actor === viewpoint.you ? 'Place your fleet' : `${name}, place your fleet`;
}

export function awaitsComputer(match: MatchView): boolean {
  const seats = moversIn(match);
  return seats.length > 0 && seats.every((seat) => match.players[seat].computer);
}

/** False for a match that ended while pieces were being placed. */
export function isPlacing(match: MatchView): boolean {
  return isPlacingPhase(match) && match.status.state !== 'over';
}

export function tellEnding(match: MatchView, ending: Ending, you?: Seat): string {
  if (isCancelled(match)) return 'Nobody had joined, and the link no longer works.';
  return tellEndingBy(speaker, match, ending, { player: (seat) => nameOf(match, seat), you });
}
