// What goes into the store and comes out of it.
import type { Delay } from '../../match/clock.ts';

export type LogKind = 'match' | 'tournament' | 'class';

/** The type of the entry that says that earlier records of its log have had a name replaced. */
export const REWRITTEN = 'rewritten';

/** Runs a query, waiting out locks. It rejects with `StoreUnavailable` if the database fails. */
export type Run = <T>(query: { execute(): Promise<T> }) => Promise<T>;

export interface LogRef {
  readonly kind: LogKind;
  readonly id: string;
}

/** What a server must be able to find without reading a log. Both follow from the log. */
export interface Schedule {
  /** When a server should look at it unasked: for a clock, or a turn that may have been dropped. */
  readonly dueAt: number | null;
  readonly endedAt: number | null;
}

export interface NewLog extends LogRef {
  readonly setup: unknown;
  readonly schedule: Schedule;
  /** The tournament or class that it belongs to, and is deleted with. */
  readonly parent?: string | undefined;
}

export interface Append {
  readonly id: string;
  /** How many entries the writer has seen. */
  readonly after: number;
  readonly entries: readonly unknown[];
  /** Left out if it has not changed. */
  readonly schedule?: Schedule | undefined;
}

/** Lets a token find a log. Whether it may act there is for the log to say. */
export interface TokenLink {
  readonly hash: string;
  readonly id: string;
}

/** Writes that happen together or not at all. */
export interface Change {
  readonly append?: Append | undefined;
  readonly open?: readonly NewLog[] | undefined;
  readonly tokens?: readonly TokenLink[] | undefined;
}

export interface StoredLog {
  readonly setup: unknown;
  readonly entries: unknown[];
}

export interface TokensLog extends LogRef {
  readonly ended: boolean;
}

export interface DueLog extends LogRef {
  readonly dueAt: number;
}

export interface RoomGameKey {
  readonly room: string;
  readonly dialect: string;
}

export interface StoredRoomGame {
  /** Counts writes, from 1. */
  readonly revision: number;
  readonly document: unknown;
}

export interface Beat {
  readonly server: string;
  readonly beatAt: number;
  readonly restartedAt: number;
  readonly delays: readonly Delay[];
  /** The last beat of a server stays, to tell the next one what time it was. */
  readonly stopped: boolean;
}

/** `'unknown'` follows a lost connection, during which any log may have changed. */
export type ChangeListener = (ids: readonly string[] | 'unknown') => void;

export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';

  constructor(cause: unknown) {
    super('The database is not available', { cause });
  }
}

export function unavailable(cause: unknown): never {
  throw new StoreUnavailable(cause);
}
