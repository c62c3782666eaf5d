import { sql } from 'kysely';
import { foldName } from '../../core/names.ts';
import type { Backend } from './backend.ts';
import { parseUnlessDamaged } from './index-names.ts';
import type { LogKind, LogRef, Run } from './records.ts';
import type { Database } from './tables.ts';

export interface LogSummary {
  readonly id: string;
  readonly kind: LogKind;
  readonly parent: string | null;
  /** Undefined if it is damaged. */
  readonly setup: unknown;
  readonly endedAt: number | null;
  /** Every name that it holds, former ones too. */
  readonly names: readonly string[];
}

export interface PageWanted {
  readonly search: string;
  /** The last id of the page before. */
  readonly after: string | undefined;
  readonly size: number;
}

/** Sorts after every id. */
const LAST = '~';

// A partial index serves only a query that spells its condition out.
const IS = {
  tournament: sql<boolean>`kind = 'tournament'`,
  class: sql<boolean>`kind = 'class'`,
};

/** Finds what is stored without replaying it. An id begins with its time, so the newest sorts last. */
export class Inventory {
  readonly #db: Database;
  readonly #run: Run;
  readonly #toJson: Backend['toJson'];

  constructor({ database, toJson }: Backend, run: Run) {
    this.#db = database;
    this.#run = run;
    this.#toJson = toJson;
  }

  /** The newest first. */
  async page(kind: LogKind, { search, after = LAST, size }: PageWanted): Promise<string[]> {
    const logs = this.#db.selectFrom('logs').select('id');
    const named = this.#db.selectFrom('names').where(this.#holding(search));
    const isNamed = sql<boolean>`exists ${named.select('log_id').where('log_id', '=', sql.ref<string>('logs.id'))}`;
    const newest = (query: typeof logs): typeof logs =>
      query.where('id', '<', after).orderBy('id', 'desc').limit(size);
    if (kind !== 'match')
      return idsOf(await this.#run(newest(logs.where(IS[kind]).where(isNamed))));
    if (!search) return idsOf(await this.#run(newest(logs.where('kind', '=', kind))));
    // The names are read in the order of their key, so a search stops once its page is full.
    const matches = named
      .where('log_id', '<', after)
      .where('log_id', 'not in', logs.where(IS.tournament))
      .where('log_id', 'not in', logs.where(IS.class));
    const ids = matches.select('log_id as id').distinct().orderBy('log_id', 'desc').limit(size);
    return idsOf(await this.#run(ids));
  }

  async summary(id: string): Promise<LogSummary | undefined> {
    const [log] = await this.#run(this.#db.selectFrom('logs').selectAll().where('id', '=', id));
    if (!log) return undefined;
    const rows = await this.#run(
      this.#db.selectFrom('names').select('name').where('log_id', '=', id).orderBy('name'),
    );
    const { kind, parent, setup, ended_at: endedAt } = log;
    const names = rows.map(({ name }): string => JSON.parse(name));
    return { id, kind, parent, setup: parseUnlessDamaged(setup), endedAt, names };
  }

  /** The logs with a name that holds this text: anywhere, or in one log and those within it. */
  async naming(text: string, within?: string): Promise<string[]> {
    const all = this.#db
      .selectFrom('names')
      .select('log_id as id')
      .distinct()
      .where(this.#holding(text));
    if (within === undefined) return idsOf(await this.#run(all));
    const own = await this.#run(all.where('log_id', '=', within));
    const children = this.#db.selectFrom('logs').select('id').where('parent', '=', within);
    const below = children.unionAll(
      this.#db.selectFrom('logs').select('id').where('parent', 'in', children),
    );
    return idsOf([...own, ...(await this.#run(all.where('log_id', 'in', below)))]);
  }

  /** The matches of a tournament in which a token's hash holds a seat. */
  async childrenHolding(parent: string, hash: string): Promise<string[]> {
    const children = this.#db.selectFrom('logs').select('id').where('parent', '=', parent);
    return idsOf(await this.#run(children.where('setup', 'like', `%"${hash}"%`)));
  }

  /** The names that hold this text, as they were given: a tournament's matches only copy theirs. */
  async givenNames(text: string, within?: string): Promise<string[]> {
    const all = this.#db
      .selectFrom('names')
      .innerJoin('logs', 'id', 'log_id')
      .select('name')
      .distinct()
      .where('parent', 'is', null)
      .where(this.#holding(text));
    const rows = await this.#run(within === undefined ? all : all.where('id', '=', within));
    return rows.map(({ name }): string => JSON.parse(name));
  }

  /** The logs that stand alone and have not ended, the oldest first. */
  async unfinished(after: string, most: number): Promise<LogRef[]> {
    const open = this.#db.selectFrom('logs').select(['kind', 'id']).where('ended_at', 'is', null);
    const alone = open.where('parent', 'is', null).where('id', '>', after);
    return this.#run(alone.orderBy('id').limit(most));
  }

  /** When a log or one of its unfinished matches was last written. Undefined if it is damaged. */
  async touchedAt(id: string): Promise<number | undefined> {
    const [waiting, filed] = (['journal', 'entries'] as const).map((table) =>
      this.#db
        .selectFrom(table)
        .select('body')
        .where('log_id', '=', sql.ref<string>('logs.id'))
        .orderBy('revision', 'desc')
        .limit(1),
    );
    const latest = this.#db
      .selectFrom('logs')
      .select(({ fn }) => fn.coalesce(waiting!, filed!, 'setup').as('body'));
    const rows = [
      ...(await this.#run(latest.where('id', '=', id))),
      ...(await this.#run(latest.where('parent', '=', id).where('ended_at', 'is', null))),
    ];
    const times = rows.flatMap(({ body }) => Object(parseUnlessDamaged(body)).at ?? []);
    for (const table of ['hand_ins', 'kept'] as const) {
      const work = this.#db.selectFrom(table).select(({ fn }) => fn.max('at').as('at'));
      const [row] = await this.#run(work.where('log_id', '=', id));
      if (row?.at) times.push(row.at);
    }
    return times.length > 0 ? Math.max(...times) : undefined;
  }

  /** Every room that holds a game or a request, by name, with when it was last used. */
  async rooms(): Promise<Map<string, number>> {
    const games = this.#db.selectFrom('rooms').select(['room', 'touched_at as at']);
    // A request's id is its time in microseconds.
    const requests = this.#db
      .selectFrom('room_requests')
      .select(['room', sql<number>`id / 1000`.as('at')]);
    const rows = await this.#run(
      this.#db
        .selectFrom(games.unionAll(requests).as('uses'))
        .select(({ fn }) => ['room', fn.max('at').as('at')])
        .groupBy('room')
        .orderBy('room'),
    );
    return new Map(rows.map(({ room, at }) => [room, at]));
  }

  #holding(text: string): ReturnType<typeof sql<boolean>> {
    const part = this.#toJson(foldName(text)).slice(1, -1).replace(/[!%_]/g, '!$&');
    return sql<boolean>`folded like ${`%${part}%`} escape '!'`;
  }
}

function idsOf(rows: readonly { readonly id: string }[]): string[] {
  return rows.map(({ id }) => id);
}
