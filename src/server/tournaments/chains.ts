import { ok, type Result } from '../../core/result.ts';
import type { Entry } from '../../tournament/log.ts';
import { holderOf } from '../../tournament/referee/entrants.ts';
import { type Entrant, entrantOf, type Tournament } from '../../tournament/state.ts';
import { CLASS_EVENT } from '../classes/keys.ts';
import { DamagedLog } from '../ledger/ledger.ts';
import type { Store } from '../store/store.ts';
import { now } from '../time.ts';
import { sourceOfToken } from './keys.ts';
import { tokenLinksOf } from './new-tournament.ts';
import type { TournamentLedger } from './tournament-ledger.ts';

/** One person in one event. */
interface Appearance {
  readonly event: Tournament;
  readonly entrant: Entrant;
}

/**
 * A chain is a tournament and those that run it again. They share their tokens, so a token that is
 * replaced in one is replaced in all. Any of them may be deleted, so they find each other by the
 * organiser's token as well as by their neighbours' ids.
 */
export class Chains {
  readonly #store: Store;
  readonly #ledger: TournamentLedger;

  constructor(store: Store, ledger: TournamentLedger) {
    this.#store = store;
    this.#ledger = ledger;
  }

  /**
   * Makes the events of a chain agree on their tokens, and returns the ids of those that changed.
   * It also precedes a deletion, since the event that goes may be the only one to know of a reissue.
   */
  async settle(id: string): Promise<string[]> {
    const chain = await this.#chainOf(id);
    if (chain.length < 2) return [];
    const { organiserHash } = chain.reduce((a, b) => (b.organiserSince > a.organiserSince ? b : a));
    await this.#store.commit({
      tokens: chain.map(({ setup }) => ({ hash: organiserHash, id: setup.id })),
    });
    const replacements = replacementsIn(chain);
    const changed: string[] = [];
    for (const seen of chain) {
      const owed = replacements.filter(([stale]) => stale.event === seen);
      if (owed.length === 0 && seen.organiserHash === organiserHash) continue;
      await this.#bringInLine(seen, organiserHash, owed);
      changed.push(seen.setup.id);
    }
    // Another desk may have replaced a token meanwhile.
    return changed.length > 0 ? [...changed, ...(await this.settle(id))] : [];
  }

  async replaceOrganiser(id: string, organiserHash: string): Promise<Result<Tournament>> {
    // The latest replacement counts, and a command's clock may be behind the server's.
    const earlier = (await this.#chainOf(id)).map(({ organiserSince }) => organiserSince + 1);
    const entry: Entry = { type: 'organiser', at: Math.max(now(), ...earlier), organiserHash };
    const replaced = await this.#ledger.update(id, ({ setup }) =>
      setup.class ? CLASS_EVENT : ok({ entries: [entry] }),
    );
    await this.settle(id);
    return replaced;
  }

  /** Whether a later event has taken this one's place. */
  async isFollowed(tournament: Tournament): Promise<boolean> {
    return (await this.#nextAfter(tournament)) !== undefined;
  }

  /** The tournament, leading to the next event that is left if a neighbour was deleted. */
  async mended(tournament: Tournament): Promise<Result<Tournament>> {
    const { setup, successor } = tournament;
    const next = await this.#nextAfter(tournament);
    if (!next || next.setup.id === successor?.id) return ok(tournament);
    const carried = new Set(next.entrants.map(({ tokenHash }) => tokenHash));
    return this.#ledger.update(setup.id, (latest) => {
      if (latest.successor?.id !== successor?.id) return ok({ entries: [] });
      const entrants = latest.entrants.flatMap(({ id, tokenHash }) =>
        tokenHash && carried.has(tokenHash) ? id : [],
      );
      return ok({ entries: [{ type: 'again', at: now(), successor: next.setup.id, entrants }] });
    });
  }

  /** The latest event of a chain in which a token holds a place. */
  async latestFor(tokenHash: string): Promise<string | undefined> {
    const events: Tournament[] = [];
    for (const id of await this.#linkedTo(tokenHash)) {
      const event = await this.#read(id);
      if (!event || !isChained(event)) continue;
      if (event.organiserHash === tokenHash || holderOf(event, tokenHash)) events.push(event);
    }
    return events.sort(byAge).at(-1)?.setup.id;
  }

  async #nextAfter({ setup, state, successor }: Tournament): Promise<Tournament | undefined> {
    // Release 1.1.0 forked a chain whose middle was deleted. The older branch joins the newer as it ends.
    const link = successor?.id ?? (state === 'over' ? setup.previous : undefined);
    if (!link) return undefined;
    const neighbour = await this.#read(link);
    if (neighbour) return successor ? neighbour : undefined;
    return (await this.#chainOf(setup.id)).find((event) => event.setup.at > setup.at);
  }

  async #bringInLine(
    seen: Tournament,
    organiserHash: string,
    owed: readonly Replacement[],
  ): Promise<void> {
    await this.#ledger.update(seen.setup.id, (latest) => {
      const at = now();
      const reissues = owed
        .filter(([{ entrant }]) => entrantOf(latest, entrant.id).tokenHash === entrant.tokenHash)
        .map(([stale, { event, entrant }]) => ({
          type: 'reissue' as const,
          at,
          entrant: stale.entrant.id,
          tokenHash: entrant.tokenHash!,
          card: sourceOfToken(event.setup, entrant),
        }));
      const isStale =
        latest.organiserHash === seen.organiserHash && seen.organiserHash !== organiserHash;
      const entries: Entry[] = isStale ? [{ type: 'organiser', at, organiserHash }] : [];
      return ok({
        entries: [...entries, ...reissues],
        tokens: tokenLinksOf(seen.setup.id, reissues),
      });
    });
  }

  /** The oldest first. */
  async #chainOf(id: string): Promise<Tournament[]> {
    const chain: Tournament[] = [];
    const ids = new Set([id]);
    const asked = new Set<string>();
    for (const each of ids) {
      const event = await this.#read(each);
      if (!event || !isChained(event)) continue;
      chain.push(event);
      for (const neighbour of [event.setup.previous, event.successor?.id]) {
        if (neighbour) ids.add(neighbour);
      }
      for (const hash of organiserHashesOf(event)) {
        if (asked.has(hash)) continue;
        asked.add(hash);
        for (const linked of await this.#linkedTo(hash)) {
          const other = await this.#read(linked);
          // Whoever joins by link chooses their own token, which is no sign of a chain.
          if (other && organiserHashesOf(other).includes(hash)) ids.add(linked);
        }
      }
    }
    return chain.sort(byAge);
  }

  async #linkedTo(hash: string): Promise<string[]> {
    const logs = await this.#store.logsOfToken(hash);
    return logs.flatMap(({ kind, id }) => (kind === 'tournament' ? id : []));
  }

  /** A damaged event must not keep the others from being run or deleted. */
  async #read(id: string): Promise<Tournament | undefined> {
    try {
      const read = await this.#ledger.read(id);
      return read.ok ? read.value : undefined;
    } catch (error) {
      if (error instanceof DamagedLog) return undefined;
      throw error;
    }
  }
}

function isChained({ setup, successor }: Tournament): boolean {
  return Boolean(setup.previous ?? successor);
}

function organiserHashesOf({ setup, organiserHash }: Tournament): string[] {
  return [setup.organiserHash, organiserHash];
}

function byAge(one: Tournament, two: Tournament): number {
  return one.setup.at - two.setup.at;
}

type Replacement = readonly [stale: Appearance, latest: Appearance];

/** Each appearance whose token is not the latest that the same person was given. */
function replacementsIn(chain: readonly Tournament[]): Replacement[] {
  return peopleIn(chain).flatMap((appearances) => {
    const revoked = new Set(appearances.flatMap(({ entrant }) => entrant.revoked));
    const [latest] = appearances
      .filter(({ entrant }) => !revoked.has(entrant.tokenHash!))
      .sort((a, b) => b.entrant.reissuedAt - a.entrant.reissuedAt);
    return appearances.flatMap((each): Replacement[] =>
      latest && each.entrant.tokenHash !== latest.entrant.tokenHash ? [[each, latest]] : [],
    );
  });
}

/** Entrants of two events are one person if they have ever held the same token. */
function peopleIn(chain: readonly Tournament[]): Appearance[][] {
  const byHash = new Map<string, Appearance[]>();
  for (const event of chain) {
    for (const entrant of event.entrants) {
      if (!entrant.tokenHash) continue;
      const hashes = [...entrant.revoked, entrant.tokenHash];
      const person = hashes.map((hash) => byHash.get(hash)).find(Boolean) ?? [];
      // A token that was revoked can be brought back by the join link, for a new entrant.
      if (person.at(-1)?.event === event) continue;
      person.push({ event, entrant });
      for (const hash of hashes) byHash.set(hash, person);
    }
  }
  return [...new Set(byHash.values())];
}
