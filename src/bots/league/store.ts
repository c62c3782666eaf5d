// Every later release must open this file: raise FORMAT and migrate, and never change a shape.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import type { Pair } from '../../core/seat.ts';
import { type Variant, variantKey, withDefaults } from '../../games/catalog.ts';
import type { LeagueEntry, Placing, SavedGame } from '../../wire/league.ts';
import type { GameResult } from '../contest/contest.ts';

const FORMAT = 1;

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
    unique (settings, version));
  pragma user_version = ${FORMAT};`;

/** All that a result depends on, besides its two entries. */
export interface Settings {
  readonly variant: Variant;
  readonly seed: string;
  readonly secondsPerMove: number;
  readonly secondsToStart: number;
  readonly results: boolean;
}

/** `game` is its number within its pair, and `id` within the store. */
export type StoredResult = Omit<GameResult, 'record'> & { readonly id: number };

/** A league's results under one set of settings. A pair is two versions' ids, as `pairsOf` orders them. */
export class LeagueStore {
  readonly #sqlite: DatabaseSyncInstance;
  readonly #statements = new Map<string, ReturnType<DatabaseSyncInstance['prepare']>>();
  readonly #settings: number;
  readonly seed: string;

  /** Without a seed of the user's, a folder keeps that of its first run. */
  constructor(file: string, wanted: Omit<Settings, 'seed'>, seed: (first?: string) => string) {
    this.#sqlite = open(file);
    const known = this.#all<{ id: number; json: string }>('select * from settings order by id').map(
      ({ id, json }) => ({ id, settings: JSON.parse(json) as Settings }),
    );
    this.seed = seed(known[0]?.settings.seed);
    const settings = { ...wanted, seed: this.seed };
    this.#settings =
      known.find((each) => keyOf(each.settings) === keyOf(settings))?.id ??
      this.#run('insert into settings (json) values (?)', JSON.stringify(settings));
  }

  /** An entry that could not be built is another version, so that installing a compiler mends it. */
  findVersion(name: string, fingerprint: string, runs: boolean): number | undefined {
    const query = 'select id from versions where name = ? and fingerprint = ? and runs = ?';
    return this.#all<{ id: number }>(query, name, fingerprint, Number(runs))[0]?.id;
  }

  addVersion(name: string, fingerprint: string, runs: boolean): number {
    const query = 'insert into versions (name, fingerprint, runs, added) values (?, ?, ?, ?)';
    return this.#run(query, name, fingerprint, Number(runs), new Date().toISOString());
  }

  /** A new name takes over the history of one that has gone, if they had the same content. */
  followRename(name: string, fingerprint: string, present: readonly string[]): void {
    if (this.#all('select 1 from versions where name = ?', name).length > 0) return;
    const query = 'select name from versions where fingerprint = ? order by id desc';
    const gone = this.#all<{ name: string }>(query, fingerprint).find(
      (version) => !present.includes(version.name),
    );
    if (gone) this.#run('update versions set name = ? where name = ?', name, gone.name);
  }

  forgetGames(version: number): void {
    this.#run(
      'delete from games where settings = ? and ? in (one, other)',
      this.#settings,
      version,
    );
  }

  addGame(pair: Pair<number>, { record, fault, ...result }: GameResult): void {
    this.#atomically(() => {
      const id = this.#run(
        'insert into games (settings, one, other, number, result) values (?, ?, ?, ?, ?)',
        this.#settings,
        ...pair,
        result.game,
        // The record has the input line, which is long.
        JSON.stringify({ ...result, fault: fault && { ...fault, input: '' } }),
      );
      this.#run('insert into records values (?, ?)', id, deflateSync(record!, { level: 3 }));
    });
  }

  /** The pair's games up to this number, in order. */
  results(pair: Pair<number>, games: number): StoredResult[] {
    return this.#all<{ id: number; result: string }>(
      'select id, result from games where settings = ? and one = ? and other = ? and number <= ? order by number',
      this.#settings,
      ...pair,
      games,
    ).map(({ id, result }) => ({ ...JSON.parse(result), id }));
  }

  /** Under the entries' present names. */
  savedGame(id: number): SavedGame | undefined {
    const [row] = this.#all<{ record: Uint8Array; number: number; one: string; other: string }>(
      `select record, number, a.name as one, b.name as other from games
        join records on game = games.id join versions a on a.id = one join versions b on b.id = other
        where games.id = ?`,
      id,
    );
    if (!row) return undefined;
    const bots = row.number % 2 === 1 ? [row.one, row.other] : [row.other, row.one];
    return { ...JSON.parse(inflateSync(row.record).toString()), id: `game-${id}`, bots };
  }

  /** A replaced row goes to the end, so an entry's present version is always its last. */
  keepPlacings(placings: readonly (readonly [version: number, Placing])[]): void {
    this.#atomically(() => {
      for (const [version, { rank, winShare, interval }] of placings) {
        const json = JSON.stringify({ rank, winShare, interval });
        this.#run('replace into placings values (?, ?, ?)', this.#settings, version, json);
      }
    });
  }

  history(name: string): LeagueEntry['versions'] {
    return this.#all<{ added: string; json: string }>(
      `select added, json from placings join versions on id = version
        where settings = ? and name = ? order by placings.rowid`,
      this.#settings,
      name,
    ).map(({ added, json }) => ({ added, ...JSON.parse(json) }));
  }

  close(): void {
    this.#sqlite.close();
  }

  #prepared(query: string): ReturnType<DatabaseSyncInstance['prepare']> {
    if (!this.#statements.has(query)) this.#statements.set(query, this.#sqlite.prepare(query));
    return this.#statements.get(query)!;
  }

  #all<Row>(query: string, ...values: (string | number)[]): Row[] {
    return this.#prepared(query).all(...values) as Row[];
  }

  /** Returns the id of the row that it inserted, if it did. */
  #run(query: string, ...values: (string | number | Uint8Array)[]): number {
    return Number(this.#prepared(query).run(...values).lastInsertRowid);
  }

  #atomically(write: () => void): void {
    try {
      this.#run('begin');
      write();
      this.#run('commit');
    } catch (error) {
      if (this.#sqlite.isTransaction) this.#run('rollback');
      throw new Error(`Cannot keep the league's results: ${(error as Error).message}.`);
    }
  }
}

function keyOf({ variant, seed, secondsPerMove, secondsToStart, results }: Settings): string {
  const rules = variantKey(withDefaults(variant));
  return JSON.stringify([rules, seed, secondsPerMove, secondsToStart, results]);
}

function open(file: string): DatabaseSyncInstance {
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
    if (isNew) sqlite.exec(TABLES);
    else if (format === 0 || first('pragma quick_check(1)') !== 'ok') throw new Error('malformed');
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
