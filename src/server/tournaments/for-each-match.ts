import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import { DamagedLog } from '../ledger/ledger.ts';
import { inChunks } from '../store/tables.ts';

const AT_ONCE = 100;

/** Does a task for thousands of matches, letting other requests in and passing over damaged ones. */
export async function forEachMatch(
  ids: readonly string[],
  log: Logger,
  task: (id: string) => Promise<unknown>,
): Promise<void> {
  const skipIfDamaged = (err: unknown): void => {
    if (!(err instanceof DamagedLog)) throw err;
    log.error({ err }, "A tournament's match was skipped");
  };
  for (const chunk of inChunks(ids, AT_ONCE)) {
    await Promise.all(chunk.map((id) => task(id).catch(skipIfDamaged)));
    await nextTurn();
  }
}
