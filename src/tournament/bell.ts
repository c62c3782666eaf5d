import type { Moment } from '../match/clock.ts';
import type { Entry } from './log.ts';
import type { Tournament } from './state.ts';

/** A busy server is often slow for less than this, and each delay costs an entry. */
const SHORTEST_DELAY_MS = 1000;

/** The entry that keeps the server's downtime and standstills off a timed event's countdown. */
export function delaysOfBell(
  { state, bellAt, bellSetAt }: Tournament,
  { now, delays = [] }: Moment,
): Entry[] {
  if (state !== 'running' || bellAt === null) return [];
  // A span that was merged from old delays also covers the play between them.
  const exact = delays.filter((delay) => !('merged' in delay));
  const long = exact.filter(({ from, to, log }) => !log && to - from >= SHORTEST_DELAY_MS);
  let ms = 0;
  let counted = bellSetAt;
  for (const { from, to } of long.sort((a, b) => a.from - b.from)) {
    // One that began once the bell was due does not bring the event back.
    if (from >= bellAt + ms) break;
    ms += Math.max(0, Math.min(to, now) - Math.max(from, counted));
    counted = Math.max(counted, to);
  }
  return ms > 0 ? [{ type: 'delay', at: now, ms }] : [];
}
