// What is stored of a tournament. Every later release must read these shapes: add, never change.
// Whatever chance or a search decided is recorded here, so that replaying decides nothing anew.

import type { Pair, Seat } from '../core/seat.ts';
import type { Variant } from '../games/catalog.ts';
import type { Ending, Level } from '../match/log.ts';
import type { Labels } from '../messages/labels.ts';

export const FORMATS = [
  'single-elimination',
  'double-elimination',
  'round-robin',
  'swiss',
  'timed',
] as const;
export type FormatName = (typeof FORMATS)[number];

/**
 * The rules of pairing and ranking that new events use. An event keeps the rulebook that it began
 * with, so a change to how a log is read needs a new number. Rulebook 1 marks an absence only when
 * both players miss a game, gives everyone a place, and lists those who are out last.
 */
export const RULEBOOK = 2;

export const PACES = ['automatic', 'manual'] as const;
export const ORDERS = ['listed', 'shuffled'] as const;

/** Entrants and pairings are numbered from 1, in the order in which they were made. */
export type EntrantId = `e${number}`;
export type PairingId = `p${number}`;

export interface Settings {
  readonly name: string;
  readonly variant: Variant;
  readonly format: FormatName;
  readonly bestOf: number;
  readonly pace: (typeof PACES)[number];
  readonly order: (typeof ORDERS)[number];
  /** Single elimination: the first meets the last, and every bye is in round one. */
  readonly seeded: boolean;
  /** Swiss: the rounds asked for, or null to go by the size of the field. */
  readonly rounds: number | null;
  /** Timed: from the start to the bell, not counting pauses. */
  readonly durationSeconds?: number | null;
  /** Kayles: each pairing starts from a random broken row. */
  readonly brokenRows: boolean;
  readonly secondsPerMove: number | null;
  readonly noShowSeconds: number | null;
  /** Present if every match names its cells in the same way for everyone. */
  readonly labels?: Labels;
}

export interface Newcomer {
  readonly name: string;
  readonly computer?: Level;
  readonly tokenHash?: string;
  /** What the token was derived from, if it was carried over from an earlier event. */
  readonly card?: string;
  /** Which holder of this name they were in that event: 2 for "Kim (2)". */
  readonly namesake?: number;
  /** Chosen by whoever added the entrant, so that asking twice adds one. */
  readonly key?: string;
}

export interface Setup extends Settings {
  readonly id: string;
  readonly at: number;
  /** Absent for rulebook 1. */
  readonly rulebook?: number;
  /** The event that this one runs again. */
  readonly previous?: string;
  /** The class that it belongs to. Only that class's tokens open it and its matches. */
  readonly class?: string;
  readonly entrants: readonly Newcomer[];
  readonly organiserHash: string;
  /** Of the join link's secret; null if joining is closed. */
  readonly inviteHash: string | null;
}

export interface GameEntry {
  readonly type: 'game';
  readonly at: number;
  readonly pairing: PairingId;
  readonly match: string;
  readonly first: Seat;
  /** On a pairing's first game, where its rules differ from the tournament's. */
  readonly rules?: Variant['rules'];
  /** For a match that a ruling had cut short: how often it has been taken up again. */
  readonly resumed?: number;
}

export interface ResultEntry extends Ending {
  readonly type: 'result';
  readonly at: number;
  readonly pairing: PairingId;
  readonly match: string;
  /** The loser ran out of time without having made a move. */
  readonly noShow?: true;
  /** Who opened the game, where it was not played out. */
  readonly opened?: readonly Seat[];
  /** A ruling cut it short after a move had been made. */
  readonly interrupted?: true;
}

export type Entry =
  | GameEntry
  | ResultEntry
  | ({ readonly at: number } & (
      | { readonly type: 'add'; entrant: Newcomer }
      | { readonly type: 'rename'; entrant: EntrantId; name: string }
      // `card` is what the token was derived from, if another event of the chain made it.
      | { readonly type: 'reissue'; entrant: EntrantId; tokenHash: string; card?: string }
      | { readonly type: 'withdraw' | 'step-out'; entrant: EntrantId }
      // Ends a withdrawal or an absence. `pairings` were lost by it, and are played after all.
      | { readonly type: 'return'; entrant: EntrantId; pairings: PairingId[] }
      // The entrant's link was opened, or their page was closed.
      | { readonly type: 'check-in' | 'check-out'; entrant: EntrantId }
      // The server was stopped or stood still for this long, so the bell rings that much later.
      | { readonly type: 'delay'; ms: number }
      // The host has replaced a name in the records before this one.
      | { readonly type: 'rewritten' }
      | { readonly type: 'joining'; inviteHash: string | null }
      | { readonly type: 'organiser'; organiserHash: string }
      // `order` fills the bracket. `lots` is the last tie-break, best first.
      | { readonly type: 'start'; order: EntrantId[]; lots: EntrantId[]; rounds: number | null }
      | { readonly type: 'pause' | 'resume' | 'bell' }
      // A Swiss round, or the next games of a timed event. One without pairs ends the event on the standings.
      | { readonly type: 'round'; pairs: Pair<EntrantId>[]; bye: EntrantId | null }
      | { readonly type: 'award' | 'correct'; pairing: PairingId; winner: Seat }
      | { readonly type: 'replay'; pairing: PairingId }
      // `entrants` have a place in the next event too, under the same tokens.
      | { readonly type: 'again'; successor: string; entrants: EntrantId[] }
    ));
