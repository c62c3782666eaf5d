import { ok, type Result, refuse } from '../../core/result.ts';
import {
  REQUESTS_PER_ROOM,
  ROOM_NAME,
  ROOM_NAME_RULE,
  type RoomRequest,
  type RoomSummary,
  type RoomView,
} from '../../wire/room.ts';
import { DIALECTS } from '../dialects/catalog.ts';
import type { Watch, Watcher } from '../ledger/subject.ts';
import type { Store } from '../store/store.ts';

export const REFRESH_ROOMS_EVERY_MS = 300;

interface Audience {
  readonly watchers: Set<Watcher>;
  /** Of the requests that were last sent. Null until they are first compared. */
  stamp: string | undefined | null;
}

/** Shows rooms as the database has them, so it does not matter which server a client talks to. */
export class RoomViews {
  readonly #store: Store;
  readonly #audiences = new Map<string, Audience>();

  constructor(store: Store) {
    this.#store = store;
  }

  async watch(name: string, watcher: Watcher): Promise<Result<Watch>> {
    if (!ROOM_NAME.test(name)) return refuse('malformed', ROOM_NAME_RULE);
    watcher.state(JSON.stringify(await this.#view(name)));
    // A new audience object, so that a change since that view is not taken as sent.
    const watchers = (this.#audiences.get(name)?.watchers ?? new Set<Watcher>()).add(watcher);
    this.#audiences.set(name, { watchers, stamp: null });
    return ok({
      stop: () => {
        if (watchers.delete(watcher) && watchers.size === 0) this.#audiences.delete(name);
      },
    });
  }

  /** Sends each watched room that has had a request. Nothing else changes a room's games. */
  async refresh(): Promise<void> {
    if (this.#audiences.size === 0) return;
    const stamps = await this.#store.roomRequests.stamps();
    for (const [name, audience] of [...this.#audiences]) {
      if (audience.stamp === stamps.get(name)) continue;
      const view = JSON.stringify(await this.#view(name));
      audience.stamp = stamps.get(name);
      for (const watcher of audience.watchers) watcher.state(view);
    }
  }

  /** The rooms that have recorded requests, the one that was used last first. */
  async recentNames(): Promise<string[]> {
    return [...(await this.#store.roomRequests.stamps()).keys()];
  }

  async summary(name: string): Promise<RoomSummary> {
    const { games, requests } = await this.#view(name);
    const accepted = requests.findIndex(({ reason }) => reason === undefined);
    const refusedInARow = accepted < 0 ? requests.length : accepted;
    return { name, games, latest: requests[0] ?? null, refusedInARow };
  }

  async #view(room: string): Promise<RoomView> {
    const requests = await this.#store.roomRequests.read(room, REQUESTS_PER_ROOM);
    const games = await Promise.all(
      DIALECTS.map(async (dialect) => {
        const stored = await this.#store.readRoom({ room, dialect: dialect.name });
        return dialect.show(stored?.document ?? dialect.blank) ?? [];
      }),
    );
    return { name: room, games: games.flat(), requests: requests as RoomRequest[] };
  }
}
