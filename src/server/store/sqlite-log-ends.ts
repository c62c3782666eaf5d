import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import { LRUCache } from 'lru-cache';
import type { Change } from './records.ts';

const MOST_KEPT = 10_000;

/**
 * Where the logs end that this connection has written. Most reads only ask whether a log has grown.
 * It cannot have, unless another program has written to the file, and that is much quicker to ask.
 */
export class LogEnds {
  readonly #revisions = new LRUCache<string, number>({ max: MOST_KEPT });
  /** Its answer changes with every commit of another connection. */
  readonly #askVersion: StatementSyncInstance;
  #version: number;

  constructor(sqlite: DatabaseSyncInstance) {
    this.#askVersion = sqlite.prepare('pragma data_version');
    this.#version = this.#askVersion.get().data_version;
  }

  /** For a change that has just been committed. */
  note({ append, open = [] }: Change): void {
    if (append) this.#revisions.set(append.id, append.after + append.entries.length);
    for (const { id } of open) this.#revisions.set(id, 0);
  }

  forget(ids: readonly string[]): void {
    for (const id of ids) this.#revisions.delete(id);
  }

  /** False if in any doubt. */
  isAt(id: string, revision: number): boolean {
    if (this.#revisions.get(id) !== revision) return false;
    try {
      const version = this.#askVersion.get().data_version;
      if (version === this.#version) return true;
      this.#revisions.clear();
      this.#version = version;
    } catch {
      // The query that follows waits out a lock, or reports the fault.
    }
    return false;
  }
}
