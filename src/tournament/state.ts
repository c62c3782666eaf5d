import type { EntrantId, Newcomer, PairingId, Setup } from './log.ts';
import { indexOf, type Pairing } from './pairing.ts';

export const STATES = ['open', 'running', 'paused', 'over'] as const;

export interface Entrant extends Newcomer {
  readonly id: EntrantId;
  /** The name, with a number if another entrant had it first. */
  readonly label: string;
  /** The hashes of the tokens that were replaced, and when the last one was. */
  readonly revoked: readonly string[];
  readonly reissuedAt: number;
  /** Drawn at the start, from 1; the lower wins. Null for someone who is not in the field. */
  readonly lot: number | null;
  readonly out: 'withdrawn' | 'absent' | null;
  /** Why they are absent: they never opened a game, opened it and made no move, or said so. */
  readonly absence: 'never-came' | 'never-moved' | 'stepped-out' | null;
  /** When they were added, or last came back. */
  readonly arrivedAt: number;
  /** They have opened their link. */
  readonly checkedIn: boolean;
  /** They have not closed it since. Only an event that pairs by presence keeps track of that. */
  readonly present: boolean;
}

/** All that follows from a setup and a log. */
export interface Tournament {
  readonly setup: Setup;
  /** Entries in the log. */
  readonly revision: number;
  /** Those of them that are check-ins and check-outs, which no view shows or counts. */
  readonly checkIns: number;
  /** The time of the last entry. */
  readonly changedAt: number;
  /** The revision of the last entry that live matches must be told of. */
  readonly ruledAt: number;
  readonly state: (typeof STATES)[number];
  readonly organiserHash: string;
  /** When the organiser's token was last replaced, or 0. */
  readonly organiserSince: number;
  readonly inviteHash: string | null;
  /** How often joining has been closed or its link replaced. */
  readonly pastInvites: number;
  readonly entrants: readonly Entrant[];
  /** Those who started or came late, in the order of the draw. */
  readonly field: readonly EntrantId[];
  readonly pairings: readonly Pairing[];
  /** Swiss: how many rounds there are in all. */
  readonly rounds: number | null;
  /** Swiss: how many there were to be at the start. */
  readonly plannedRounds: number | null;
  /** Timed: when the bell rings unless play is paused. Null before the start and after the bell. */
  readonly bellAt: number | null;
  /** Timed: `bellAt` allows for the pauses and the server's delays up to this time. */
  readonly bellSetAt: number;
  readonly pausedAt: number | null;
  /** Matches that were taken out of their pairings, and whose endings have yet to be recorded. */
  readonly calledOff: readonly string[];
  /** Matches whose results a ruling has changed or set aside. */
  readonly overruled: readonly string[];
  /** The event that runs this one again, and who has a place in it. */
  readonly successor: { readonly id: string; readonly entrants: ReadonlySet<string> } | null;
}

/** A tournament while entries are applied. Its lists are copies; what they hold never changes. */
export type Draft = { -readonly [Field in keyof Tournament]: Tournament[Field] } & {
  entrants: Entrant[];
  pairings: Pairing[];
};

export function entrantOf({ entrants }: Tournament, id: EntrantId): Entrant {
  return entrants[indexOf(id)]!;
}

export function pairingOf({ pairings }: Tournament, id: PairingId): Pairing {
  return pairings[indexOf(id)]!;
}

export function changeEntrant(draft: Draft, id: EntrantId, change: Partial<Entrant>): void {
  draft.entrants[indexOf(id)] = { ...entrantOf(draft, id), ...change };
}

export function changePairing(draft: Draft, id: PairingId, change: Partial<Pairing>): Pairing {
  const changed = { ...pairingOf(draft, id), ...change };
  draft.pairings[indexOf(id)] = changed;
  return changed;
}

export function rulebookOf({ setup }: Tournament): number {
  return setup.rulebook ?? 1;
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

/** Whether a Swiss has rounds to come, or a timed event time. */
export function hasMoreToPair(tournament: Tournament): boolean {
  return tournament.bellAt !== null || lastRoundOf(tournament) < (tournament.rounds ?? 0);
}

export function isPastBell({ setup, state }: Tournament): boolean {
  return Boolean(setup.durationSeconds) && state === 'over';
}

/** Timed: how long until the bell. */
export function timeLeft(
  { setup, state, bellAt, pausedAt }: Tournament,
  now: number,
): number | null {
  if (!setup.durationSeconds) return null;
  if (state === 'open') return setup.durationSeconds * 1000;
  return bellAt === null ? 0 : Math.max(0, bellAt - (pausedAt ?? now));
}

export function remaining({ entrants }: Tournament): Entrant[] {
  return entrants.filter(({ out }) => out === null);
}

/** Works something out once for each state. A draft changes, so it must never be passed. */
export function perState<T>(compute: (tournament: Tournament) => T): (tournament: Tournament) => T {
  const known = new WeakMap<Tournament, T>();
  return (tournament) => {
    if (!known.has(tournament)) known.set(tournament, compute(tournament));
    return known.get(tournament)!;
  };
}
