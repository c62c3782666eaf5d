import {
  accessSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Backend } from './backend.ts';
import { migrate } from './migrations.ts';
import { tendSpareRoom } from './spare-room.ts';
import { SqliteMemory } from './sqlite-memory.ts';
import { sqliteWriter } from './sqlite-write.ts';
import type { Tables } from './tables.ts';

/** A server creates the file and is the only one on it. A visitor needs it to exist. */
export type Role = 'server' | 'visitor';

const WAIT_AT_OPENING_MS = 5000;
const WAL_BYTES = 4000 * 1024;
const AUTO_VACUUM_FULL = 1;
const MAX_PREPARED_TEXT = 200_000;
/**
 * A server's journal is short enough to scan at a read, and to file without keeping a move waiting long.
 * A visitor files at once, since the server beside it may be of a release that reads no journal.
 */
const JOURNAL_ROWS: Record<Role, number> = { server: 1000, visitor: 1 };

export async function openSqlite(file: string, role: Role): Promise<Backend> {
  if (role === 'visitor') requireFile(file);
  if (!existsSync(dirname(file))) throw new Error('its folder does not exist');
  accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  if (file !== ':memory:' && !existsSync(file)) createPrivately(file);
  const sqlite = new DatabaseSync(file, { timeout: WAIT_AT_OPENING_MS });
  const dialect = new SqliteDialect({ database: reusingStatements(sqlite) });
  const database = new Kysely<Tables>({ dialect });
  let lock: DatabaseSyncInstance | undefined;
  const close = async (): Promise<void> => {
    await database.destroy();
    if (sqlite.isOpen) sqlite.close();
    lock?.close();
  };
  try {
    const makeRoom = (): void => {
      if (sqlite.location()) tendSpareRoom(file);
    };
    // Even reading needs room, for the WAL's index.
    if (existsSync(`${file}-spare`)) makeRoom();
    requireOwn(sqlite);
    makeRoom();
    if (role === 'server' && sqlite.location()) lock = lockFor(file);
    sqlite.exec('pragma journal_mode = WAL');
    const { page_size } = sqlite.prepare('pragma page_size').get();
    sqlite.exec(`pragma wal_autocheckpoint = ${WAL_BYTES / page_size}`);
    // A reopened WAL file falls back to NORMAL, which can lose the last commits in a power cut.
    sqlite.exec('pragma synchronous = FULL');
    // On macOS a plain sync leaves the data in the drive's cache.
    sqlite.exec('pragma fullfsync = on');
    // What is deleted is overwritten, so that a removed name does not linger in the file.
    sqlite.exec('pragma secure_delete = on');
    await migrate(database, 'sqlite', JSON.stringify);
    if (role === 'server') shrinkOnDeleting(sqlite);
    // This changes nothing but is a write, so a full disk shows here, where it is explained.
    sqlite.exec('pragma user_version = 0');
    sqlite.exec('pragma temp_store = MEMORY');
    // With the lock held, any beat on file is a dead server's.
    if (role === 'server') await database.updateTable('beats').set({ stopped: 1 }).execute();
    // SQLite would wait for a lock on the main thread.
    sqlite.exec('pragma busy_timeout = 0');
    const memory = new SqliteMemory(sqlite);
    const write = sqliteWriter(sqlite, memory, JOURNAL_ROWS[role]);
    return {
      database,
      locks: 'database',
      // Taking the connection keeps a commit out of any other transaction.
      write: (changes) => database.connection().execute(async () => write(changes)),
      memory,
      announceErased: async (_transaction, ids) => memory.forget(ids),
      isLocked,
      toJson: JSON.stringify,
      makeRoom,
      async scrub() {
        const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(
          database,
        );
        makeRoom();
        return rows[0]!.busy === 0;
      },
      async close() {
        // The driver does not really close a database whose statements are still in memory, so
        // the file is made whole here. If that fails, the next opening finds the rest in the WAL.
        await sql`pragma wal_checkpoint(truncate)`.execute(database).catch(() => {});
        await close();
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/**
 * Has the file give freed pages back to the disk. That takes one rewriting of it, which also drops
 * any names that were left in its free space.
 */
function shrinkOnDeleting(sqlite: DatabaseSyncInstance): void {
  if (sqlite.prepare('pragma auto_vacuum').get()!.auto_vacuum === AUTO_VACUUM_FULL) return;
  sqlite.exec(`pragma auto_vacuum = ${AUTO_VACUUM_FULL}; vacuum`);
}

/** Kysely prepares each statement afresh, which costs as much as running it. */
function reusingStatements(sqlite: DatabaseSyncInstance): SqliteDatabase {
  const statements = new LRUCache<string, SqliteStatement>({
    maxSize: MAX_PREPARED_TEXT,
    sizeCalculation: (_statement, text) => text.length,
    memoMethod: (text) => {
      const statement = sqlite.prepare(text);
      return {
        reader: statement.columns().length > 0,
        all: (parameters) => statement.all(...parameters),
        run: (parameters) => statement.run(...parameters),
        iterate: (parameters) => statement.iterate(...parameters),
      };
    },
  });
  return {
    prepare: (text) => statements.memo(text),
    close: () => sqlite.close(),
    get inTransaction() {
      return sqlite.isTransaction;
    },
  };
}

/** Copies a database that may be in use. The copy appears whole or not at all. */
export function backUpSqlite(file: string, target: string): void {
  requireFile(file);
  const sqlite = new DatabaseSync(file, { readOnly: true, timeout: WAIT_AT_OPENING_MS });
  const unfinished = `${target}.${process.pid}.part`;
  try {
    requireOwn(sqlite);
    createPrivately(unfinished);
    // One read transaction: SQLite's page-by-page backup would start again at every commit.
    sqlite.prepare('vacuum into ?').run(unfinished);
    renameSync(unfinished, target);
  } finally {
    sqlite.close();
    rmSync(unfinished, { force: true });
  }
}

/** It will hold names, fleets and pupils' work. SQLite gives its own files beside it the same mode. */
function createPrivately(file: string): void {
  writeFileSync(file, '', { flag: 'a', mode: 0o600 });
}

/** The driver gives some of its errors no code. */
function isLocked(error: unknown): boolean {
  return error instanceof Error && error.message.includes('database is locked');
}

function requireFile(file: string): void {
  if (!existsSync(file)) throw new Error('there is no such file');
}

function requireOwn(sqlite: DatabaseSyncInstance): void {
  const tables = sqlite
    .prepare("select name from sqlite_master where type = 'table'")
    .all()
    .map(({ name }) => name);
  if (tables.length > 0 && !['migrations', 'logs'].every((table) => tables.includes(table))) {
    throw new Error("it holds another program's data");
  }
}

/** A file lock that the system drops when the process dies, and that readers of the data never meet. */
function lockFor(file: string): DatabaseSyncInstance {
  const lock = new DatabaseSync(`${realpathSync(file)}-lock`, { timeout: 0 });
  try {
    lock.exec('pragma journal_mode = MEMORY');
    lock.exec('begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    throw isLocked(error) ? new Error('another Regatta server is using it') : error;
  }
}
