import { other, type Seat } from '../../core/seat.ts';
import type { Names } from '../../core/wording.ts';
import { isPlacing as isPlacingPhase, isSolo } from '../../games/catalog.ts';
import { tellMoves } from '../../games/wording.ts';
import { type Ending, isUnnamedComputer } from '../../match/log.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { tellEnding as tellEndingBy } from '../../match/wording.ts';
import { cellNamer } from '../labels/choice.ts';
import { speaker, t } from '../language/speaker.ts';
import { tellComputerName, tellGivenName, tellName } from './names.ts';
import { actorOf, moversIn, type Viewpoint, winnerOf } from './viewpoint.ts';

export function nameOf(match: MatchView, seat: Seat): string {
  const { players } = match;
  if (players[seat].invited) return t('shell.defaultName.friend');
  // The level is shown once, beside the name, and not in every sentence.
  if (isUnnamedComputer(players[seat]) && !players[other(seat)].computer)
    return t('shell.defaultName.computer');
  const name = fullNameOf(match, seat);
  return name === fullNameOf(match, other(seat)) ? `${name} (${seat + 1})` : name;
}

/** With a computer's level. In a tournament every person's name was typed by somebody. */
export function fullNameOf({ players, tournament }: MatchView, seat: Seat): string {
  const { name, computer } = players[seat];
  if (computer) return tellComputerName(name, computer);
  return tournament ? tellGivenName(name) : tellName(name);
}

export function namesOf(match: MatchView, you: Seat | undefined): Names {
  return { player: (seat) => nameOf(match, seat), you, cell: cellNamer(match) };
}

/** Hiding the fleet of a solo game is none of the player's moves, so it has the number 0. */
export function moveNumber(match: MatchView, ply: number): number {
  return isSolo(match) ? Math.max(0, ply - 1) : ply;
}

export function tellMove(match: MatchView, past: PastMove, you?: Seat): string {
  return tellMoves(speaker, match, [past], namesOf(match, you));
}

/** An invitation that its sender took back. The log has it as a resignation. */
export function isCancelled({ status, players }: MatchView): boolean {
  return status.state === 'over' && players.some(({ invited }) => invited);
}

/** The state of play in a few words. */
export function headlineOf(match: MatchView, viewpoint: Viewpoint): string {
  const { status } = match;
  if (isCancelled(match)) return t('headline.cancelled');
  if (status.state === 'over') {
    const winner = winnerOf(match) ?? null;
    if (winner === null) return t('headline.nobodyWins');
    return winner === viewpoint.you
      ? t('headline.youWin')
      : t('headline.wins', { name: nameOf(match, winner) });
  }
  if (status.state === 'waiting') {
    return viewpoint.held.length > 0 ? t('headline.invite') : t('headline.awaitingPlayer');
  }
  if (match.tournament?.paused) return t('headline.paused');
  const actor = actorOf(match, viewpoint);
  const mover = actor ?? status.toMove[0]!;
  const name = nameOf(match, mover);
  if (!isPlacing(match))
    return mover === viewpoint.you ? t('headline.yourTurn') : t('headline.turnOf', { name });
  if (actor === undefined) {
    return moversIn(match).length > 1
      ? t('headline.bothPlacing')
      : t('headline.isPlacing', { name });
  }
  if (isSolo(match)) return t('headline.hideFleet');
  return actor === viewpoint.you
    ? t('headline.placeFleet')
    : t('headline.placeFleetByName', { name });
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
  if (isCancelled(match)) return t('headline.whyCancelled');
  return tellEndingBy(speaker, match, ending, namesOf(match, you));
}
