import type { Change, ChangeListener } from './records.ts';
import type { Database } from './tables.ts';

/** What a backend can tell with no query. */
export interface Memory {
  /** True if a log has this revision and no later one. False if in any doubt. */
  endsAt(id: string, revision: number): boolean;
  /** Stays the same only while no token has gained or lost a log. Undefined if in any doubt. */
  tokensVersion(): number | undefined;
}

/** What differs between the databases, once one is open. Nothing here waits long for a lock. */
export interface Backend {
  readonly database: Database;
  /** How much a writer's lock keeps from other writers. */
  readonly locks: 'rows' | 'database';
  /** Writes a group in one transaction, and says which of its changes won their append. */
  write(changes: readonly Change[]): Promise<boolean[]>;
  readonly memory?: Memory;
  /** Whether an error means that a lock was in the way, and that nothing was written. */
  isLocked(error: unknown): boolean;
  /** JSON that this database can hold. */
  toJson(value: unknown): string;
  onChange?(listener: ChangeListener): void;
  /** Hears of the logs that a transaction deletes or rewrites, and tells any other servers once it commits. */
  announceErased?(transaction: Database, ids: readonly string[]): Promise<void>;
  onErased?(listener: (ids: readonly string[]) => void): void;
  /** Frees enough of a full disk to erase something, which is itself a write. */
  makeRoom?(): void;
  /** Drops the copies of what was erased that the database would keep. False if a reader holds them. */
  scrub?(): Promise<boolean>;
  close(): Promise<void>;
}
