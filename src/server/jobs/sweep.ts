import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { type DueLog, type LogKind, type Store, StoreUnavailable } from '../store/store.ts';
import { inChunks } from '../store/tables.ts';
import { now } from '../time.ts';

export const SWEEP_EVERY_MS = 200;
const AT_ONCE = 100;
/** A visit that takes longer is probably waiting for a lock, and is left to finish by itself. */
const PATIENCE_MS = 200;
const REST_AFTER_FAULT_MS = 60_000;

/** Does whatever a due log needs, and says when to look again if its schedule stays the same. */
export type Attend = (id: string) => Promise<number>;

/**
 * Finds work in the database, not in memory: clocks that ran out, and turns or pairings that a
 * stopped server left undone. Every server sweeps; the key (log, revision) lets one of them win.
 */
export class Sweep {
  readonly #store: Store;
  readonly #log: Logger;
  readonly #attend: Record<LogKind, Attend>;
  readonly #visits = new Map<string, Promise<void>>();
  #resting = new Map<string, number>();

  constructor(store: Store, log: Logger, attend: Record<LogKind, Attend>) {
    this.#store = store;
    this.#log = log;
    this.#attend = attend;
  }

  async run(stopping: AbortSignal): Promise<void> {
    const time = now();
    const due = await this.#store.dueLogs(time);
    this.#resting = new Map(due.map(keyOf).map((key) => [key, this.#resting.get(key) ?? 0]));
    const awake = due.filter((log) => this.#resting.get(keyOf(log))! <= time);
    for (const logs of inChunks(awake, AT_ONCE)) {
      if (stopping.aborted) return;
      const visits = logs.filter(({ id }) => !this.#visits.has(id)).map((log) => this.#start(log));
      await Promise.race([Promise.all(visits), sleep(PATIENCE_MS, undefined, { ref: false })]);
    }
    await this.#store.erasure.scrubIfLingering();
  }

  async idle(): Promise<void> {
    await Promise.all(this.#visits.values());
  }

  #start(log: DueLog): Promise<void> {
    const visit = this.#visit(log).finally(() => this.#visits.delete(log.id));
    this.#visits.set(log.id, visit);
    return visit;
  }

  async #visit(log: DueLog): Promise<void> {
    try {
      this.#resting.set(keyOf(log), await this.#attend[log.kind](log.id));
    } catch (err) {
      // The log stays due, and the heartbeat reports an outage.
      if (err instanceof StoreUnavailable) return;
      this.#log.error({ err, [log.kind]: log.id }, `A ${log.kind} could not be attended to`);
      this.#resting.set(keyOf(log), now() + REST_AFTER_FAULT_MS);
    }
  }
}

function keyOf({ id, dueAt }: DueLog): string {
  return `${id} ${dueAt}`;
}
