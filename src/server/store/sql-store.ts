import { GroupCommit } from './group-commit.ts';
import {
  type Beat,
  type Change,
  type ChangeListener,
  type DueLog,
  type LogRef,
  type RoomRef,
  type Store,
  type StoredLog,
  type StoredRoom,
  StoreUnavailable,
} from './store.ts';
import { type Database, inChunks } from './tables.ts';
import { writeChanges } from './write-changes.ts';

/** What differs between the databases, once one is open. */
export interface Backend {
  readonly database: Database;
  /** Tells other servers of appends, as part of the transaction that makes them. */
  announce?(transaction: Database, ids: readonly string[]): Promise<void>;
  onChange?(listener: ChangeListener): void;
  close(): Promise<void>;
}

const DELETED_AT_ONCE = 100;

export class SqlStore implements Store {
  readonly #backend: Backend;
  readonly #db: Database;
  readonly #commits = new GroupCommit((changes: Change[]) => reach(this.#write(changes)));

  constructor(backend: Backend) {
    this.#backend = backend;
    this.#db = backend.database;
  }

  commit(change: Change): Promise<boolean> {
    return this.#commits.add(change);
  }

  #write(changes: readonly Change[]): Promise<boolean[]> {
    return this.#db.transaction().execute(async (transaction) => {
      const outcomes = await writeChanges(transaction, changes);
      await this.#backend.announce?.(
        transaction,
        changes.flatMap(({ append }, index) => (append && outcomes[index] ? append.id : [])),
      );
      return outcomes;
    });
  }

  async readLog({ kind, id }: LogRef): Promise<StoredLog | undefined> {
    const query = this.#db.selectFrom('logs').select('setup').where('id', '=', id);
    const log = await reach(query.where('kind', '=', kind).executeTakeFirst());
    const entries = log && (await this.entriesAfter(id, 0));
    return log && entries && { setup: JSON.parse(log.setup), entries };
  }

  async entriesAfter(id: string, revision: number): Promise<unknown[] | undefined> {
    const rows = await reach(
      this.#db
        .selectFrom('logs')
        .leftJoin('entries', (join) => join.on('log_id', '=', id).on('revision', '>', revision))
        .select(['revision', 'body'])
        .where('id', '=', id)
        .orderBy('revision')
        .execute(),
    );
    if (rows.length === 0) return undefined;
    const last = rows.at(-1)!.revision;
    if (last === null) return [];
    if (last !== revision + rows.length) throw new Error('An entry is missing from the log.');
    return rows.map(({ body }): unknown => JSON.parse(body!));
  }

  async logsOfToken(hash: string): Promise<(LogRef & { ended: boolean })[]> {
    const rows = await reach(
      this.#db
        .selectFrom('tokens')
        .innerJoin('logs', 'id', 'log_id')
        .select(['kind', 'id', 'ended_at'])
        .where('hash', '=', hash)
        .orderBy('log_id')
        .execute(),
    );
    return rows.map(({ kind, id, ended_at }) => ({ kind, id, ended: ended_at !== null }));
  }

  async dueLogs(now: number): Promise<DueLog[]> {
    const query = this.#db.selectFrom('logs').select(['kind', 'id', 'due_at']);
    const rows = await reach(query.where('due_at', '<=', now).orderBy('due_at').execute());
    return rows.map(({ kind, id, due_at }) => ({ kind, id, dueAt: due_at! }));
  }

  async endedAmong(ids: readonly string[]): Promise<string[]> {
    const query = this.#db.selectFrom('logs').select('id').where('ended_at', 'is not', null);
    const ended: string[] = [];
    for (const chunk of inChunks(ids)) {
      const rows = await reach(query.where('id', 'in', chunk).execute());
      ended.push(...rows.map(({ id }) => id));
    }
    return ended;
  }

  deleteEnded(before: number): Promise<number> {
    return reach(this.#db.transaction().execute((transaction) => deleteEnded(transaction, before)));
  }

  onChange(listener: ChangeListener): void {
    this.#backend.onChange?.(listener);
  }

  async readRoom({ room, dialect }: RoomRef): Promise<StoredRoom | undefined> {
    const query = this.#db.selectFrom('rooms').select(['revision', 'document']);
    const row = await reach(
      query.where('room', '=', room).where('dialect', '=', dialect).executeTakeFirst(),
    );
    return row && { revision: row.revision, document: JSON.parse(row.document) };
  }

  async writeRoom({ room, dialect }: RoomRef, next: StoredRoom): Promise<boolean> {
    const values = { revision: next.revision, document: JSON.stringify(next.document) };
    const written = await reach(
      this.#db
        .insertInto('rooms')
        .values({ room, dialect, ...values })
        .onConflict((conflict) =>
          conflict
            .columns(['room', 'dialect'])
            .doUpdateSet(values)
            .where('rooms.revision', '=', next.revision - 1),
        )
        .executeTakeFirst(),
    );
    return Boolean(written.numInsertedOrUpdatedRows);
  }

  readBeats(): Promise<Beat[]> {
    const query = this.#db.selectFrom('beats');
    return reach(
      query.select(['server', 'beat_at as beatAt', 'restarted_at as restartedAt']).execute(),
    );
  }

  async writeBeat({ server, beatAt, restartedAt }: Beat): Promise<void> {
    const times = { beat_at: beatAt, restarted_at: restartedAt };
    await reach(
      this.#db
        .insertInto('beats')
        .values({ server, ...times })
        .onConflict((conflict) => conflict.column('server').doUpdateSet(times))
        .execute(),
    );
  }

  async deleteBeats(servers: readonly string[]): Promise<void> {
    for (const chunk of inChunks(servers)) {
      await reach(this.#db.deleteFrom('beats').where('server', 'in', chunk).execute());
    }
  }

  async close(): Promise<void> {
    await this.#commits.idle();
    await this.#backend.close();
  }
}

async function deleteEnded(transaction: Database, before: number): Promise<number> {
  const logs = transaction.selectFrom('logs').select('id');
  const old = logs.where('ended_at', '<', before).where('parent', 'is', null);
  const ids = (await old.limit(DELETED_AT_ONCE).execute()).map(({ id }) => id);
  if (ids.length === 0) return 0;
  const children = (await logs.where('parent', 'in', ids).execute()).map(({ id }) => id);
  for (const chunk of inChunks([...ids, ...children])) {
    await transaction.deleteFrom('entries').where('log_id', 'in', chunk).execute();
    await transaction.deleteFrom('tokens').where('log_id', 'in', chunk).execute();
    await transaction.deleteFrom('logs').where('id', 'in', chunk).execute();
  }
  return ids.length + children.length;
}

function reach<T>(query: Promise<T>): Promise<T> {
  return query.catch((cause: unknown) => {
    throw new StoreUnavailable(cause);
  });
}
