import { deflateSync, inflateSync } from 'node:zlib';
import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import type { Pair } from '../../core/seat.ts';
import { type Variant, variantKey, withDefaults } from '../../games/catalog.ts';
import { EXAMINER, type GameResult } from '../../series/game.ts';
import type { SavedGame, Version } from '../../wire/league.ts';
import { openStoreFile } from './store-file.ts';

/** All that a result depends on, besides its two entries. */
export interface Settings {
  readonly variant: Variant;
  readonly seed: string;
  readonly secondsPerMove: number;
  readonly secondsToStart: number;
  readonly results: boolean;
  /** A program with the user's rights can do more, and so must not stand in for one without. */
  readonly unsandboxed?: boolean;
}

type Placing = Omit<Version, 'number' | 'added' | 'current'>;

/** `game` is its number within its pair, and `id` within the store. */
export type StoredResult = Omit<GameResult, 'record' | 'doubtful'> & { readonly id: number };

/**
 * A league's results under one set of settings. A pair is two versions' ids, as `pairsOf` orders
 * them. The trials of a version's mark are kept as its games against itself.
 */
export class LeagueStore {
  readonly #sqlite: DatabaseSyncInstance;
  readonly #statements = new Map<string, ReturnType<DatabaseSyncInstance['prepare']>>();
  readonly #settings: number;
  /** The settings under which the versions' history is kept, with a sandbox or without. */
  readonly #historySettings: number;
  readonly seed: string;

  /** Without a seed of the user's, a folder keeps that of its first run. */
  constructor(file: string, wanted: Omit<Settings, 'seed'>, seed: (first?: string) => string) {
    this.#sqlite = openStoreFile(file);
    const known = this.#all<{ id: number; json: string }>('select * from settings order by id').map(
      ({ id, json }) => ({ id, settings: JSON.parse(json) as Settings }),
    );
    this.seed = seed(known[0]?.settings.seed);
    const idOf = (settings: Settings): number =>
      known.find((each) => keyOf(each.settings) === keyOf(settings))?.id ??
      this.#run('insert into settings (json) values (?)', JSON.stringify(settings));
    const settings = { ...wanted, seed: this.seed };
    this.#historySettings = idOf({ ...settings, unsandboxed: false });
    this.#settings = settings.unsandboxed ? idOf(settings) : this.#historySettings;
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

  /** How many older versions, under any name, have the same content. It never changes. */
  copiesBefore(version: number, fingerprint: string): number {
    const query = 'select 1 from versions where fingerprint = ? and id < ?';
    return this.#all(query, fingerprint, version).length;
  }

  /** Gives a student the history of the entries that were named after their files or folders. */
  takeOver(name: string, formerNames: readonly string[]): void {
    const hasRun = (each: string): boolean =>
      this.#all('select 1 from versions where name = ? and runs', each).length > 0;
    // Beside a program, a folder with nothing to run was no version of it.
    const hadProgram = [name, ...formerNames].some(hasRun);
    for (const former of hadProgram ? formerNames.filter(hasRun) : formerNames) {
      this.#run('update or ignore versions set name = ? where name = ?', name, former);
    }
  }

  /** A new name takes over the history of one that has gone, if they had the same content. */
  followRename(name: string, fingerprint: string, present: ReadonlySet<string>): void {
    if (fingerprint === '') return;
    if (this.#all('select 1 from versions where name = ?', name).length > 0) return;
    const query = 'select name from versions where fingerprint = ? order by id desc';
    const gone = this.#all<{ name: string }>(query, fingerprint).find(
      (version) => !present.has(version.name),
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

  addGame(pair: Pair<number>, { record, fault, doubtful: _, ...result }: GameResult): void {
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
    const [row] = this.#all<{
      record: Uint8Array;
      number: number;
      one: string;
      other: string;
      alone: number;
    }>(
      `select record, number, a.id = b.id as alone, a.name as one, b.name as other from games
        join records on game = games.id join versions a on a.id = one join versions b on b.id = other
        where games.id = ?`,
      id,
    );
    if (!row) return undefined;
    const seated = row.number % 2 === 1 ? [row.one, row.other] : [row.other, row.one];
    const bots = row.alone ? [row.one, EXAMINER] : seated;
    return { ...JSON.parse(inflateSync(row.record).toString()), id: `game-${id}`, bots };
  }

  /** What a placing leaves out, such as the win share when no pairs were played, stays as it was. */
  keepPlacings(placings: readonly (readonly [version: number, Placing])[]): void {
    const query = `insert into placings values (?, ?, ?)
      on conflict do update set json = json_patch(json, excluded.json)`;
    this.#atomically(() => {
      for (const [version, placing] of placings) {
        this.#run(query, this.#historySettings, version, JSON.stringify(placing));
      }
    });
  }

  /** Versions are numbered as they arrived, whichever is there now and whatever the settings. */
  history(name: string, present: number): Version[] {
    return this.#all<{ id: number; added: string; json: string | null }>(
      `select id, added, json from versions
        left join placings on id = version and settings = ? where name = ? order by id`,
      this.#historySettings,
      name,
    ).flatMap(({ id, added, json }, index) =>
      json ? [{ number: index + 1, added, current: id === present, ...JSON.parse(json) }] : [],
    );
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

function keyOf(settings: Settings): string {
  const { variant, seed, secondsPerMove, secondsToStart, results, unsandboxed = false } = settings;
  const rules = variantKey(withDefaults(variant));
  return JSON.stringify([rules, seed, secondsPerMove, secondsToStart, results, unsandboxed]);
}
