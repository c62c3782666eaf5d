import { refuse } from '../../core/result.ts';
import type { Pair } from '../../core/seat.ts';
import { isWhole } from '../../core/settings.ts';
import { MAX_DURATION_SECONDS, MAX_TIMED_ENTRANTS, MAX_TIMED_PAIRINGS } from '../limits.ts';
import type { EntrantId } from '../log.ts';
import { openGameOf, opponentsOf, type Slot } from '../pairing.ts';
import { rankTable } from '../standings.ts';
import { entrantOf, hasMoreToPair, perState, type Tournament } from '../state.ts';
import { tallyOf } from '../tally.ts';
import type { Format } from './format.ts';

/** How long two who have just met wait for someone else, times their meetings in a row. */
const REMATCH_WAIT_MS = 20_000;

export const timed: Format = {
  title: 'Timed',
  maxEntrants: MAX_TIMED_ENTRANTS,
  knockout: false,
  joinsLate: true,
  pairsPresent: true,
  accepts: ['durationSeconds'],
  fixed: { bestOf: 1, pace: 'automatic' },

  findConflict({ durationSeconds }) {
    if (isWhole(durationSeconds, 1, MAX_DURATION_SECONDS)) return undefined;
    const detail = `The timed format needs durationSeconds, a whole number from 1 to ${MAX_DURATION_SECONDS}.`;
    return refuse('invalid-setting', detail, { cause: 'form', setting: 'durationSeconds' });
  },

  size({ entrants, durationSeconds }, secondsPerGame) {
    const stages = Math.floor((durationSeconds ?? 0) / secondsPerGame);
    return { pairings: stages * Math.floor(entrants / 2), stages };
  },

  plan: () => [],

  pairNext(tournament, at) {
    const room = MAX_TIMED_PAIRINGS - tournament.pairings.length;
    if (at >= tournament.bellAt! || room <= 0) return { type: 'bell', at };
    const pairs = pairFree(tournament, at);
    return pairs.length > 0 ? { type: 'round', at, pairs, bye: null } : undefined;
  },

  nextDueAt(tournament) {
    const queue = queueOf(tournament);
    let soonest = tournament.bellAt!;
    for (const [place, one] of queue.free.entries()) {
      for (const two of queue.free.slice(place + 1)) {
        soonest = Math.min(soonest, mayMeetFrom(queue, one, two));
      }
    }
    return soonest;
  },

  admit: (tournament) => (hasMoreToPair(tournament) ? [] : undefined),
  // Only wins score and losses come first among the tie-breaks, so a loss never helps.
  rank: (tournament) => rankTable(tournament, ['losses', 'headToHead', 'sonnebornBerger', 'lot']),
};

interface Waiter {
  readonly id: EntrantId;
  readonly wins: number;
  readonly isComputer: boolean;
  since: number;
  lastOpponent?: EntrantId;
  /** How often in a row they have met that opponent. */
  meetings: number;
}

interface Queue {
  /** The longest waiter first. */
  readonly free: readonly Waiter[];
  /** Those who are in a game, and will want another. */
  readonly expected: readonly Waiter[];
  /** Nobody but the computer has entered, and nobody can join. */
  readonly onlyComputers: boolean;
}

const queueOf = perState((tournament): Queue => {
  const waiters = new Map<Slot, Waiter>();
  for (const id of tournament.field) {
    const { out, computer, present, arrivedAt } = entrantOf(tournament, id);
    if (out || !(computer || present)) continue;
    const { wins } = tallyOf(tournament, id);
    waiters.set(id, { id, wins, isComputer: !!computer, since: arrivedAt, meetings: 0 });
  }
  const playing = new Set<Slot>();
  for (const pairing of tournament.pairings) {
    const [one, two] = opponentsOf(pairing)!;
    if (pairing.settledAt === null || openGameOf(pairing)) playing.add(one).add(two);
    noteMeeting(waiters.get(one), two, pairing.settledAt);
    noteMeeting(waiters.get(two), one, pairing.settledAt);
  }
  const all = [...waiters.values()];
  return {
    free: all.filter(({ id }) => !playing.has(id)).sort((a, b) => a.since - b.since),
    expected: all.filter(({ id }) => playing.has(id)),
    onlyComputers:
      tournament.inviteHash === null && tournament.entrants.every(({ computer }) => computer),
  };
});

function noteMeeting(waiter: Waiter | undefined, opponent: EntrantId, ended: number | null): void {
  if (!waiter) return;
  waiter.meetings = waiter.lastOpponent === opponent ? waiter.meetings + 1 : 1;
  waiter.lastOpponent = opponent;
  waiter.since = Math.max(waiter.since, ended ?? 0);
}

/** How many times in a row the two have just met, as far as either remembers. */
function repeats(one: Waiter, two: Waiter): number {
  const seenBy = (own: Waiter, { id }: Waiter): number =>
    own.lastOpponent === id ? own.meetings : 0;
  return Math.max(seenBy(one, two), seenBy(two, one));
}

/** Two wait for someone else only while someone else is to be expected. */
function mayMeetFrom({ expected, onlyComputers }: Queue, one: Waiter, two: Waiter): number {
  // Two computers finish a game at once, and so would win points faster than any person can.
  if (one.isComputer && two.isComputer && !onlyComputers) return Number.POSITIVE_INFINITY;
  const wait = expected.length > 0 ? repeats(one, two) * REMATCH_WAIT_MS : 0;
  return wait > 0 ? Math.max(one.since, two.since) + wait : 0;
}

/** The longest waiter takes the nearest in wins, of equals one who owes the start that they are owed. */
function pairFree(tournament: Tournament, now: number): Pair<EntrantId>[] {
  const queue = queueOf(tournament);
  const free = [...queue.free];
  const expected = [...queue.expected];
  const balanceOf = ({ id }: Waiter): number => tallyOf(tournament, id).startBalance;
  const pairs: Pair<EntrantId>[] = [];
  for (let one = free.shift(); one; one = free.shift()) {
    let best: { place: number; cost: number } | undefined;
    for (const [place, two] of free.entries()) {
      if (mayMeetFrom({ ...queue, expected }, one, two) > now) continue;
      const clash = Number(balanceOf(one) * balanceOf(two) > 0);
      const gap = Math.abs(one.wins - two.wins);
      const cost = (repeats(one, two) > 0 ? MAX_TIMED_PAIRINGS : 0) + gap + clash / 2;
      if (!best || cost < best.cost) best = { place, cost };
    }
    if (!best) continue;
    const two = free.splice(best.place, 1)[0]!;
    pairs.push([one.id, two.id]);
    expected.push(one, two);
  }
  return pairs;
}
