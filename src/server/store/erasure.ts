import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Backend } from './backend.ts';
import { addNames, MAY_HOLD_A_NAME, parseUnlessDamaged } from './index-names.ts';
import { type IsPerson, nameRows, withNames, withPersonNamed } from './names.ts';
import { REWRITTEN, type Run } from './records.ts';
import { type Database, inChunks } from './tables.ts';

/** Few enough that one transaction keeps no move waiting for long. */
const LOGS_AT_ONCE = 25;

const ROWS_OF_LOGS = [
  'entries',
  'journal',
  'tokens',
  'names',
  'codes',
  'hand_ins',
  'kept',
] as const;

export type ErasureListener = (ids: readonly string[]) => void;

type NameTest = (name: string) => boolean;
type Rewrite = (record: unknown, setup: unknown) => unknown;

/** The only changes to what is stored that are not appends: deleting it, and replacing names. */
export class Erasure {
  readonly #backend: Backend;
  readonly #db: Database;
  readonly #run: Run;
  readonly #listeners: ErasureListener[] = [];
  /** The server before this one may have left copies behind. */
  #lingers = true;

  constructor(backend: Backend, run: Run) {
    this.#backend = backend;
    this.#db = backend.database;
    this.#run = run;
  }

  /** Tells of the logs that this server or another has deleted or rewritten. */
  onErased(listener: ErasureListener): void {
    this.#listeners.push(listener);
    this.#backend.onErased?.(listener);
  }

  /** Deletes logs with their events and matches, and says how many went in all. */
  async deleteLogs(ids: readonly string[]): Promise<number> {
    if (ids.length === 0) return 0;
    // Matches go first, a few at a time, so that a large tournament is no large transaction.
    const count = await this.#change(await this.#withDescendants(ids), deleteLogs);
    await this.scrub();
    return count;
  }

  /** Replaces names in logs, and says how many logs held one. */
  async rename(ids: readonly string[], rename: (name: string) => string): Promise<number> {
    const isChanged = (name: string): boolean => rename(name) !== name;
    const count = await this.#rewriteAll(ids, isChanged, (record) => withNames(record, rename));
    await this.scrub();
    return count;
  }

  /** Replaces one person's name, and no namesake's. `scrub` must follow the last such call. */
  async renamePerson(ids: readonly string[], isPerson: IsPerson, name: string): Promise<void> {
    await this.#rewriteAll(
      ids,
      () => true,
      (record, setup) => withPersonNamed(record, (each) => isPerson(each, Object(setup)), name),
    );
  }

  /** All that one member of a class has handed in or keeps. */
  async deleteWork(log_id: string, member: string): Promise<void> {
    this.#backend.makeRoom?.();
    for (const table of ['hand_ins', 'kept'] as const) {
      await this.#run(this.#db.deleteFrom(table).where((row) => row.and({ log_id, member })));
    }
    await this.scrub();
  }

  async deleteHandIns(log_id: string, task: string): Promise<void> {
    this.#backend.makeRoom?.();
    await this.#run(this.#db.deleteFrom('hand_ins').where((row) => row.and({ log_id, task })));
    await this.scrub();
  }

  async deleteRoom(room: string): Promise<void> {
    this.#backend.makeRoom?.();
    await this.#run(this.#db.deleteFrom('rooms').where('room', '=', room));
    await this.#run(this.#db.deleteFrom('room_requests').where('room', '=', room));
    await this.scrub();
  }

  /** Whether copies of what was erased are still on disk, because another program is reading them. */
  get lingers(): boolean {
    return this.#lingers;
  }

  async scrubIfLingering(): Promise<void> {
    if (this.#lingers) await this.scrub();
  }

  /** Removes the copies that the database keeps of what was erased. */
  async scrub(): Promise<void> {
    this.#lingers = true;
    this.#lingers = (await this.#run({ execute: async () => this.#backend.scrub?.() })) === false;
  }

  async #withDescendants(ids: readonly string[]): Promise<string[]> {
    let children: string[] = [];
    for (const chunk of inChunks(ids)) {
      const rows = await this.#run(
        this.#db.selectFrom('logs').select('id').where('parent', 'in', chunk),
      );
      children = children.concat(rows.map(({ id }) => id));
    }
    return [...(children.length > 0 ? await this.#withDescendants(children) : []), ...ids];
  }

  #rewriteAll(ids: readonly string[], mayChange: NameTest, rewrite: Rewrite): Promise<number> {
    return this.#change(ids, async (transaction, chunk) => {
      const changed: string[] = [];
      for (const id of chunk) {
        if (await this.#rewrite(transaction, id, mayChange, rewrite)) changed.push(id);
      }
      return changed;
    });
  }

  async #change(
    ids: readonly string[],
    change: (transaction: Database, chunk: string[]) => Promise<string[]>,
  ): Promise<number> {
    let count = 0;
    this.#backend.makeRoom?.();
    for (const chunk of inChunks(ids, LOGS_AT_ONCE)) {
      const changed = await this.#run({
        execute: () =>
          this.#db.transaction().execute(async (transaction) => {
            const changed = await change(transaction, chunk);
            await this.#backend.announceErased?.(transaction, changed);
            return changed;
          }),
      });
      for (const listener of this.#listeners) listener(changed);
      count += changed.length;
      await nextTurn();
    }
    return count;
  }

  async #rewrite(
    transaction: Database,
    id: string,
    mayChange: NameTest,
    rewrite: Rewrite,
  ): Promise<boolean> {
    const { toJson } = this.#backend;
    const known = await transaction
      .selectFrom('names')
      .select('name')
      .where('log_id', '=', id)
      .execute();
    if (!known.some(({ name }) => mayChange(JSON.parse(name)))) return false;
    const log = await transaction
      .selectFrom('logs')
      .select('setup')
      .where('id', '=', id)
      // A deletion must wait, or the rows written below would outlive their log.
      .$if(this.#backend.locks === 'rows', (query) => query.forKeyShare())
      .executeTakeFirst();
    if (!log) return false;
    await fileEntries(transaction, id);
    await markRewritten(transaction, id, log.setup);

    const entries = transaction
      .selectFrom('entries')
      .select(['revision', 'body'])
      .where('log_id', '=', id);
    const named = await entries.where('body', 'like', MAY_HOLD_A_NAME).execute();
    const setup = parseUnlessDamaged(log.setup);
    const records: unknown[] = [];
    for (const { revision, body } of [{ revision: 0, body: log.setup }, ...named]) {
      const record = parseUnlessDamaged(body);
      records.push(rewrite(record, setup));
      if (JSON.stringify(records.at(-1)) === JSON.stringify(record)) continue;
      const json = toJson(records.at(-1));
      await (revision === 0
        ? transaction.updateTable('logs').set({ setup: json }).where('id', '=', id)
        : transaction
            .updateTable('entries')
            .set({ body: json })
            .where('log_id', '=', id)
            .where('revision', '=', revision)
      ).execute();
    }
    await transaction.deleteFrom('names').where('log_id', '=', id).execute();
    await addNames(transaction, nameRows(id, records, toJson));
    return true;
  }
}

async function deleteLogs(transaction: Database, ids: string[]): Promise<string[]> {
  const gone = await transaction
    .deleteFrom('logs')
    .where('id', 'in', ids)
    .returning('id')
    .execute();
  for (const table of ROWS_OF_LOGS) {
    await transaction.deleteFrom(table).where('log_id', 'in', ids).execute();
  }
  // Matches may have begun up to the moment that their tournament went.
  const late = await transaction
    .selectFrom('logs')
    .select('id')
    .where('parent', 'in', ids)
    .execute();
  const deleted = gone.map(({ id }) => id);
  for (const chunk of inChunks(late.map(({ id }) => id))) {
    deleted.push(...(await deleteLogs(transaction, chunk)));
  }
  return deleted;
}

/** Moves a log's entries out of the journal, so that they are all in one table. */
async function fileEntries(transaction: Database, id: string): Promise<void> {
  const waiting = transaction.selectFrom('journal').selectAll().where('log_id', '=', id);
  await transaction.insertInto('entries').expression(waiting).execute();
  await transaction.deleteFrom('journal').where('log_id', '=', id).execute();
}

/**
 * Takes the log's next revision, so that a server which still has the old names loses its next write
 * and reads the log afresh. The entry bears the time of the one before, and so moves no deadline.
 */
async function markRewritten(transaction: Database, id: string, setup: string): Promise<void> {
  for (let taken = false; !taken; ) {
    const entries = transaction.selectFrom('entries').selectAll().where('log_id', '=', id);
    const last = await entries.orderBy('revision', 'desc').limit(1).executeTakeFirst();
    const { at } = Object(parseUnlessDamaged(last?.body ?? setup));
    const body = JSON.stringify({ type: REWRITTEN, at });
    const insert = transaction
      .insertInto('entries')
      .values({ log_id: id, revision: (last?.revision ?? 0) + 1, body });
    const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
    taken = Boolean(result.numInsertedOrUpdatedRows);
  }
}
