import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { migrate } from './migrations.ts';
import { PostgresNews } from './postgres-news.ts';
import type { Backend } from './sql-store.ts';
import type { Tables } from './tables.ts';

const POOL_SIZE = 8;
const CONNECT_TIMEOUT_MS = 3000;
const QUERY_TIMEOUT_MS = 10_000;

export async function openPostgres(url: string): Promise<Backend> {
  const types = new pg.TypeOverrides();
  // The only bigints are times in milliseconds, which a number holds exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config: pg.ClientConfig = {
    connectionString: url,
    application_name: 'regatta',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // The database gives up first where it can, which leaves the connection fit to roll back.
    statement_timeout: QUERY_TIMEOUT_MS / 2,
    query_timeout: QUERY_TIMEOUT_MS,
    // A server that hangs in mid-transaction must not hold the others' matches.
    idle_in_transaction_session_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
    types,
  };
  const pool = new pg.Pool({ ...config, max: POOL_SIZE });
  // A broken connection also fails its query, which is where it is reported; the pool replaces it.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  const database = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const news = new PostgresNews(config);
  const close = async (): Promise<void> => {
    await news.close();
    await database.destroy();
  };
  try {
    await migrate(database, 'postgres');
    await news.listen();
  } catch (error) {
    await close();
    throw error;
  }
  return {
    database,
    announce: (transaction, ids) => news.announce(transaction, ids),
    onChange: (listener) => news.onChange(listener),
    close,
  };
}
