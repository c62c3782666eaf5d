import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import pg from 'pg';
import type { ChangeListener } from './store.ts';
import { type Database, inChunks } from './tables.ts';

const CHANNEL = 'regatta';
// A payload must stay under 8,000 bytes.
const IDS_PER_NOTICE = 200;
const CHECK_EVERY_MS = 500;

/** Carries the ids of changed logs between servers, by LISTEN and NOTIFY. */
export class PostgresNews {
  readonly #config: pg.ClientConfig;
  readonly #sender = randomUUID();
  readonly #listeners: ChangeListener[] = [];
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #checking: Promise<void> | undefined;

  constructor(config: pg.ClientConfig) {
    this.#config = config;
  }

  onChange(listener: ChangeListener): void {
    this.#listeners.push(listener);
  }

  async announce(transaction: Database, ids: readonly string[]): Promise<void> {
    for (const chunk of inChunks(ids, IDS_PER_NOTICE)) {
      const payload = [this.#sender, ...chunk].join(' ');
      await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(transaction);
    }
  }

  async listen(): Promise<void> {
    await this.#connect();
    this.#timer = setInterval(() => {
      this.#checking ??= this.#check().finally(() => {
        this.#checking = undefined;
      });
    }, CHECK_EVERY_MS);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#checking;
    await this.#client?.end();
  }

  /** A connection that only listens can die in silence, so it is asked a question now and then. */
  async #check(): Promise<void> {
    try {
      if (this.#client) await this.#client.query('select');
      else await this.#connect().then(() => this.#tell('unknown'));
    } catch {
      void this.#client?.end();
      this.#client = undefined;
    }
  }

  async #connect(): Promise<void> {
    const client = new pg.Client(this.#config);
    this.#client = client;
    // The next check finds the connection broken and replaces it.
    client.on('error', () => {});
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...ids] = payload.split(' ');
      if (sender !== this.#sender) this.#tell(ids);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
  }

  #tell(ids: readonly string[] | 'unknown'): void {
    for (const listener of this.#listeners) listener(ids);
  }
}
