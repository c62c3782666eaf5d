import type { EntrantId } from './log.ts';
import { entrantIn, openGameOf, type Pairing } from './pairing.ts';
import { entrantOf, lastRoundOf, type Tournament } from './state.ts';

/** What an entrant does, or waits for, next. */
export type Next =
  /** `round`: the rest of a Swiss round. `nothing`: this entrant has no more to play. */
  | { readonly step: 'start' | 'round' | 'nothing' }
  | { readonly step: 'play'; pairing: string; opponent: string; match: string }
  /** The opponent is busy, play is paused, or the organiser has yet to start the pairing. */
  | { readonly step: 'pairing'; pairing: string; opponent: string }
  /** The opponent will come from the pairing `from`. */
  | { readonly step: 'opponent'; pairing: string; from: string };

export function nextFor(tournament: Tournament, entrant: EntrantId): Next {
  if (entrantOf(tournament, entrant).out) return { step: 'nothing' };
  if (tournament.state === 'open') return { step: 'start' };
  const owed = tournament.pairings.filter(
    ({ outcome, slots }) => outcome === null && slots.includes(entrant),
  );
  const pairing = owed.find(({ games }) => games.length > 0) ?? owed[0];
  if (!pairing) {
    return { step: lastRoundOf(tournament) < (tournament.rounds ?? 0) ? 'round' : 'nothing' };
  }
  const opponent = entrantIn(pairing.slots.find((slot) => slot !== entrant)!);
  if (!opponent) {
    return { step: 'opponent', pairing: pairing.id, from: feederOf(tournament, pairing).id };
  }
  const match = openGameOf(pairing)?.match;
  return match
    ? { step: 'play', pairing: pairing.id, opponent, match }
    : { step: 'pairing', pairing: pairing.id, opponent };
}

/** The unsettled pairing that feeds this one, looking through a bye to the games before it. */
function feederOf(tournament: Tournament, { id }: Pairing): Pairing {
  const feeder = tournament.pairings.find(
    ({ outcome, next }) =>
      outcome === null && (next.winner?.pairing === id || next.loser?.pairing === id),
  )!;
  return feeder.slots[1] === 'bye' ? feederOf(tournament, feeder) : feeder;
}
