// Every later release must open this file: add a migration, and never change a shape.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';

const TABLES = `
  create table settings (id integer primary key, json text not null);
  create table versions (
    id integer primary key, name text not null, fingerprint text not null,
    runs integer not null, added text not null, unique (name, fingerprint, runs));
  create table games (
    id integer primary key autoincrement, settings integer not null,
    one integer not null, other integer not null, number integer not null,
    result text not null, unique (settings, one, other, number));
  create table records (game integer primary key references games on delete cascade, record blob not null);
  create table placings (
    settings integer not null, version integer not null, json text not null,
    unique (settings, version));`;

/**
 * The first makes format 1 from nothing, and each of the others the next format.
 *
 * In format 1 every pair met the same fleets, which a bot could learn. Format 2 keeps those games
 * under the negative of their settings, where they count for nothing and their replays still open.
 */
const MIGRATIONS = [
  TABLES,
  `update games set settings = -settings;
  create index versions_by_fingerprint on versions (fingerprint);`,
];

const FORMAT = MIGRATIONS.length;

export function openStoreFile(file: string): DatabaseSyncInstance {
  let sqlite: DatabaseSyncInstance | undefined;
  try {
    mkdirSync(dirname(file), { recursive: true });
    sqlite = new DatabaseSync(file, { timeout: 0, enableForeignKeyConstraints: true });
    // The lock is held to the end, and the system drops it if this process dies.
    sqlite.exec('pragma locking_mode = EXCLUSIVE; begin exclusive');
    const first = (query: string): unknown => Object.values(sqlite!.prepare(query).get())[0];
    const format = first('pragma user_version') as number;
    if (format > FORMAT) {
      throw new Error(`a newer Regatta wrote it, in format ${format}. Upgrade this one`);
    }
    const isNew = first('select count(*) from sqlite_master') === 0;
    if (!isNew && (format === 0 || first('pragma quick_check(1)') !== 'ok')) {
      throw new Error('malformed');
    }
    if (format < FORMAT) {
      sqlite.exec(`${MIGRATIONS.slice(format).join('')} pragma user_version = ${FORMAT};`);
    }
    // A power cut may cost the last few games, which are then played again.
    sqlite.exec('commit; pragma journal_mode = WAL; pragma synchronous = NORMAL');
    return sqlite;
  } catch (error) {
    sqlite?.close();
    throw new Error(`Cannot open ${file}: ${causeOf(error as Error)}.`);
  }
}

function causeOf({ message }: Error): string {
  if (message.includes('is locked')) return 'another `regatta league` is running in this folder';
  return /malformed|not a database/.test(message)
    ? 'it is damaged. Restore it from a copy, or move it away to play every game again'
    : message;
}
