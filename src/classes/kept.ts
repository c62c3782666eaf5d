// What follows a member from device to device, such as their work in the workshop.
//
// Each device writes a copy of its own, and names the other copies that went into it. Only those are
// dropped. So two devices that wrote at once leave two copies, and whichever reads next merges them.
import type { Level } from '../match/log.ts';

export interface Stamp {
  /** A random id. */
  readonly device: string;
  /** Grows with each change on that device, so that a late request undoes no later one. */
  readonly count: number;
}

export interface Copy extends Stamp {
  /** Left out for a reader who has this copy already. */
  readonly value?: unknown;
}

/** From the member's own device, so it is shown to the teacher and never counted in a mark. */
export interface Progress {
  /** The games that the coach has priced. */
  readonly reviewed: number;
  /** The mean of the latest of those. */
  readonly shotsLost: number | null;
  readonly levels: readonly {
    readonly level: Level;
    readonly won: number;
    readonly lost: number;
  }[];
}

export interface NewCopy extends Stamp {
  readonly name: string;
  readonly replaces: readonly Stamp[];
  readonly value: unknown;
  readonly progress?: Progress | undefined;
}

export function covers(stamps: readonly Stamp[], { device, count }: Stamp): boolean {
  return stamps.some((stamp) => stamp.device === device && stamp.count >= count);
}

/** What a device holds once it has read the copies. Undefined if none of them is news. */
export function merged<T>(
  own: T,
  copies: readonly Copy[],
  merge: (mine: T, theirs: T) => T,
): T | undefined {
  const news = copies.flatMap((copy) => ('value' in copy ? [copy.value as T] : []));
  if (news.length === 0) return undefined;
  // If all that this device knew has been replaced, the news holds it already.
  const values = news.length === copies.length ? news : [own, ...news];
  return values.reduce((mine, theirs) => merge(mine, theirs));
}
