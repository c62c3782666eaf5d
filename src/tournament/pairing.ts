import { bySeat, other, type Pair, type Seat } from '../core/seat.ts';
import type { Variant } from '../games/catalog.ts';
import type { EntrantId, PairingId } from './log.ts';

export const BRACKETS = ['main', 'winners', 'losers', 'final'] as const;
export type Bracket = (typeof BRACKETS)[number];

export const OUTCOMES = ['played', 'bye', 'walkover', 'awarded', 'void'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A `bye` was never meant to be filled. A `vacant` slot was, but nobody came through to it. */
export type Slot = EntrantId | 'bye' | 'vacant' | 'undecided';

/** A slot in a later pairing. */
export interface Place {
  readonly pairing: PairingId;
  readonly seat: Seat;
}

export interface Game {
  readonly match: string;
  readonly first: Seat;
  /** False until the match's ending has been recorded. */
  readonly ended: boolean;
  readonly winner: Seat | null;
}

/** Two slots and the games between them. A slot's seat is the same in every game. */
export interface Pairing {
  readonly id: PairingId;
  readonly bracket: Bracket;
  readonly round: number;
  readonly slots: Pair<Slot>;
  readonly next: { readonly winner: Place | null; readonly loser: Place | null };
  /** Null for the tournament's own. */
  readonly rules: Variant['rules'] | null;
  readonly games: readonly Game[];
  readonly outcome: Outcome | null;
  readonly winner: Seat | null;
  /** True if the outcome follows from the slots alone, with no game or ruling behind it. */
  readonly forced: boolean;
}

export function newPairing(
  index: number,
  bracket: Bracket,
  round: number,
  slots: Pair<Slot>,
): Pairing {
  return {
    id: `p${index + 1}`,
    bracket,
    round,
    slots,
    next: { winner: null, loser: null },
    rules: null,
    games: [],
    outcome: null,
    winner: null,
    forced: false,
  };
}

/** Where an entrant or a pairing stands in its list. */
export function indexOf(id: string): number {
  return Number(id.slice(1)) - 1;
}

export function isEntrant(slot: Slot): slot is EntrantId {
  return slot[0] === 'e';
}

export function entrantIn(slot: Slot): EntrantId | null {
  return isEntrant(slot) ? slot : null;
}

/** Both entrants, if there are two. */
export function opponentsOf({ slots: [one, two] }: Pairing): Pair<EntrantId> | undefined {
  return isEntrant(one) && isEntrant(two) ? [one, two] : undefined;
}

export function winnerOf({ slots, winner }: Pairing): EntrantId | null {
  return winner === null ? null : entrantIn(slots[winner]);
}

export function loserOf({ slots, winner }: Pairing): EntrantId | null {
  return winner === null ? null : entrantIn(slots[other(winner)]);
}

/** The game whose ending has yet to be recorded. */
export function openGameOf({ games }: Pairing): Game | undefined {
  const last = games.at(-1);
  return last?.ended ? undefined : last;
}

export function scoreOf({ games }: Pairing): [number, number] {
  return bySeat((seat) => games.filter(({ winner }) => winner === seat).length);
}

/** True of a grand-final reset that turned out not to be needed. */
export function isDropped({ slots }: Pairing): boolean {
  return slots[0] === 'bye' && slots[1] === 'bye';
}
