// How an outcome travels through the pairings, and how it is taken back.
import { other, SEATS, type Seat, withSeat } from '../core/seat.ts';
import type { PairingId } from './log.ts';
import {
  indexOf,
  isEntrant,
  type Outcome,
  type Pairing,
  type Place,
  type Slot,
} from './pairing.ts';
import { type Draft, entrantOf, lastRoundOf, pairingOf, type Tournament } from './state.ts';

export function changePairing(draft: Draft, id: PairingId, change: Partial<Pairing>): Pairing {
  const changed = { ...pairingOf(draft, id), ...change };
  draft.pairings[indexOf(id)] = changed;
  return changed;
}

export function settle(
  draft: Draft,
  id: PairingId,
  outcome: Outcome,
  winner: Seat | null,
  forced = false,
): void {
  const pairing = changePairing(draft, id, { outcome, winner, forced });
  const [won, lost] = sentOn(draft, pairing);
  fill(draft, pairing.next.winner, won);
  fill(draft, pairing.next.loser, lost);
}

function sentOn(tournament: Tournament, { bracket, slots, winner }: Pairing): [Slot, Slot] {
  // The reset is for a finalist who has just lost for the first time.
  const needsReset = winner === 1 && canPlay(tournament, slots[0]);
  if (bracket === 'final' && !needsReset) return ['bye', 'bye'];
  return winner === null ? ['vacant', 'vacant'] : [slots[winner], slots[other(winner)]];
}

function fill(draft: Draft, place: Place | null, slot: Slot): void {
  if (!place) return;
  const { id, slots } = pairingOf(draft, place.pairing);
  changePairing(draft, id, { slots: withSeat(slots, place.seat, slot) });
  settleIfForced(draft, id);
}

function canPlay(tournament: Tournament, slot: Slot): boolean {
  return isEntrant(slot) && entrantOf(tournament, slot).out === null;
}

/** Settles a pairing that is known to have fewer than two who can play. */
export function settleIfForced(draft: Draft, id: PairingId): void {
  const { slots, outcome } = pairingOf(draft, id);
  if (outcome !== null || slots.includes('undecided')) return;
  const [winner, rival] = SEATS.filter((seat) => canPlay(draft, slots[seat]));
  if (winner === undefined) settle(draft, id, 'void', null, true);
  else if (rival === undefined) {
    settle(draft, id, slots.includes('bye') ? 'bye' : 'walkover', winner, true);
  }
}

/** Takes back an outcome, and the byes and walkovers that followed from it. */
export function reopen(draft: Draft, id: PairingId): void {
  if (pairingOf(draft, id).outcome === null) return;
  const { next } = changePairing(draft, id, { outcome: null, winner: null, forced: false });
  for (const place of [next.winner, next.loser]) {
    if (place) reopen(draft, place.pairing);
    fill(draft, place, 'undecided');
  }
}

/** Whether a game, a ruling or a Swiss round rests on this pairing's outcome. */
export function hasDependants(tournament: Tournament, { round, next }: Pairing): boolean {
  if (tournament.rounds !== null) return round < lastRoundOf(tournament);
  return [next.winner, next.loser].some((place) => {
    if (!place) return false;
    const later = pairingOf(tournament, place.pairing);
    if (later.games.length > 0) return true;
    return later.outcome !== null && (!later.forced || hasDependants(tournament, later));
  });
}
