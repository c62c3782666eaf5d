import type { Change, ChangeListener } from './records.ts';
import type { Database } from './tables.ts';

/** What differs between the databases, once one is open. Nothing here waits long for a lock. */
export interface Backend {
  readonly database: Database;
  /** How much a writer's lock keeps from other writers. */
  readonly locks: 'rows' | 'database';
  /** Writes a group in one transaction, and says which of its changes won their append. */
  write(changes: readonly Change[]): Promise<boolean[]>;
  /** Whether an error means that a lock was in the way, and that nothing was written. */
  isLocked(error: unknown): boolean;
  /** JSON that this database can hold. */
  toJson(value: unknown): string;
  onChange?(listener: ChangeListener): void;
  /** Tells the other servers, once the transaction commits, of logs deleted or rewritten. */
  announceErased?(transaction: Database, ids: readonly string[]): Promise<void>;
  onErased?(listener: (ids: readonly string[]) => void): void;
  /** Drops the copies of what was erased that are not the database's own to drop in time. */
  scrub?(): Promise<unknown>;
  close(): Promise<void>;
}
