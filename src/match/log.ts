// What is stored of a match. Every later release must read these shapes: add, never change.

import type { Pair, Seat } from '../core/seat.ts';
import { games, type Move, type Variant } from '../games/catalog.ts';
import type { Labels } from '../messages/labels.ts';

export const MAX_ENTRIES = 5000;

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** A fleet, as the two ends of each of its ships. */
export type SeenFleet = readonly (readonly string[])[];

/** `expert` heeds only this many of the latest fleets that it has seen. */
export const MAX_SEEN = 30;

export interface Player {
  readonly name: string;
  readonly computer?: Level;
  /** Present until someone accepts the invite. */
  readonly inviteHash?: string;
  readonly tokenHash?: string;
  /** In a tournament, the entrant whose token holds this seat. */
  readonly entrant?: string;
  /** In a challenge within a class, the member who holds this seat. */
  readonly member?: string;
  /** The computer's secrets. */
  readonly seeds?: { readonly placing: string; readonly shooting: string };
  /** What `expert` remembers: its opponent's fleets in the games that led to this one. */
  readonly seen?: readonly SeenFleet[];
}

/** The name that is stored for a computer which was given none. It is data, and never translated. */
export function computerName(level: Level): string {
  return `Computer (${level})`;
}

/** True for a computer that was given no name, so that a page may call it by its own word. */
export function isUnnamedComputer({ name, computer }: Pick<Player, 'name' | 'computer'>): boolean {
  return computer !== undefined && name === computerName(computer);
}

/** Times are milliseconds since 1970, supplied by whoever keeps the match. */
export interface Setup {
  readonly id: string;
  readonly at: number;
  readonly variant: Variant;
  readonly players: Pair<Player>;
  readonly first: Seat;
  readonly rewind: boolean;
  readonly secondsPerMove: number | null;
  /** Present if all who see the match call its cells by the same names. */
  readonly labels?: Labels;
  /** The class that it belongs to. Only that class's tokens open it. */
  readonly class?: string;
  readonly tournament: {
    readonly id: string;
    readonly pairing: string;
    /** Replaces the clock until a player's first move; null for no limit. */
    readonly noShowSeconds: number | null;
  } | null;
}

export const REASONS = [
  ...new Set(Object.values(games).flatMap(({ reasons }) => reasons)),
  'resigned',
  'timeout',
  'awarded',
  'abandoned',
  'move-limit',
] as const;

/** The ways in which a bot can fail to give a move. */
export const FAULTS = ['exited', 'timeout', 'not-a-move', 'line-too-long', 'illegal-move'] as const;
export type FaultKind = (typeof FAULTS)[number];

export interface Ending {
  readonly winner: Seat | null;
  readonly reason: (typeof REASONS)[number];
  /** Present if the loser is a bot that resigned for this fault. */
  readonly fault?: FaultKind;
}

export const RULINGS = ['corrected', 'withdrawn', 'called-off', 'bell'] as const;

/** What a tournament made of a match, where the match's own ending does not tell. */
export interface Ruling {
  readonly kind: (typeof RULINGS)[number];
  /** Of the pairing. */
  readonly winner: Seat | null;
}

export interface MoveEntry {
  readonly type: 'move';
  readonly at: number;
  readonly seat: Seat;
  readonly move: Move;
  /** What the seat sent, where chance then decided the move. */
  readonly asked?: Move;
}

export type Entry =
  | MoveEntry
  | ({ readonly at: number } & (
      | { readonly type: 'join'; seat: Seat; name: string; tokenHash: string }
      | { readonly type: 'rewind'; seat: Seat; ply: number }
      // `mayGoOn`: a ruling ended the match, and undoing the ruling lets it go on.
      | ({ readonly type: 'end'; mayGoOn?: true } & Ending)
      | { readonly type: 'pause'; spentMs: number }
      | { readonly type: 'resume' }
      // A tournament player has opened the match, and so is present.
      | { readonly type: 'arrive'; seat: Seat }
      | { readonly type: 'rename'; seat: Seat; name: string }
      | { readonly type: 'reissue'; seat: Seat; tokenHash: string }
      | { readonly type: 'ruling'; ruling: Ruling | null }
      // The host has replaced a name in the records before this one.
      | { readonly type: 'rewritten' }
      | { readonly type: 'offer-rematch'; seat: Seat }
      | { readonly type: 'rematch'; next: string }
    ));
