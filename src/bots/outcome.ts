import { other, type Seat } from '../core/seat.ts';
import type { MatchView } from '../match/view.ts';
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
  const { status, rules } = match;
  if (status.state !== 'over') return undefined;
  if (status.winner === null) {
    const causes: Record<string, string> = {
      abandoned: 'both sides ran out of time',
      'move-limit': 'the match reached the move limit',
    };
    return `Nobody won: ${causes[status.reason] ?? printable(status.reason)}.`;
  }
  const winner = call(status.winner);
  const loser = call(other(status.winner));
  const misere = 'lastPin' in rules && rules.lastPin === 'loses';
  const sentences: Record<string, string> = {
    'fleet-sunk': `${winner} sank the whole fleet and won.`,
    'last-pin': `${misere ? loser : winner} took the last pin and ${misere ? 'lost' : 'won'}.`,
    resigned: `${loser} resigned. ${winner} won.`,
    timeout: `${loser} ran out of time. ${winner} won.`,
    awarded: `${winner} won by the organiser's decision.`,
  };
  return sentences[status.reason] ?? `${winner} won.`;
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
