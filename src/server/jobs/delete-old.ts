import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Store } from '../store/store.ts';
import { now } from '../time.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const LOGS_AT_ONCE = 100;

export interface Retention {
  /** Finished matches and tournaments are deleted after this many days. */
  readonly keepDays?: number | undefined;
  /** Unfinished ones, and rooms, are deleted once nobody has touched them for this many days. */
  readonly abandonDays?: number | undefined;
}

/** Hourly, unless things are kept for less than that. */
export function deleteEveryMs({ keepDays = 1, abandonDays = 1 }: Retention): number {
  return Math.max(1000, Math.min(1 / 24, keepDays, abandonDays) * DAY_MS);
}

export async function deleteOld(
  store: Store,
  { keepDays, abandonDays }: Retention,
  stopping: AbortSignal,
): Promise<void> {
  const daysAgo = (days: number): number => Math.floor(now() - days * DAY_MS);
  if (keepDays !== undefined) {
    while (!stopping.aborted && (await store.deleteEnded(daysAgo(keepDays))) > 0);
  }
  if (abandonDays !== undefined) await deleteAbandoned(store, daysAgo(abandonDays), stopping);
}

async function deleteAbandoned(
  { inventory, erasure }: Store,
  before: number,
  stopping: AbortSignal,
): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined && !stopping.aborted; ) {
    const ids: string[] = await inventory.unfinished(after, LOGS_AT_ONCE);
    const abandoned: string[] = [];
    for (const id of ids) {
      if (((await inventory.touchedAt(id)) ?? before) < before) abandoned.push(id);
    }
    await erasure.deleteLogs(abandoned);
    await nextTurn();
    after = ids.at(-1);
  }
  for (const [room, touchedAt] of await inventory.rooms()) {
    if (stopping.aborted || touchedAt >= before) continue;
    await erasure.deleteRoom(room);
    await nextTurn();
  }
}
