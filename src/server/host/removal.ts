import { cleanName } from '../../core/names.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/words.ts';
import { lookOf } from '../../tournament/labels.ts';
import { openMatchesOf } from '../../tournament/live-games.ts';
import type { Blanked, Blanking, Deleted, Erased } from '../../wire/host.ts';
import { BLANK_NAME } from '../../wire/limits.ts';
import type { ClassKeeper } from '../classes/keeper.ts';
import { notFound } from '../ledger/ledger.ts';
import { isId } from '../ledger/secrets.ts';
import type { Access } from '../ledger/subject.ts';
import type { LogSummary } from '../store/inventory.ts';
import { type LogKind, type Store, StoreUnavailable } from '../store/store.ts';
import { Chains } from '../tournaments/chains.ts';
import { refuseUnlessOrganiser } from '../tournaments/keys.ts';
import type { TournamentLedger } from '../tournaments/tournament-ledger.ts';
import { storedRoom } from './listing.ts';

/** Deletes what is stored, and blanks names in it. */
export class Removal {
  readonly #store: Store;
  readonly #tournaments: TournamentLedger;
  readonly #classes: ClassKeeper;

  constructor(store: Store, tournaments: TournamentLedger, classes: ClassKeeper) {
    this.#classes = classes;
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
      return refuse('match-not-over', detail, { cause: 'tournament-waits' });
    }
    if (kind === 'tournament')
      await unlessFull(new Chains(this.#store, this.#tournaments).settle(id));
    await this.#store.erasure.deleteLogs([id]);
    if (log.parent && !tournament?.ok) await unlessFull(this.#classes.forget(log.parent, id));
    return this.done({ deleted: true });
  }

  async deleteRoom(name: string): Promise<Result<Deleted>> {
    const rooms = await this.#store.inventory.rooms();
    if (!rooms.has(storedRoom(name)))
      return refuse('not-found', `There is no room ${quote(name)}.`, { cause: 'room' });
    await this.#store.erasure.deleteRoom(storedRoom(name));
    return this.done({ deleted: true });
  }

  /** Matches and events copy their names from their tournament or class, and are blanked with it. */
  async blank({ name, id }: Blanking): Promise<Result<Blanked>> {
    const log = id === undefined ? undefined : await this.#find(id);
    if (id !== undefined && !log)
      return refuse('not-found', 'There is no such match, tournament or class.', { cause: 'log' });
    const { inventory, erasure } = this.#store;
    const within = Object(log?.setup).class ?? log?.parent ?? log?.id;
    const given = new Set((await inventory.givenNames(withoutNumber(name), within)).map(plainName));
    // "Team (2)" is a name of its own if somebody gave it, and otherwise the label of a second "Team".
    const meant = (each: string): string =>
      plainName(given.has(plainName(each)) ? each : withoutNumber(each));
    const rename = (each: string): string => (meant(each) === meant(name) ? BLANK_NAME : each);
    let blanked = 0;
    // A game may begin under the old name meanwhile, so it looks again until it finds none.
    for (let changed = -1; changed !== 0; blanked += changed) {
      const ids = await inventory.naming(withoutNumber(name), within);
      changed = await erasure.rename(ids, rename);
    }
    return this.done({ blanked });
  }

  /** Adds whether a copy of what was erased is still on disk. */
  done<Answer>(answer: Answer): Result<Answer & Erased> {
    return ok({ ...answer, ...(this.#store.erasure.lingers && { lingers: true }) });
  }

  async #find(id: string): Promise<LogSummary | undefined> {
    return isId(id) ? this.#store.inventory.summary(id) : undefined;
  }
}

/** On a full disk nothing can be written, and deleting is the way out of that. */
async function unlessFull(writing: Promise<unknown>): Promise<void> {
  await writing.catch((error: unknown) => {
    if (!(error instanceof StoreUnavailable)) throw error;
  });
}

/** A namesake plays a tournament's matches as "Kim (2)". */
function withoutNumber(name: string): string {
  return name.replace(/ \(\d+\)$/, '');
}

function plainName(name: string): string {
  return lookOf(cleanName(name));
}
