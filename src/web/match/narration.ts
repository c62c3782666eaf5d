import { other, type Seat } from '../../core/seat.ts';
import { counted } from '../../core/words.ts';
import type { ShotView } from '../../games/battleship/view.ts';
import { isSolo } from '../../games/catalog.ts';
import type { Ending } from '../../match/log.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { actorOf, moversIn, type Viewpoint } from './viewpoint.ts';

export function nameOf({ players }: MatchView, seat: Seat): string {
  const { name, invited, computer } = players[seat];
  if (invited) return 'Your friend';
  // The level is shown once, beside the name, and not in every sentence.
  if (name === `Computer (${computer})` && !players[other(seat)].computer) return 'Computer';
  return name === players[other(seat)].name ? `${name} (${seat + 1})` : name;
}

function subject(match: MatchView, seat: Seat, you: Seat | undefined): string {
  return seat === you ? 'You' : nameOf(match, seat);
}

function tellShot({ cell, result, ship }: ShotView): string {
  const words = {
    miss: 'miss',
    repeat: 'miss, already attacked',
    hit: ship ? `hit on the ${ship}` : 'hit',
    sunk: `sank the ${ship}`,
  };
  return `${cell}: ${words[result]}`;
}

export function tellMove(match: MatchView, past: PastMove, you?: Seat): string {
  const who = subject(match, past.seat, you);
  if ('shots' in past) return `${who} fired at ${past.shots.map(tellShot).join('; ')}.`;
  if ('place' in past.move)
    return isSolo(match) ? 'The fleet is hidden.' : `${who} placed a fleet.`;
  const { knock } = past.move;
  return `${who} knocked down ${knock.length > 1 ? 'pins' : 'pin'} ${knock.join(' and ')}.`;
}

/** The state of play in a few words. */
export function headlineOf(match: MatchView, viewpoint: Viewpoint): string {
  const { status } = match;
  if (status.state === 'over') {
    if (status.winner === null) return 'Nobody wins';
    return status.winner === viewpoint.you ? 'You win!' : `${nameOf(match, status.winner)} wins`;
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

export function isPlacing(match: MatchView): boolean {
  return (
    match.game === 'battleship' && match.view.phase === 'placing' && match.status.state !== 'over'
  );
}

export function tellEnding(match: MatchView, { winner, reason }: Ending, you?: Seat): string {
  const [victor, loser] = [
    subject(match, winner ?? 0, you),
    subject(match, other(winner ?? 0), you),
  ];
  const shots =
    match.game === 'battleship' ? match.view.boards[other(winner ?? 0)].shots.length : 0;
  const lastToKnock = match.game === 'kayles' && match.rules.lastPin === 'loses' ? loser : victor;
  return {
    'fleet-sunk': `${victor} sank the fleet in ${counted(shots, 'shot')}.`,
    'last-pin': `${lastToKnock} knocked down the last pin.`,
    resigned: `${loser} resigned.`,
    timeout: `${loser} ran out of time.`,
    awarded: 'The organiser decided the game.',
    abandoned: 'The game was abandoned.',
    'move-limit': 'The game reached the limit on moves.',
  }[reason];
}
