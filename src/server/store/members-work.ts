import { sql } from 'kysely';
import type { NewCopy, Progress, Stamp } from '../../classes/kept.ts';
import type { BotMark, Receipt } from '../../classes/tasks.ts';
import type { Backend } from './backend.ts';
import type { Run } from './records.ts';
import type { Database } from './tables.ts';

/** Part of one class's hand-ins. */
export interface Among {
  readonly member?: string;
  readonly task?: string;
  readonly version?: number;
}

type Sized<T> = T & { readonly bytes: number };
type NamedStamp = Stamp & { readonly name: string };

const RECEIPT = ['task', 'member', 'version', 'at', 'language', 'mark'] as const;

/** What the members of a class hand in and keep. It is too large for the class's log, and no page waits for it. */
export class MembersWork {
  readonly #backend: Backend;
  readonly #db: Database;
  readonly #run: Run;

  constructor(backend: Backend, run: Run) {
    this.#backend = backend;
    this.#db = backend.database;
    this.#run = run;
  }

  /** False, with nothing written, if that version exists. */
  async addHandIn(
    id: string,
    handIn: Sized<Omit<Receipt, 'mark'>>,
    source: string,
  ): Promise<boolean> {
    const row = { ...handIn, log_id: id, source: this.#backend.toJson(source) };
    const insert = this.#db.insertInto('hand_ins').values(row);
    const [written] = await this.#run(insert.onConflict((conflict) => conflict.doNothing()));
    return Boolean(written?.numInsertedOrUpdatedRows);
  }

  /** The oldest first. */
  async receipts(id: string, among: Among): Promise<Receipt[]> {
    return (await this.#run(this.#handIns(id, among).orderBy('version'))).map(receiptOf);
  }

  /** For each member and task, the last version with a mark and the last without one. */
  async lastReceipts(id: string, among: Among = {}): Promise<Receipt[]> {
    const last = this.#db
      .selectFrom('hand_ins')
      .select(({ fn }) => ['member', 'task', fn.max('version').as('version')])
      .where((row) => row.and({ log_id: id, ...among }))
      .groupBy(['member', 'task', sql`mark is null`]);
    const query = this.#handIns(id, among).where(sql<boolean>`(member, task, version) in ${last}`);
    return (await this.#run(query.orderBy('version'))).map(receiptOf);
  }

  async readHandIns(id: string, among: Among): Promise<(Receipt & { source: string })[]> {
    const rows = await this.#run(
      this.#handIns(id, among).select('source').orderBy('at').orderBy('version'),
    );
    return rows.map((row) => ({ ...receiptOf(row), source: JSON.parse(row.source) }));
  }

  async bytesHandedIn(id: string, member: string): Promise<number> {
    const total = this.#db.selectFrom('hand_ins').select(({ fn }) => fn.sum('bytes').as('bytes'));
    const [row] = await this.#run(total.where((each) => each.and({ log_id: id, member })));
    return Number(row!.bytes);
  }

  async setMark(id: string, which: Required<Among>, mark: BotMark): Promise<void> {
    const update = this.#db.updateTable('hand_ins').set({ mark: this.#backend.toJson(mark) });
    await this.#run(update.where((row) => row.and({ log_id: id, ...which })));
  }

  async stamps(id: string, member: string): Promise<Sized<NamedStamp>[]> {
    const query = this.#db.selectFrom('kept').select(['name', 'device', 'count', 'bytes']);
    return this.#run(query.where((row) => row.and({ log_id: id, member })));
  }

  /** The oldest first. */
  async copies(
    id: string,
    among: { readonly member: string; readonly name?: string },
  ): Promise<(NamedStamp & { value: unknown })[]> {
    const query = this.#db.selectFrom('kept').select(['name', 'device', 'count', 'value']);
    const rows = await this.#run(
      query.where((row) => row.and({ log_id: id, ...among })).orderBy('at'),
    );
    return rows.map((row) => ({ ...row, value: JSON.parse(row.value) }));
  }

  /** It adds before it drops, so a crash in between leaves a copy too many and never one too few. */
  async keep(id: string, member: string, copy: Sized<NewCopy>, at: number): Promise<void> {
    const { name, device, count, bytes, replaces } = copy;
    const { toJson } = this.#backend;
    const progress = copy.progress ? toJson(copy.progress) : null;
    const news = { count, at, bytes, progress, value: toJson(copy.value) };
    const key = { log_id: id, member, name };
    await this.#run(
      this.#db
        .insertInto('kept')
        .values({ ...key, device, ...news })
        .onConflict((conflict) =>
          conflict
            .columns(['log_id', 'member', 'name', 'device'])
            .doUpdateSet(news)
            .where('kept.count', '<', count),
        ),
    );
    for (const old of replaces.filter((each) => each.device !== device)) {
      const drop = this.#db.deleteFrom('kept').where('count', '<=', old.count);
      await this.#run(drop.where((row) => row.and({ ...key, device: old.device })));
    }
  }

  /** Each member's latest. */
  async progress(id: string): Promise<Map<string, Progress>> {
    const query = this.#db.selectFrom('kept').select(['member', 'progress']).orderBy('at');
    const rows = await this.#run(query.where('log_id', '=', id).where('progress', 'is not', null));
    return new Map(rows.map(({ member, progress }) => [member, JSON.parse(progress!)]));
  }

  #handIns(id: string, among: Among) {
    const query = this.#db.selectFrom('hand_ins').select(RECEIPT);
    return query.where((row) => row.and({ log_id: id, ...among }));
  }
}

function receiptOf(row: Omit<Receipt, 'mark'> & { mark: string | null }): Receipt {
  return { ...row, mark: row.mark && JSON.parse(row.mark) };
}
