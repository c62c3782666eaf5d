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
  /** For the rooms that hold a game. */
  readonly inAll: number;
  /** How many other rooms have a record. Any mistyped name is such a room. */
  readonly gamelessRooms: number;
  /** A room without a game makes way for another if its latest id is below this. */
  readonly idleBefore: number;
}

const HAS_GAME = sql<boolean>`(room in (select room from rooms))`;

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

  /** Adds those that have a place, and then deletes the oldest that are past a bound. */
  async add(requests: readonly StoredRequest[], bounds: Bounds): Promise<void> {
    const { perRoom, inAll } = bounds;
    const rooms = await this.#admit([...new Set(requests.map(({ room }) => room))], bounds);
    if (rooms.length === 0) return;
    const admitted = requests.filter(({ room }) => rooms.includes(room));
    const rows = admitted.map(({ room, id, request }) => ({
      room,
      id,
      body: this.#toJson(request),
    }));
    const insert = this.#db.insertInto('room_requests').values(rows);
    await this.#run(insert.onConflict((conflict) => conflict.doNothing()));

    const pastItsRoom = sql<boolean>`(room, id) in (
      select room, id from (
        select room, id, row_number() over (partition by room order by id desc) as place
        from room_requests where room in (${sql.join(rooms)})
      ) as ranked where place > ${perRoom})`;
    const ofGames = this.#db.selectFrom('room_requests').select('id').where(HAS_GAME);
    const pastAll = ofGames.orderBy('id', 'desc').limit(1).offset(inAll);
    const old = this.#db.deleteFrom('room_requests');
    await this.#run(old.where(pastItsRoom));
    await this.#run(old.where(HAS_GAME).where('id', '<=', pastAll));
  }

  /** Those of the rooms that may be recorded. A new one never displaces one that is in use. */
  async #admit(rooms: string[], { gamelessRooms, idleBefore }: Bounds): Promise<string[]> {
    const withGame = await this.#run(
      this.#db.selectFrom('rooms').select('room').where('room', 'in', rooms),
    );
    const known = new Set(withGame.map(({ room }) => room));
    if (known.size === rooms.length) return rooms;
    const gameless = await this.#run(
      this.#db
        .selectFrom('room_requests')
        .select(({ fn }) => ['room', fn.max('id').as('latest')])
        .where(({ not }) => not(HAS_GAME))
        .groupBy('room')
        .orderBy('latest'),
    );
    for (const { room } of gameless) known.add(room);
    const idle = gameless.filter(
      ({ room, latest }) => latest < idleBefore && !rooms.includes(room),
    );
    const free = gamelessRooms - gameless.length;
    const added = rooms
      .filter((room) => !known.has(room))
      .slice(0, Math.max(0, free + idle.length));
    const displaced = idle.slice(0, Math.max(0, added.length - free)).map(({ room }) => room);
    if (displaced.length > 0) {
      await this.#run(this.#db.deleteFrom('room_requests').where('room', 'in', displaced));
    }
    return [...rooms.filter((room) => known.has(room)), ...added];
  }

  /** The newest first. */
  async read(room: string, most: number): Promise<unknown[]> {
    const query = this.#db.selectFrom('room_requests').select('body').where('room', '=', room);
    const rows = await this.#run(query.orderBy('id', 'desc').limit(most));
    return rows.map(({ body }): unknown => JSON.parse(body));
  }

  /**
   * For each room with requests, a stamp that changes with them.
   * The newest id would not do: another server may add an older request late.
   */
  async stamps(): Promise<Map<string, string>> {
    const rows = await this.#run(
      this.#db
        .selectFrom('room_requests')
        .select(['room', sql<number | string>`sum(id % 1000000007)`.as('stamp')])
        .groupBy('room'),
    );
    return new Map(rows.map(({ room, stamp }) => [room, `${stamp}`]));
  }
}
