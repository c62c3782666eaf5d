import type { EntrantId } from './log.ts';
import { entrantIn, openGameOf, type Pairing, type Slot } from './pairing.ts';
import { entrantOf, hasMoreToPair, lastRoundOf, perState, type Tournament } from './state.ts';

/** What an entrant does, or waits for, next. */
export type Next =
  /** `round`: to be paired, in Swiss or timed. `nothing`: no more to play, unless they come back. */
  | { readonly step: 'start' | 'round' | 'nothing' }
  | { readonly step: 'play'; pairing: string; opponent: string; match: string }
  /** The opponent is busy, play is paused, or the organiser has yet to start the pairing. */
  | { readonly step: 'pairing'; pairing: string; opponent: string }
  /** The opponent will come from the pairing `from`. */
  | { readonly step: 'opponent'; pairing: string; from: string };

/** A whole room asks at once, so the pairings are gone through once for all. */
const outlookOf = perState((tournament) => {
  const owed = new Map<Slot, Pairing>();
  const feeders = new Map<string, Pairing>();
  const resting = new Set<Slot>();
  const round = tournament.rounds === null ? undefined : lastRoundOf(tournament);
  for (const pairing of tournament.pairings) {
    if (pairing.outcome === 'bye' && pairing.round === round) resting.add(pairing.slots[0]);
    if (pairing.outcome !== null) continue;
    for (const slot of pairing.slots)
      if (pairing.underWay || !owed.has(slot)) owed.set(slot, pairing);
    for (const place of [pairing.next.winner, pairing.next.loser]) {
      if (place && !feeders.has(place.pairing)) feeders.set(place.pairing, pairing);
    }
  }
  return { owed, feeders, resting };
});

export function nextFor(tournament: Tournament, entrant: EntrantId): Next {
  const { out, absence } = entrantOf(tournament, entrant);
  const pairing = outlookOf(tournament).owed.get(entrant);
  if (out && !(pairing && absence === 'stepped-out')) return { step: 'nothing' };
  if (tournament.state === 'open') return { step: 'start' };
  if (!pairing) return { step: hasMoreToPair(tournament) ? 'round' : 'nothing' };
  const opponent = entrantIn(pairing.slots.find((slot) => slot !== entrant)!);
  if (!opponent) {
    return { step: 'opponent', pairing: pairing.id, from: feederOf(tournament, pairing).id };
  }
  const match = openGameOf(pairing)?.match;
  return match
    ? { step: 'play', pairing: pairing.id, opponent, match }
    : { step: 'pairing', pairing: pairing.id, opponent };
}

/** Whether an entrant has the bye in the Swiss round that is being played. */
export function hasBye(tournament: Tournament, entrant: EntrantId): boolean {
  return tournament.state !== 'over' && outlookOf(tournament).resting.has(entrant);
}

/** The unsettled pairing that feeds this one, looking through a bye to the games before it. */
function feederOf(tournament: Tournament, { id }: Pairing): Pairing {
  const feeder = outlookOf(tournament).feeders.get(id)!;
  return feeder.slots[1] === 'bye' ? feederOf(tournament, feeder) : feeder;
}
