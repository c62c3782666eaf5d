import pg from 'pg';

// One of them listens for news.
const POOL_SIZE = 9;
const SILENCE_MS = 5000;

// Poolers refuse settings that come with the login. The database gives up before we do, so that
// silence always means a lost connection.
const TIMEOUTS = `
  set statement_timeout = ${SILENCE_MS - 1000};
  set idle_in_transaction_session_timeout = ${SILENCE_MS};
  set lock_timeout = 100`;

// Each statement is planned once, perhaps while its tables are still tiny, so it must be made to
// find its rows by their keys. A scan that cannot be avoided then looks dear enough to compile.
const PLANNING = `
  set plan_cache_mode = force_generic_plan;
  set enable_seqscan = off;
  set enable_mergejoin = off;
  set jit = off`;

const LOCK_NOT_AVAILABLE = '55P03';
const DEADLOCK_DETECTED = '40P01';
const READ_ONLY_TRANSACTION = '25006';

export function isLocked(error: unknown): boolean {
  const { code } = error as pg.DatabaseError;
  return code === LOCK_NOT_AVAILABLE || code === DEADLOCK_DETECTED;
}

/** A connection on loan. */
export interface Connection {
  readonly client: pg.PoolClient;
  query<Row extends pg.QueryResultRow>(query: pg.QueryConfig): Promise<pg.QueryResult<Row>>;
  release(): void;
}

/** Lends connections, and takes one back only if it is known to be outside any transaction. */
export class PostgresPool {
  readonly #pool: pg.Pool;
  readonly #clients = new Set<pg.PoolClient>();

  constructor(config: pg.PoolConfig) {
    this.#pool = new pg.Pool({
      ...config,
      max: POOL_SIZE,
      query_timeout: SILENCE_MS,
      onConnect: (client) => client.query(`${TIMEOUTS}; ${PLANNING}`),
    });
    // A broken connection also fails its query, which is where it is reported.
    this.#pool.on('error', () => {});
    this.#pool.on('connect', (client) => this.#clients.add(client.on('error', () => {})));
    this.#pool.on('remove', (client) => this.#clients.delete(client));
  }

  async connect(): Promise<Connection> {
    const client = await this.#pool.connect();
    if (client.connection.stream.destroyed) {
      // It was cut a moment ago, and the pool has not yet heard.
      client.release(true);
      return this.connect();
    }
    let failure: unknown;
    return {
      client,
      query: async (query) => {
        if (failure) throw failure;
        try {
          return await client.query(query);
        } catch (error) {
          if (!isLocked(error)) failure = error;
          if (suggestsFailover(error)) this.#cutAll();
          throw error;
        }
      },
      release: () => client.release(Boolean(failure) || client.getTransactionStatus() !== 'I'),
    };
  }

  async query<Row extends pg.QueryResultRow>(query: pg.QueryConfig): Promise<pg.QueryResult<Row>> {
    const connection = await this.connect();
    return connection.query<Row>(query).finally(connection.release);
  }

  async end(): Promise<void> {
    await this.#pool.end();
    // A silent connection would never acknowledge the goodbye.
    this.#cutAll();
  }

  #cutAll(): void {
    for (const client of this.#clients) client.connection.stream.destroy();
  }
}

/** The other connections then lead to the same place, and each would take as long to find out. */
function suggestsFailover(error: unknown): boolean {
  const { code, message } = error as pg.DatabaseError;
  return code === READ_ONLY_TRANSACTION || message === 'Query read timeout';
}
