import type { Seat } from '../core/seat.ts';
import type { Names } from '../core/wording.ts';
import type { MatchView } from '../match/view.ts';
import { tellOutcome } from '../match/wording.ts';
import { english } from '../messages/english.ts';
import { printable } from '../system/printable.ts';
import type { TournamentView } from '../tournament/view.ts';

export function nameOf({ players }: MatchView, seat: Seat): string {
  return printable(players[seat].name);
}

/** How a match ended, in a sentence. Undefined while it goes on. */
export function outcomeOf(
  match: MatchView,
  names: Names = { player: (seat) => nameOf(match, seat) },
): string | undefined {
  const { status } = match;
  return status.state === 'over' ? tellOutcome(english, match, status, names) : undefined;
}

/** Two bots may have the same name, which would leave the outcome unclear. */
export function verdictOn({ status, you }: MatchView): string {
  if (status.state !== 'over' || status.winner === null) return 'Your bot did not win.';
  return status.winner === you ? 'Your bot won.' : 'Your bot lost.';
}

/** For an entrant who has nothing more to play. */
export function farewell({ state, entrants, standings, winner, you }: TournamentView): string {
  const own = entrants.find(({ id }) => you?.role === 'entrant' && id === you.entrant);
  const out = own?.out ? [OUT[own.out]] : [];
  if (state !== 'over') {
    const canComeBack = you?.role === 'entrant' && you.canComeBack;
    const outlook = canComeBack
      ? 'The same command brings you back.'
      : 'You have no more games in this tournament.';
    return [...out, outlook].join(' ');
  }
  const champion = entrants.find(({ id }) => id === winner);
  const rank = standings.find(({ entrant }) => entrant === own?.id)?.rank;
  return [
    'The tournament is over.',
    ...(champion ? [`${printable(champion.label)} won it.`] : []),
    ...out,
    rank ? `Your place: ${rank} of ${standings.length}.` : 'You had no game, and so no place.',
  ].join(' ');
}

const OUT = { withdrawn: 'The organiser has withdrawn you.', absent: 'You are marked absent.' };
