import type { Delay } from '../../match/clock.ts';
import { now } from '../time.ts';

/** A shorter wait is part of any move, like the network's. */
export const NOTICEABLE_MS = 250;
/** A client that is answered 503 is asked to wait this long. */
const RETRY_AFTER_MS = 1000;
const MOST_KEPT = 100;

/** The latest spans of time in which a server kept people waiting, which clocks leave out. */
export class Delays {
  readonly #underWay = new Set<Omit<Delay, 'to'>>();
  #past: readonly Delay[] = [];

  /** Counts the time that some work takes if it is slow, or fails. With no log it delays them all. */
  async during<T>(work: Promise<T>, log?: string, from = now()): Promise<T> {
    const begun = log === undefined ? { from } : { from, log };
    this.#underWay.add(begun);
    try {
      const result = await work;
      if (now() - from > NOTICEABLE_MS) this.add([{ ...begun, to: now() }]);
      return result;
    } catch (error) {
      this.add([{ ...begun, to: now() + RETRY_AFTER_MS }]);
      throw error;
    } finally {
      this.#underWay.delete(begun);
    }
  }

  add(delays: readonly Delay[]): void {
    if (delays.length > 0) this.#past = bounded(joined([...this.#past, ...delays]));
  }

  /** All of them, with those still under way and any others given, in order of their ends. */
  list(others: readonly Delay[] = []): readonly Delay[] {
    const to = now();
    const open = [...others];
    // They are in order of starting, so the first young one ends the search.
    for (const begun of this.#underWay) {
      if (to - begun.from <= NOTICEABLE_MS) break;
      open.push({ ...begun, to });
      if (begun.log === undefined) break;
    }
    return open.length === 0 ? this.#past : [...this.#past, ...open].sort(byEnd);
  }
}

/** Makes one of the delays that overlap and concern the same logs. */
function joined(delays: Delay[]): Delay[] {
  const apart: Delay[] = [];
  const latest = new Map<string | undefined, Delay>();
  for (const delay of delays.sort((a, b) => a.from - b.from)) {
    const before = latest.get(delay.log);
    const overlaps = before && delay.from <= before.to;
    if (before && !overlaps) apart.push(before);
    latest.set(delay.log, overlaps ? { ...before, to: Math.max(before.to, delay.to) } : delay);
  }
  return [...apart, ...latest.values()].sort(byEnd);
}

/** The oldest become one long delay. That is generous to an old clock, where forgetting would charge it. */
function bounded(delays: Delay[]): Delay[] {
  if (delays.length <= MOST_KEPT) return delays;
  const oldest = delays.splice(0, delays.length - MOST_KEPT + 1);
  const from = oldest.reduce((least, delay) => Math.min(least, delay.from), Infinity);
  // Marked, since a timed event's bell counts only exact delays.
  const merged = { from, to: oldest.at(-1)!.to, merged: true };
  return [merged, ...delays];
}

function byEnd(a: Delay, b: Delay): number {
  return a.to - b.to;
}
