import { ok, type Result, refuse } from '../../core/result.ts';
import { english } from '../../messages/english.ts';
import {
  type ExerciseName,
  REQUESTS_PER_ROOM,
  ROOM_NAME,
  ROOM_NAME_RULE,
  type RoomGame,
  type RoomRequest,
  type RoomSummary,
  type RoomView,
  type ShownGame,
} from '../../wire/room.ts';
import { nameExercise, tellStanding } from '../../wire/room-wording.ts';
import { DIALECTS } from '../dialects/catalog.ts';
import type { Watch, Watcher } from '../ledger/subject.ts';
import type { Store } from '../store/store.ts';

export const REFRESH_ROOMS_EVERY_MS = 300;

const DELETED = refuse('room-deleted', 'This room was deleted.');

interface Audience {
  readonly watchers: Set<Watcher>;
  /** Of the requests that were last sent. Null until they are first compared. */
  stamp: string | undefined | null;
  /** Whether the room has been seen to hold a game or a request. */
  used: boolean;
}

/** Shows rooms as the database has them, so it does not matter which server a client talks to. */
export class RoomViews {
  readonly #store: Store;
  readonly #audiences = new Map<string, Audience>();

  constructor(store: Store) {
    this.#store = store;
  }

  async watch(name: string, watcher: Watcher): Promise<Result<Watch>> {
    if (!ROOM_NAME.test(name)) return refuse('malformed', ROOM_NAME_RULE, { cause: 'room-name' });
    const view = await this.#view(name);
    watcher.state(textForPage(view));
    // A new audience object, so that a change since that view is not taken as sent.
    const watchers = (this.#audiences.get(name)?.watchers ?? new Set<Watcher>()).add(watcher);
    this.#audiences.set(name, { watchers, stamp: null, used: isUsed(view) });
    return ok({
      stop: () => {
        if (watchers.delete(watcher) && watchers.size === 0) this.#audiences.delete(name);
      },
    });
  }

  /** Sends each watched room that has had a request. Only that changes its games, or its deletion. */
  async refresh(): Promise<void> {
    if (this.#audiences.size === 0) return;
    const stamps = await this.#store.roomRequests.stamps();
    for (const [name, audience] of [...this.#audiences]) {
      const stamp = stamps.get(name);
      const isNews = audience.stamp !== stamp;
      // A room whose requests were pushed out has no stamp to lose, and may still be deleted.
      if (!isNews && (stamp !== undefined || !audience.used)) continue;
      const view = await this.#view(name);
      if (audience.used && !isUsed(view)) {
        for (const watcher of [...audience.watchers]) watcher.end(DELETED);
      } else if (isNews) {
        const json = textForPage(view);
        for (const watcher of audience.watchers) watcher.state(json);
      }
      audience.stamp = stamp;
      audience.used = isUsed(view);
    }
  }

  async summary(name: string): Promise<RoomSummary> {
    const { games, requests } = await this.#view(name);
    const accepted = requests.findIndex(({ why }) => why === undefined);
    const refusedInARow = accepted < 0 ? requests.length : accepted;
    return { name, games, latest: requests[0] ?? null, refusedInARow };
  }

  async #view(room: string): Promise<RoomView> {
    const requests = await this.#store.roomRequests.read(room, REQUESTS_PER_ROOM);
    const games = await Promise.all(
      DIALECTS.map(async (dialect) => {
        const stored = await this.#store.readRoom({ room, dialect: dialect.name });
        const shown = dialect.show(stored?.document ?? dialect.blank);
        return shown ? titled(dialect.name, shown) : [];
      }),
    );
    return { name: room, games: games.flat(), requests: requests as RoomRequest[] };
  }
}

function titled(exercise: ExerciseName, shown: ShownGame): RoomGame {
  const title = nameExercise(english, exercise);
  return { exercise, title, caption: tellStanding(english, shown), ...shown };
}

/** Anyone may open a room's page, so its boards show only the shots. */
function textForPage(view: RoomView): string {
  const games = view.games.map((game) => ({
    ...game,
    sea: game.sea && { ...game.sea, ships: [] },
  }));
  return JSON.stringify({ ...view, games });
}

function isUsed({ games, requests }: RoomView): boolean {
  return games.length + requests.length > 0;
}
