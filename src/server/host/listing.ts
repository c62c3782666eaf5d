import { foldName } from '../../core/names.ts';
import { withDefaults } from '../../games/catalog.ts';
import { presetOf, titleOfPreset } from '../../games/wording.ts';
import type { Setup as MatchSetup } from '../../match/log.ts';
import { english } from '../../messages/english.ts';
import type { Setup as TournamentSetup } from '../../tournament/log.ts';
import type { HostPage, HostQuery, StoredItem } from '../../wire/host.ts';
import { ROOT_ROOM, type RoomSummary } from '../../wire/room.ts';
import { isId } from '../ledger/secrets.ts';
import type { RoomViews } from '../rooms/views.ts';
import type { Inventory, LogSummary } from '../store/inventory.ts';
import type { LogKind } from '../store/store.ts';

const PAGE_SIZE = 50;
const MOST_NAMES = 100;

/** What is on the server, a page at a time. */
export class Listing {
  readonly #inventory: Inventory;
  readonly #rooms: RoomViews;

  constructor(inventory: Inventory, rooms: RoomViews) {
    this.#inventory = inventory;
    this.#rooms = rooms;
  }

  async logs(kind: LogKind, { search = '', after }: HostQuery): Promise<HostPage<StoredItem>> {
    const linked = search.split(/\W/).find(isId);
    const wanted = { search: search.trim(), after: after?.replace(/\W/g, ''), size: PAGE_SIZE + 1 };
    const ids = linked ? [linked] : await this.#inventory.page(kind, wanted);
    return pageOf(ids, async (id) => {
      const summary = await this.#inventory.summary(id);
      return summary?.kind === kind ? itemOf(summary, foldName(search)) : undefined;
    });
  }

  /** By name, so that a room keeps its place on the page while a teacher watches. */
  async rooms({ search = '', after }: HostQuery): Promise<HostPage<RoomSummary>> {
    const names = [...(await this.#inventory.rooms()).keys()]
      .map((name) => name || ROOT_ROOM)
      .sort();
    const wanted = foldName(search);
    const linked = /\/rooms\/([a-z0-9-]+)/.exec(wanted)?.[1];
    const fits = (name: string): boolean => (linked ? name === linked : name.includes(wanted));
    const found = names.filter((name) => name > (after ?? '') && fits(name));
    return pageOf(found, async (name) => ({
      ...(await this.#rooms.summary(storedRoom(name))),
      name,
    }));
  }
}

export function storedRoom(name: string): string {
  return name === ROOT_ROOM ? '' : name;
}

async function pageOf<Item>(
  keys: readonly string[],
  read: (key: string) => Promise<Item | undefined>,
): Promise<HostPage<Item>> {
  const items: Item[] = [];
  // One at a time, so that the host takes only one of the database's connections from the players.
  for (const key of keys.slice(0, PAGE_SIZE)) {
    const item = await read(key);
    if (item) items.push(item);
  }
  return { items, next: keys.length > PAGE_SIZE ? keys[PAGE_SIZE - 1]! : null };
}

function describe(
  setup?: MatchSetup | TournamentSetup,
): Pick<StoredItem, 'title' | 'game' | 'preset' | 'createdAt'> {
  if (setup && 'name' in setup) return { title: setup.name, createdAt: setup.at };
  if (!setup?.variant) return { title: 'Damaged', createdAt: null };
  const { game } = setup.variant;
  const preset = presetOf(withDefaults(setup.variant));
  return { title: titleOfPreset(english, game, preset), game, preset, createdAt: setup.at };
}

function itemOf({ id, parent, endedAt, names, ...log }: LogSummary, search: string): StoredItem {
  const setup = log.setup as MatchSetup | TournamentSetup | undefined;
  const fits = (name: string): boolean => foldName(name).includes(search);
  const ordered = search ? [...names.filter(fits), ...names.filter((name) => !fits(name))] : names;
  return {
    id,
    ...describe(setup),
    endedAt,
    tournament: parent === setup?.class ? null : parent,
    ...(setup?.class && { class: setup.class }),
    names: ordered.slice(0, MOST_NAMES),
    moreNames: Math.max(0, names.length - MOST_NAMES),
  };
}
