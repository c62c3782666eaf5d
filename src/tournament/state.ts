import type { EntrantId, Newcomer, Setup } from './log.ts';
import { indexOf, type Pairing } from './pairing.ts';

export const STATES = ['open', 'running', 'paused', 'over'] as const;

export interface Entrant extends Newcomer {
  readonly id: EntrantId;
  /** How often this entrant's link has been replaced. */
  readonly reissues: number;
  /** Drawn at the start, from 1; the lower wins. Null for someone who is not in the field. */
  readonly lot: number | null;
  readonly out: 'withdrawn' | 'absent' | null;
}

/** All that follows from a setup and a log. */
export interface Tournament {
  readonly setup: Setup;
  /** Entries in the log. */
  readonly revision: number;
  /** The time of the last entry. */
  readonly changedAt: number;
  /** The revision of the last entry that live matches must be told of. */
  readonly ruledAt: number;
  readonly state: (typeof STATES)[number];
  readonly organiserHash: string;
  readonly inviteHash: string | null;
  /** How often joining has been closed or its link replaced. */
  readonly pastInvites: number;
  readonly entrants: readonly Entrant[];
  /** Those who started or came late, in the order of the draw. */
  readonly field: readonly EntrantId[];
  readonly pairings: readonly Pairing[];
  /** Swiss: how many rounds there are in all. */
  readonly rounds: number | null;
  readonly paused: boolean;
}

/** A tournament while entries are applied. Its lists are copies; what they hold never changes. */
export type Draft = { -readonly [Field in keyof Tournament]: Tournament[Field] } & {
  entrants: Entrant[];
  pairings: Pairing[];
};

export function entrantOf({ entrants }: Tournament, id: EntrantId): Entrant {
  return entrants[indexOf(id)]!;
}

export function pairingOf({ pairings }: Tournament, id: Pairing['id']): Pairing {
  return pairings[indexOf(id)]!;
}

export function nextEntrantId({ entrants }: Pick<Tournament, 'entrants'>): EntrantId {
  return entrantIdAt(entrants.length);
}

export function entrantIdAt(index: number): EntrantId {
  return `e${index + 1}`;
}

export function lastRoundOf({ pairings }: Tournament): number {
  return pairings.at(-1)?.round ?? 0;
}

export function isAllSettled({ pairings }: Tournament): boolean {
  return pairings.findLast(({ outcome }) => outcome === null) === undefined;
}

export function remaining({ entrants }: Tournament): Entrant[] {
  return entrants.filter(({ out }) => out === null);
}
