import { accessSync, constants, existsSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect } from 'kysely';
import { LRUCache } from 'lru-cache';
import { migrate } from './migrations.ts';
import type { Backend } from './sql-store.ts';
import type { Tables } from './tables.ts';

/** A server creates the file and is the only one on it. A visitor needs it to exist. */
export type Role = 'server' | 'visitor';

const MAX_PREPARED_TEXT = 200_000;

export async function openSqlite(file: string, role: Role): Promise<Backend> {
  if (role === 'visitor') requireFile(file);
  if (!existsSync(dirname(file))) throw new Error('its folder does not exist');
  accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  const sqlite = new Sqlite(file);
  const dialect = new SqliteDialect({ database: reusingStatements(sqlite) });
  const database = new Kysely<Tables>({ dialect });
  let lock: Sqlite.Database | undefined;
  const close = async (): Promise<void> => {
    await database.destroy();
    sqlite.close();
    lock?.close();
  };
  try {
    requireOwn(sqlite);
    if (role === 'server' && !sqlite.memory) lock = lockFor(file);
    // A move dirties one page of its own, so small pages mean less to write. Only a new file listens.
    sqlite.pragma('page_size = 1024');
    sqlite.pragma('journal_mode = WAL');
    sqlite.pragma('wal_autocheckpoint = 4000');
    sqlite.pragma('temp_store = MEMORY');
    // A reopened WAL file falls back to NORMAL, which can lose the last commits in a power cut.
    sqlite.pragma('synchronous = FULL');
    await migrate(database, 'sqlite');
    // With the lock held, any beat on file is a dead server's.
    if (role === 'server') await database.deleteFrom('beats').execute();
    return { database, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Kysely prepares each statement afresh, which costs as much as running it. */
function reusingStatements(sqlite: Sqlite.Database): SqliteDatabase {
  const statements = new LRUCache<string, Sqlite.Statement>({
    maxSize: MAX_PREPARED_TEXT,
    sizeCalculation: (_statement, text) => text.length,
    memoMethod: (text) => sqlite.prepare(text),
  });
  return { prepare: (text) => statements.memo(text), close: () => sqlite.close() };
}

/** Copies a database that may be in use. The copy appears whole or not at all. */
export function backUpSqlite(file: string, target: string): void {
  requireFile(file);
  const sqlite = new Sqlite(file, { readonly: true });
  const unfinished = `${target}.${process.pid}.part`;
  try {
    requireOwn(sqlite);
    // One read transaction: SQLite's page-by-page backup would start again at every commit.
    sqlite.prepare('vacuum into ?').run(unfinished);
    renameSync(unfinished, target);
  } finally {
    sqlite.close();
    rmSync(unfinished, { force: true });
  }
}

function requireFile(file: string): void {
  if (!existsSync(file)) throw new Error('there is no such file');
}

function requireOwn(sqlite: Sqlite.Database): void {
  const tables = sqlite
    .prepare("select name from sqlite_master where type = 'table'")
    .pluck()
    .all();
  if (tables.length > 0 && !['migrations', 'logs'].every((table) => tables.includes(table))) {
    throw new Error("it holds another program's data");
  }
}

/** A file lock that the system drops when the process dies, and that readers of the data never meet. */
function lockFor(file: string): Sqlite.Database {
  const lock = new Sqlite(`${realpathSync(file)}-lock`, { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    const taken = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY';
    throw taken ? new Error('another Regatta server is using it') : error;
  }
}
