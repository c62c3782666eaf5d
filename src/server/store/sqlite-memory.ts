import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import { thisTurn } from '../loop-turn.ts';
import type { Memory } from './backend.ts';

const MOST_LOGS = 20_000;

/**
 * What this connection knows from its own writes, such as where a log ends. That holds until
 * another program writes to the file, which is much quicker to ask than the question itself.
 */
export class SqliteMemory implements Memory {
  readonly #ends = new Map<string, number>();
  readonly #askEnd: StatementSyncInstance;
  /** Its answer changes with every commit of another connection. */
  readonly #askVersion: StatementSyncInstance;
  #version: number | undefined;
  #isVerified = false;
  #tokensVersion = 0;

  constructor(sqlite: DatabaseSyncInstance) {
    this.#askEnd = sqlite.prepare(`
      select coalesce(
        (select max(revision) from journal where log_id = id),
        (select max(revision) from entries where log_id = id), 0) as revision
      from logs where id = ?`);
    this.#askVersion = sqlite.prepare('pragma data_version');
  }

  endsAt(id: string, revision: number): boolean {
    return this.#ends.has(id) && this.#verifyOnceATurn() && this.#ends.get(id) === revision;
  }

  tokensVersion(): number | undefined {
    return this.#verifyOnceATurn() ? this.#tokensVersion : undefined;
  }

  verify(): void {
    const version = this.#askVersion.get().data_version;
    if (version !== this.#version) this.forgetAll();
    this.#version = version;
  }

  /** For a writer that holds the lock and has called `verify`. Undefined if there is no such log. */
  endOf(id: string): number | undefined {
    return this.#ends.get(id) ?? this.#askEnd.get(id)?.revision;
  }

  noteEnd(id: string, revision: number): void {
    if (this.#ends.size >= MOST_LOGS) this.#ends.clear();
    this.#ends.set(id, revision);
  }

  noteTokens(): void {
    this.#tokensVersion++;
  }

  forgetAll(): void {
    this.#ends.clear();
    this.noteTokens();
  }

  forget(ids: readonly string[]): void {
    for (const id of ids) this.#ends.delete(id);
    this.noteTokens();
  }

  /** So a read may miss another program's write until the event loop's next turn. A write never does. */
  #verifyOnceATurn(): boolean {
    if (this.#isVerified) return true;
    try {
      this.verify();
    } catch {
      // The query that follows waits out a lock, or reports the fault.
      return false;
    }
    this.#isVerified = true;
    void thisTurn().decided.then(() => {
      this.#isVerified = false;
    });
    return true;
  }
}
