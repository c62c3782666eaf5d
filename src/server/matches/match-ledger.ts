import { clockOf } from '../../match/clock.ts';
import type { Entry, Setup } from '../../match/log.ts';
import { computerToMove, extendMatch, isOver, type Match, openMatch } from '../../match/match.ts';
import { Ledger } from '../ledger/ledger.ts';
import type { Schedule, Store } from '../store/store.ts';

export type MatchLedger = Ledger<Setup, Entry, Match>;

/** How long the server that began a computer's turn has, before any other takes it up. */
export const TAKEOVER_MS = 2000;

export function matchLedger(store: Store): MatchLedger {
  return new Ledger(store, {
    kind: 'match',
    open: openMatch,
    extend: extendMatch,
    revisionOf: ({ log }) => log.length,
    scheduleOf,
  });
}

function scheduleOf(match: Match): Schedule {
  const { at } = match.log.at(-1) ?? match.setup;
  if (isOver(match)) return { dueAt: null, endedAt: at };
  // Downtime only ever moves a deadline later, so leaving it out is safe.
  const clock = match.paused ? undefined : clockOf(match, { now: at, restartedAt: 0 });
  const waits = [
    ...(clock ? [clock.remainingMs] : []),
    ...(computerToMove(match) === undefined ? [] : [TAKEOVER_MS]),
  ];
  return { dueAt: waits.length > 0 ? at + Math.min(...waits) : null, endedAt: null };
}
