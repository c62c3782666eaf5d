import { LRUCache } from 'lru-cache';
import { now } from '../time.ts';
import type { Backend } from './backend.ts';
import { StoredCodes } from './codes.ts';
import { Commits } from './commits.ts';
import { Delays } from './delays.ts';
import { Erasure } from './erasure.ts';
import { type FrequentReads, frequentReads } from './frequent-reads.ts';
import { Inventory } from './inventory.ts';
import { LockWaits } from './lock-waits.ts';
import { MembersWork } from './members-work.ts';
import {
  type Beat,
  type Change,
  type ChangeListener,
  type DueLog,
  type LogRef,
  type RoomGameKey,
  type Run,
  type StoredLog,
  type StoredRoomGame,
  type TokensLog,
  unavailable,
} from './records.ts';
import { RoomRequests } from './room-requests.ts';
import { type Database, inChunks } from './tables.ts';

export * from './records.ts';

interface Query<T> {
  execute(): Promise<T>;
}

const DELETED_AT_ONCE = 100;
const TOKENS_KEPT = 2000;

/** Everything that Regatta keeps. Each method rejects with `StoreUnavailable` if the database fails. */
export class Store {
  /** When the database kept the logs waiting. */
  readonly delays = new Delays();
  readonly roomRequests: RoomRequests;
  readonly codes: StoredCodes;
  readonly work: MembersWork;
  readonly inventory: Inventory;
  readonly erasure: Erasure;
  readonly #backend: Backend;
  readonly #db: Database;
  readonly #reads: FrequentReads;
  readonly #waits: LockWaits;
  readonly #commits: Commits;
  readonly #tokens = new LRUCache<string, { version: number; logs: readonly TokensLog[] }>({
    max: TOKENS_KEPT,
  });

  constructor(backend: Backend) {
    this.#backend = backend;
    this.#db = backend.database;
    this.#reads = frequentReads(this.#db);
    this.#waits = new LockWaits(backend);
    this.#commits = new Commits(backend, this.#waits, this.delays);
    const run: Run = (query) => this.#run(query);
    this.roomRequests = new RoomRequests(this.#db, run, backend.toJson);
    this.codes = new StoredCodes(this.#db, run);
    this.work = new MembersWork(backend, run);
    this.inventory = new Inventory(backend, run);
    this.erasure = new Erasure(backend, run);
  }

  /** Resolves once the change is on disk. False, with nothing written, if the append lost a race or its log. */
  commit(change: Change): Promise<boolean> {
    return this.#commits.add(change);
  }

  /** Rejects while commits do. */
  checkCommits(): Promise<void> {
    return this.#commits.check();
  }

  async readLog({ kind, id }: LogRef): Promise<StoredLog | undefined> {
    // Entries first: if they tell of a rewriting, the setup that is read after them is the new one.
    const entries = await this.entriesAfter(id, 0);
    const query = this.#db.selectFrom('logs').select('setup').where('id', '=', id);
    const [log] = entries ? await this.#runForPlayers(query.where('kind', '=', kind)) : [];
    return log && entries && { setup: JSON.parse(log.setup), entries };
  }

  /** True if a log is known, with no query, to have this revision and no later one. */
  endsAt(id: string, revision: number): boolean {
    return this.#backend.memory?.endsAt(id, revision) ?? false;
  }

  /** Undefined if there is no such log. */
  async entriesAfter(id: string, revision: number): Promise<unknown[] | undefined> {
    const [log, ...rows] = await this.#runForPlayers(this.#reads.entriesAfter(id, revision));
    if (log?.revision !== 0) return undefined;
    const last = rows.at(-1)?.revision ?? revision;
    if (last !== revision + rows.length) throw new Error('An entry is missing from the log.');
    return rows.map(({ body }): unknown => JSON.parse(body));
  }

  /** `ended` only saves reading a log: it may be false of one that has ended. */
  async logsOfToken(hash: string): Promise<readonly TokensLog[]> {
    const version = this.#backend.memory?.tokensVersion();
    const known = this.#tokens.get(hash);
    if (known && known.version === version) return known.logs;
    const rows = await this.#runForPlayers(this.#reads.logsOfToken(hash));
    const logs = rows.map(({ kind, id, ended_at }) => ({ kind, id, ended: ended_at !== null }));
    // An ending can be taken back, and no version tells of that.
    const keeps = version !== undefined && !logs.some(({ ended }) => ended);
    if (keeps) this.#tokens.set(hash, { version, logs });
    return logs;
  }

  async dueLogs(now: number): Promise<DueLog[]> {
    const query = this.#db.selectFrom('logs').select(['kind', 'id', 'due_at']);
    const rows = await this.#runForPlayers(query.where('due_at', '<=', now).orderBy('due_at'));
    return rows.map(({ kind, id, due_at }) => ({ kind, id, dueAt: due_at! }));
  }

  async endedAmong(ids: readonly string[]): Promise<string[]> {
    const query = this.#db.selectFrom('logs').select('id').where('ended_at', 'is not', null);
    const ended: string[] = [];
    for (const chunk of inChunks(ids)) {
      const rows = await this.#run(query.where('id', 'in', chunk));
      ended.push(...rows.map(({ id }) => id));
    }
    return ended;
  }

  /** Deletes a few of the logs that ended before a time, and says how many. */
  async deleteEnded(before: number): Promise<number> {
    const old = this.#db.selectFrom('logs').select('id').where('ended_at', '<', before);
    const rows = await this.#run(old.where('parent', 'is', null).limit(DELETED_AT_ONCE));
    return this.erasure.deleteLogs(rows.map(({ id }) => id));
  }

  async readHostHash(): Promise<string | undefined> {
    return (await this.#run(this.#db.selectFrom('host').selectAll()))[0]?.token_hash;
  }

  async writeHostHash(token_hash: string): Promise<void> {
    const insert = this.#db.insertInto('host').values({ id: 1, token_hash });
    await this.#run(
      insert.onConflict((conflict) => conflict.column('id').doUpdateSet({ token_hash })),
    );
  }

  /** Tells of appends by other servers. */
  onChange(listener: ChangeListener): void {
    this.#backend.onChange?.(listener);
  }

  async readRoom({ room, dialect }: RoomGameKey): Promise<StoredRoomGame | undefined> {
    const query = this.#db.selectFrom('rooms').select(['revision', 'document']);
    const [row] = await this.#run(query.where('room', '=', room).where('dialect', '=', dialect));
    return row && { revision: row.revision, document: JSON.parse(row.document) };
  }

  /** False, with nothing written, if that revision was written already. */
  async writeRoom({ room, dialect }: RoomGameKey, next: StoredRoomGame): Promise<boolean> {
    const values = {
      revision: next.revision,
      document: this.#backend.toJson(next.document),
      touched_at: Math.floor(now()),
    };
    const [written] = await this.#run(
      this.#db
        .insertInto('rooms')
        .values({ room, dialect, ...values })
        .onConflict((conflict) =>
          conflict
            .columns(['room', 'dialect'])
            .doUpdateSet(values)
            .where('rooms.revision', '=', next.revision - 1),
        ),
    );
    return Boolean(written?.numInsertedOrUpdatedRows);
  }

  async readBeats(): Promise<Beat[]> {
    const rows = await this.#run(this.#db.selectFrom('beats').selectAll());
    return rows.map(({ server, beat_at, restarted_at, delays, stopped }) => ({
      server,
      beatAt: beat_at,
      restartedAt: restarted_at,
      delays: JSON.parse(delays),
      stopped: stopped === 1,
    }));
  }

  async writeBeat({ server, beatAt, restartedAt, delays, stopped }: Beat): Promise<void> {
    const values = {
      beat_at: beatAt,
      restarted_at: restartedAt,
      delays: JSON.stringify(delays),
      stopped: stopped ? 1 : 0,
    } as const;
    await this.#runForPlayers(
      this.#db
        .insertInto('beats')
        .values({ server, ...values })
        .onConflict((conflict) => conflict.column('server').doUpdateSet(values)),
    );
  }

  async deleteBeats(servers: readonly string[]): Promise<void> {
    for (const chunk of inChunks(servers)) {
      await this.#run(this.#db.deleteFrom('beats').where('server', 'in', chunk));
    }
  }

  /** Finishes the writes under way first. */
  async close(): Promise<void> {
    await this.#commits.idle();
    await this.#backend.close();
  }

  #run<T>(query: Query<T>): Promise<T> {
    return this.#waits.outwait(() => query.execute()).catch(unavailable);
  }

  /** For a query that a move would wait for, or that shows how long one would wait. */
  #runForPlayers<T>(query: Query<T>): Promise<T> {
    return this.delays.during(this.#run(query));
  }
}
