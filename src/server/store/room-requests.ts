import { sql } from 'kysely';
import type { Run } from './records.ts';
import type { Database } from './tables.ts';

export interface StoredRequest {
  readonly room: string;
  /** Orders the requests of all rooms by time. */
  readonly id: number;
  readonly request: unknown;
}

export interface Bounds {
  readonly perRoom: number;
  readonly inAll: number;
}

/** The latest requests to each room. They are only ever shown, so no game depends on them. */
export class RoomRequests {
  readonly #db: Database;
  readonly #run: Run;
  readonly #toJson: (value: unknown) => string;

  constructor(database: Database, run: Run, toJson: (value: unknown) => string) {
    this.#db = database;
    this.#run = run;
    this.#toJson = toJson;
  }

  /** Adds some, and then deletes the oldest that are past either bound. */
  async add(requests: readonly StoredRequest[], { perRoom, inAll }: Bounds): Promise<void> {
    const rows = requests.map(({ room, id, request }) => ({
      room,
      id,
      body: this.#toJson(request),
    }));
    const insert = this.#db.insertInto('room_requests').values(rows);
    await this.#run(insert.onConflict((conflict) => conflict.doNothing()));

    const rooms = [...new Set(rows.map(({ room }) => room))];
    const pastItsRoom = sql<boolean>`(room, id) in (
      select room, id from (
        select room, id, row_number() over (partition by room order by id desc) as place
        from room_requests where room in (${sql.join(rooms)})
      ) as ranked where place > ${perRoom})`;
    const pastAll = this.#db.selectFrom('room_requests').select('id').orderBy('id', 'desc');
    const old = this.#db.deleteFrom('room_requests');
    await this.#run(old.where(pastItsRoom));
    await this.#run(old.where('id', '<=', pastAll.limit(1).offset(inAll)));
  }

  /** The newest first. */
  async read(room: string, most: number): Promise<unknown[]> {
    const query = this.#db.selectFrom('room_requests').select('body').where('room', '=', room);
    const rows = await this.#run(query.orderBy('id', 'desc').limit(most));
    return rows.map(({ body }): unknown => JSON.parse(body));
  }

  /**
   * For each room with requests, the one that was used last first, a stamp that changes with them.
   * The newest id would not do: another server may add an older request late.
   */
  async stamps(): Promise<Map<string, string>> {
    const rows = await this.#run(
      this.#db
        .selectFrom('room_requests')
        .select(['room', sql<number | string>`sum(id % 1000000007)`.as('stamp')])
        .groupBy('room')
        .orderBy(({ fn }) => fn.max('id'), 'desc'),
    );
    return new Map(rows.map(({ room, stamp }) => [room, `${stamp}`]));
  }
}
