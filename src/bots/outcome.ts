import type { Seat } from '../core/seat.ts';
import type { MatchView } from '../match/view.ts';
import { tellOutcome } from '../match/wording.ts';
import { printable } from '../system/printable.ts';
import type { TournamentView } from '../tournament/view.ts';

export function nameOf({ players }: MatchView, seat: Seat): string {
  return printable(players[seat].name);
}

/** How a match ended, in a sentence. Undefined while it goes on. */
export function outcomeOf(
  match: MatchView,
  call: (seat: Seat) => string = (seat) => nameOf(match, seat),
): string | undefined {
  const { status } = match;
  return status.state === 'over' ? tellOutcome(match, status, call) : undefined;
}

/** Two bots may have the same name, which would leave the outcome unclear. */
export function verdictOn({ status, you }: MatchView): string {
  if (status.state !== 'over' || status.winner === null) return 'Your bot did not win.';
  return status.winner === you ? 'Your bot won.' : 'Your bot lost.';
}

/** For an entrant who has nothing more to play. */
export function farewell({ state, entrants, standings, winner, you }: TournamentView): string {
  if (state !== 'over') return 'You have no more games in this tournament.';
  const champion = entrants.find(({ id }) => id === winner);
  const own = standings.find(({ entrant }) => you?.role === 'entrant' && entrant === you.entrant);
  return [
    'The tournament is over.',
    ...(champion ? [`${printable(champion.name)} won it.`] : []),
    ...(own ? [`Your place: ${own.rank} of ${entrants.length}.`] : []),
  ].join(' ');
}
