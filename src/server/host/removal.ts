import { cleanName } from '../../core/names.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/words.ts';
import { lookOf } from '../../tournament/labels.ts';
import { openMatchesOf } from '../../tournament/live-games.ts';
import type { Blanked, Blanking, Deleted } from '../../wire/host.ts';
import { notFound } from '../ledger/ledger.ts';
import { isId } from '../ledger/secrets.ts';
import type { Access } from '../ledger/subject.ts';
import type { LogSummary } from '../store/inventory.ts';
import type { LogKind, Store } from '../store/store.ts';
import { refuseUnlessOrganiser } from '../tournaments/keys.ts';
import type { TournamentLedger } from '../tournaments/tournament-ledger.ts';
import { storedRoom } from './listing.ts';

const BLANK = 'Removed';
const DELETED = ok<Deleted>({ deleted: true });

/** Deletes what is stored, and blanks names in it. */
export class Removal {
  readonly #store: Store;
  readonly #tournaments: TournamentLedger;

  constructor(store: Store, tournaments: TournamentLedger) {
    this.#store = store;
    this.#tournaments = tournaments;
  }

  async deleteAsOrganiser({ id, token }: Access): Promise<Result<Deleted>> {
    const read = await this.#tournaments.read(id);
    if (!read.ok) return read;
    return refuseUnlessOrganiser(read.value, token) ?? this.delete('tournament', id);
  }

  /** The log itself is not read, so a damaged one can go too. */
  async delete(kind: LogKind, id: string): Promise<Result<Deleted>> {
    const log = await this.#find(id);
    if (log?.kind !== kind) return notFound(kind);
    const tournament = log.parent ? await this.#tournaments.read(log.parent) : undefined;
    if (tournament?.ok && openMatchesOf(tournament.value).includes(id)) {
      const detail =
        'Its tournament is waiting for this match. Let it end, or delete the tournament.';
      return refuse('match-not-over', detail);
    }
    await this.#store.erasure.deleteLogs([id]);
    return DELETED;
  }

  async deleteRoom(name: string): Promise<Result<Deleted>> {
    const rooms = await this.#store.inventory.rooms();
    if (!rooms.has(storedRoom(name)))
      return refuse('not-found', `There is no room ${quote(name)}.`);
    await this.#store.erasure.deleteRoom(storedRoom(name));
    return DELETED;
  }

  /** A tournament's matches copy their names from it, so they are blanked with it. */
  async blank({ name, id }: Blanking): Promise<Result<Blanked>> {
    const log = id === undefined ? undefined : await this.#find(id);
    if (id !== undefined && !log)
      return refuse('not-found', 'There is no such match or tournament.');
    const rename = (each: string): string => (plainName(each) === plainName(name) ? BLANK : each);
    let blanked = 0;
    // A game may begin under the old name meanwhile, so it looks again until it finds none.
    for (let changed = -1; changed !== 0; blanked += changed) {
      const ids = await this.#store.inventory.naming(withoutNumber(name), log?.parent ?? log?.id);
      changed = await this.#store.erasure.rename(ids, rename);
    }
    return ok({ blanked });
  }

  async #find(id: string): Promise<LogSummary | undefined> {
    return isId(id) ? this.#store.inventory.summary(id) : undefined;
  }
}

/** A namesake plays a tournament's matches as "Kim (2)". */
function withoutNumber(name: string): string {
  return name.replace(/ \(\d+\)$/, '');
}

function plainName(name: string): string {
  return lookOf(cleanName(withoutNumber(name)));
}
