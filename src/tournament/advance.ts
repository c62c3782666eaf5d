// How an outcome travels through the pairings.
import { other, SEATS, withSeat } from '../core/seat.ts';
import type { EntrantId, PairingId } from './log.ts';
import { isEntrant, type Outcome, type Pairing, type Place, type Slot } from './pairing.ts';
import { changePairing, type Draft, entrantOf, pairingOf, type Tournament } from './state.ts';

type Settlement = Pick<Pairing, 'winner'> &
  Partial<Pick<Pairing, 'cause' | 'forced' | 'corrected'>> & { readonly outcome: Outcome };

export function settle(draft: Draft, id: PairingId, settlement: Settlement): void {
  const ended = { underWay: false, settledAt: draft.changedAt };
  const pairing = changePairing(draft, id, { ...settlement, ...ended });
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

export function fill(draft: Draft, place: Place | null, slot: Slot): void {
  if (!place) return;
  const { id, slots } = pairingOf(draft, place.pairing);
  changePairing(draft, id, { slots: withSeat(slots, place.seat, slot) });
  settleIfForced(draft, id);
}

/** Whoever steps out still finishes the pairing that they have. */
function canPlay(tournament: Tournament, slot: Slot): boolean {
  if (!isEntrant(slot)) return false;
  const { out, absence } = entrantOf(tournament, slot);
  return out === null || absence === 'stepped-out';
}

/** Settles a pairing that is known to have fewer than two who can play. */
export function settleIfForced(draft: Draft, id: PairingId): void {
  const { slots, outcome } = pairingOf(draft, id);
  if (outcome !== null || slots.includes('undecided')) return;
  const [winner = null, rival] = SEATS.filter((seat) => canPlay(draft, slots[seat]));
  if (rival !== undefined) return;
  const missing = slots.filter(isEntrant).find((slot) => !canPlay(draft, slot));
  settle(draft, id, {
    outcome: winner === null ? 'void' : slots.includes('bye') ? 'bye' : 'walkover',
    winner,
    cause: missing ? entrantOf(draft, missing).out : null,
    forced: true,
  });
}

/** Settles what can no longer be played, now that these entrants are out. */
export function forfeit(draft: Draft, entrants: readonly EntrantId[]): void {
  for (const { id, outcome, slots } of draft.pairings) {
    if (outcome === null && entrants.some((out) => slots.includes(out))) settleIfForced(draft, id);
  }
}
