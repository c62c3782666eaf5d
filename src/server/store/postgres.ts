import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Backend } from './backend.ts';
import { migrate } from './migrations.ts';
import type { ToJson } from './names.ts';
import { PostgresNews } from './postgres-news.ts';
import { isLocked, PostgresPool } from './postgres-pool.ts';
import { waysToConnect } from './postgres-tls.ts';
import { postgresWriter } from './postgres-write.ts';
import type { Database, Tables } from './tables.ts';

const NOT_IN_PG_HBA = '28000';
const CONNECT_TIMEOUT_MS = 3000;
// A statement with more parameters holds a list, and so comes in too many forms to keep.
const MAX_PREPARED_PARAMETERS = 10;

export async function openPostgres(url: string): Promise<Backend> {
  const { config, toJson } = await migrateByFirstWay(waysToConnect(url));
  const pool = new PostgresPool(config);
  const news = new PostgresNews(pool);
  const close = async (): Promise<void> => {
    await news.close();
    await pool.end();
  };
  try {
    await news.listen();
    return {
      database: databaseOn(pool),
      locks: 'rows',
      write: postgresWriter(pool, news, toJson),
      isLocked,
      toJson,
      onChange: (listener) => news.onChange(listener),
      announceErased: (transaction, ids) => news.announceErased(transaction, ids),
      onErased: (listener) => news.onErased(listener),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function migrateByFirstWay([way, ...others]: pg.PoolConfig[]): Promise<{
  config: pg.PoolConfig;
  toJson: ToJson;
}> {
  const config = configOf(way!);
  try {
    return { config, toJson: await migrateAlone(config) };
  } catch (error) {
    const { code, message } = error as pg.DatabaseError;
    const refusesTls = code === NOT_IN_PG_HBA || message.includes('does not support SSL');
    if (!refusesTls || others.length === 0) throw error;
    return migrateByFirstWay(others);
  }
}

function configOf(way: pg.PoolConfig): pg.PoolConfig {
  const types = new pg.TypeOverrides();
  // The only bigints are times in milliseconds, which a number holds exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    ...way,
    application_name: 'regatta',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    types,
  };
}

/** A migration may take long, and wait for another server's, so it is spared the pool's limits. */
async function migrateAlone(config: pg.PoolConfig): Promise<ToJson> {
  const pool = new pg.Pool({ ...config, max: 1 });
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const database = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    const { rows } = await pool.query('show server_encoding');
    const toJson = rows[0].server_encoding === 'UTF8' ? JSON.stringify : toAsciiJson;
    await migrate(database, 'postgres', toJson);
    return toJson;
  } finally {
    await pool.end();
  }
}

/** The query builder, with each statement prepared once on each connection. */
function databaseOn(pool: PostgresPool): Database {
  const names = new Map<string, string>();
  const nameOf = (text: string): string => {
    if (!names.has(text)) names.set(text, `s${names.size}`);
    return names.get(text)!;
  };
  const connect = async (): Promise<PostgresPoolClient> => {
    const connection = await pool.connect();
    const query = (text: string, values: unknown[]): Promise<pg.QueryResult> => {
      const reused = values.length > 0 && values.length <= MAX_PREPARED_PARAMETERS;
      return connection.query({ text, values, ...(reused && { name: nameOf(text) }) });
    };
    // Kysely's type also takes a cursor, which only streaming uses.
    return { query: query as unknown as PostgresPoolClient['query'], release: connection.release };
  };
  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
}

/** Every encoding holds ASCII, and JSON can spell any name in it. */
function toAsciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
