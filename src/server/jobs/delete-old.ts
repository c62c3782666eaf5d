import { setImmediate as nextTurn } from 'node:timers/promises';
import type { LogRef, Store } from '../store/store.ts';
import { now } from '../time.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const LOGS_AT_ONCE = 100;
/** A class lives through its holidays, however soon other things count as abandoned. */
const CLASS_LIVES_MS = 180 * DAY_MS;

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
  await store.codes.deleteExpired(now());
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
    const logs: LogRef[] = await inventory.unfinished(after, LOGS_AT_ONCE);
    const abandoned: string[] = [];
    for (const { kind, id } of logs) {
      const limit = kind === 'class' ? Math.min(before, now() - CLASS_LIVES_MS) : before;
      if (((await inventory.touchedAt(id)) ?? limit) < limit) abandoned.push(id);
    }
    await erasure.deleteLogs(abandoned);
    await nextTurn();
    after = logs.at(-1)?.id;
  }
  for (const [room, touchedAt] of await inventory.rooms()) {
    if (stopping.aborted || touchedAt >= before) continue;
    await erasure.deleteRoom(room);
    await nextTurn();
  }
}
