// What is stored of a tournament. Every later release must read these shapes: add, never change.
// Whatever chance or a search decided is recorded here, so that replaying decides nothing anew.
import type { Pair, Seat } from '../core/seat.ts';
import type { Variant } from '../games/catalog.ts';
import type { Ending, Level } from '../match/log.ts';

export const FORMATS = [
  'single-elimination',
  'double-elimination',
  'round-robin',
  'swiss',
] as const;
export type FormatName = (typeof FORMATS)[number];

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
  /** Kayles: each pairing starts from a random broken row. */
  readonly brokenRows: boolean;
  readonly secondsPerMove: number | null;
  readonly noShowSeconds: number | null;
}

export interface Newcomer {
  readonly name: string;
  readonly computer?: Level;
  readonly tokenHash?: string;
}

export interface Setup extends Settings {
  readonly id: string;
  readonly at: number;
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
}

export interface ResultEntry extends Ending {
  readonly type: 'result';
  readonly at: number;
  readonly pairing: PairingId;
  readonly match: string;
  /** The loser ran out of time without having made a move. */
  readonly noShow?: true;
}

export type Entry =
  | GameEntry
  | ResultEntry
  | ({ readonly at: number } & (
      | { readonly type: 'add'; entrant: Newcomer }
      | { readonly type: 'rename'; entrant: EntrantId; name: string }
      | { readonly type: 'reissue'; entrant: EntrantId; tokenHash: string }
      | { readonly type: 'withdraw'; entrant: EntrantId }
      | { readonly type: 'joining'; inviteHash: string | null }
      | { readonly type: 'organiser'; organiserHash: string }
      // `order` fills the bracket. `lots` is the last tie-break, best first.
      | { readonly type: 'start'; order: EntrantId[]; lots: EntrantId[]; rounds: number | null }
      | { readonly type: 'pause' | 'resume' }
      // A Swiss round. One without pairs ends the event on the standings.
      | { readonly type: 'round'; pairs: Pair<EntrantId>[]; bye: EntrantId | null }
      | { readonly type: 'award' | 'correct'; pairing: PairingId; winner: Seat }
    ));
