import { MAX_RECORDED_LENGTH, REQUESTS_PER_ROOM, type RoomRequest } from '../../wire/room.ts';
import type { RoomRequests, StoredRequest } from '../store/room-requests.ts';
import { now } from '../time.ts';

const BOUNDS = { perRoom: REQUESTS_PER_ROOM, inAll: 10_000, gamelessRooms: 200 };
/** A room with no game keeps its place in the record for this long after its last request. */
const IN_USE_MS = 10 * 60_000;
/** While this many wait to be written, more go unrecorded. */
const MAX_UNWRITTEN = 2000;
const IDS_PER_MS = 1000;

export type Exchange = Omit<RoomRequest, 'id' | 'at'>;

/**
 * Keeps the latest requests of each room in the database, where every server can show them. They
 * are written in batches after they are answered, so no answer waits for the record or fails with it.
 */
export class RoomRecord {
  readonly #stored: RoomRequests;
  #unwritten: StoredRequest[] = [];
  #lastId = 0;

  constructor(stored: RoomRequests) {
    this.#stored = stored;
  }

  add(room: string, { path, body, answer, ...rest }: Exchange): void {
    if (this.#unwritten.length >= MAX_UNWRITTEN) return;
    const at = Math.floor(now());
    const id = Math.max(this.#lastId + 1, at * IDS_PER_MS);
    this.#lastId = id;
    const texts = { path: cut(path), body: cut(body), answer: cut(answer) };
    const request: RoomRequest = { id, at, ...rest, ...texts };
    this.#unwritten.push({ room, id, request });
  }

  async write(): Promise<void> {
    const seen = new Map<string, number>();
    const latest = this.#unwritten.reverse().filter(({ room }) => {
      seen.set(room, (seen.get(room) ?? 0) + 1);
      return seen.get(room)! <= BOUNDS.perRoom;
    });
    this.#unwritten = [];
    const idleBefore = (now() - IN_USE_MS) * IDS_PER_MS;
    if (latest.length > 0) await this.#stored.add(latest.reverse(), { ...BOUNDS, idleBefore });
  }
}

/** Joining makes a copy: a slice would keep the whole of a large body in memory. */
function cut(text: string): string {
  const characters = [...text.slice(0, 2 * MAX_RECORDED_LENGTH + 1)];
  const shown = characters.slice(0, MAX_RECORDED_LENGTH).join('');
  return characters.length > MAX_RECORDED_LENGTH ? `${shown}…` : shown;
}
