import { bySeat, other, type Pair, SEATS, type Seat } from '../core/seat.ts';
import type { Variant } from '../games/catalog.ts';
import type { FaultKind } from '../match/log.ts';
import type { EntrantId, PairingId } from './log.ts';

export const BRACKETS = ['main', 'winners', 'losers', 'final'] as const;
export type Bracket = (typeof BRACKETS)[number];

export const OUTCOMES = ['played', 'bye', 'walkover', 'awarded', 'void'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/**
 * What decided a pairing, where neither play nor an award did. `no-show`: the limit for a first move
 * passed. `absent`, `withdrawn`: a player was out of the event. `lot`: the move limit was reached.
 */
export const CAUSES = ['no-show', 'absent', 'withdrawn', 'bell', 'lot'] as const;
export type Cause = (typeof CAUSES)[number];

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
  /** Who opened it, if it was not played out. */
  readonly opened?: readonly Seat[];
  /** The loser is a bot that failed in this way. */
  readonly fault?: FaultKind;
  /** A ruling cut it short after a move had been made. */
  readonly interrupted?: true;
  /** How often it has been taken up again after that. */
  readonly resumed?: number;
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
  /** The game that goes on when the two are next free, since the ruling that ended it was undone. */
  readonly toResume: Game | null;
  /** True from its first game until it has an outcome. */
  readonly underWay: boolean;
  readonly outcome: Outcome | null;
  readonly winner: Seat | null;
  readonly cause: Cause | null;
  /** True if the outcome follows from the slots or the bell, with no game or ruling behind it. */
  readonly forced: boolean;
  readonly corrected: boolean;
  /** True if an outcome between these two was taken back, so that they play. */
  readonly reopened: boolean;
  readonly settledAt: number | null;
}

export const UNSETTLED = {
  underWay: false,
  outcome: null,
  winner: null,
  cause: null,
  forced: false,
  corrected: false,
  reopened: false,
  settledAt: null,
} as const;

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
    toResume: null,
    ...UNSETTLED,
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

/** Whoever has won enough games to take the pairing. */
export function winnerByGames(pairing: Pairing, bestOf: number): Seat | undefined {
  const score = scoreOf(pairing);
  return SEATS.find((seat) => score[seat] * 2 > bestOf);
}

/** True of a grand-final reset that turned out not to be needed. */
export function isDropped({ slots }: Pairing): boolean {
  return slots[0] === 'bye' && slots[1] === 'bye';
}
