import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { ErasureListener } from './erasure.ts';
import { type Connection, isLocked, type PostgresPool } from './postgres-pool.ts';
import type { ChangeListener } from './records.ts';
import { type Database, inChunks } from './tables.ts';

export const CHANNEL = 'regatta';
// A payload must stay under 8,000 bytes.
const IDS_PER_NOTICE = 200;
/** Stands in a notice's place for the sender, if its logs were deleted or rewritten. */
const ERASED = 'erased';
const CHECK_EVERY_MS = 500;
const TRIES_TO_HEAR = 20;

/** Carries the ids of changed logs between servers, by LISTEN and NOTIFY. */
export class PostgresNews {
  readonly #pool: PostgresPool;
  readonly #listeners: ChangeListener[] = [];
  readonly #erasureListeners: ErasureListener[] = [];
  #sender = randomUUID();
  #hasHeard = false;
  #connection: Connection | undefined;
  #timer: NodeJS.Timeout | undefined;
  #checking: Promise<void> | undefined;

  constructor(pool: PostgresPool) {
    this.#pool = pool;
  }

  onChange(listener: ChangeListener): void {
    this.#listeners.push(listener);
  }

  onErased(listener: ErasureListener): void {
    this.#erasureListeners.push(listener);
  }

  async announceErased(transaction: Database, ids: readonly string[]): Promise<void> {
    for (const chunk of inChunks(ids, IDS_PER_NOTICE)) {
      await sql`select pg_notify(${CHANNEL}, ${[ERASED, ...chunk].join(' ')})`.execute(transaction);
    }
  }

  /** Runs a write that must send the notices it is given. A server ignores its own. */
  async announcing<T>(
    ids: readonly string[],
    write: (notices: string[]) => Promise<T>,
  ): Promise<T> {
    try {
      return await write(
        [...inChunks(ids, IDS_PER_NOTICE)].map((chunk) => [this.#sender, ...chunk].join(' ')),
      );
    } catch (error) {
      if (isLocked(error)) throw error;
      // A write that got no answer may have been committed, or may yet be, so it is news here too.
      this.#sender = randomUUID();
      this.#tell(ids);
      throw error;
    }
  }

  async listen(): Promise<void> {
    const connection = await this.#connect();
    await this.#pool.query({ text: `notify ${CHANNEL}` });
    for (let tries = 0; !this.#hasHeard; tries++) {
      if (tries === TRIES_TO_HEAR) {
        throw new Error('LISTEN hears nothing, so put its pooler in session mode');
      }
      await connection.query({ text: 'select pg_sleep(0.01)' });
    }
    this.#timer = setInterval(() => {
      this.#checking ??= this.#check().finally(() => {
        this.#checking = undefined;
      });
    }, CHECK_EVERY_MS);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#checking;
    this.#disconnect();
  }

  /** A connection that only listens can die in silence, so it is asked a question now and then. */
  async #check(): Promise<void> {
    try {
      if (this.#connection) await this.#connection.query({ text: 'select' });
      else await this.#connect().then(() => this.#tell('unknown'));
    } catch {
      this.#disconnect();
    }
  }

  async #connect(): Promise<Connection> {
    const connection = await this.#pool.connect();
    this.#connection = connection;
    connection.client.on('notification', ({ payload = '' }) => {
      this.#hasHeard = true;
      const [sender, ...ids] = payload.split(' ');
      if (sender === ERASED) for (const listener of this.#erasureListeners) listener(ids);
      else if (sender !== this.#sender) this.#tell(ids);
    });
    await connection.query({ text: `listen ${CHANNEL}` });
    return connection;
  }

  #disconnect(): void {
    this.#connection?.client.release(true);
    this.#connection = undefined;
  }

  #tell(ids: readonly string[] | 'unknown'): void {
    for (const listener of this.#listeners) listener(ids);
  }
}
