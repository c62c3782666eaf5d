import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { ok, type Result } from '../../core/result.ts';
import { bySeat } from '../../core/seat.ts';
import { isOver, type Match } from '../../match/match.ts';
import { direct, type Occasion } from '../../tournament/director.ts';
import { matchSetupOf, openMatchesOf, resultsOf, rulingsFor } from '../../tournament/live-games.ts';
import type { Entry, GameEntry } from '../../tournament/log.ts';
import type { Tournament } from '../../tournament/state.ts';
import { extendTournament } from '../../tournament/tournament.ts';
import type { Heartbeat } from '../jobs/heartbeat.ts';
import type { Opening } from '../ledger/ledger.ts';
import { Queues } from '../ledger/queues.ts';
import { newId, secureRandom } from '../ledger/secrets.ts';
import type { MatchLedger } from '../matches/match-ledger.ts';
import { computerPlayer } from '../matches/new-match.ts';
import { type Store, StoreUnavailable, type TokenLink } from '../store/store.ts';
import { now } from '../time.ts';
import { forEachMatch } from './for-each-match.ts';
import type { TournamentLedger } from './tournament-ledger.ts';

const LOOK_EVERY_MS = 2000;
/** An event that has stood still for an hour was probably left, and is looked at less often. */
const DORMANT_AFTER_MS = 60 * 60 * 1000;
const LOOK_AT_DORMANT_EVERY_MS = 30_000;
const TRUST_RULINGS_FOR_MS = 30_000;

export type Judge = (tournament: Tournament, occasion: Occasion) => Result<Entry[]>;

export interface RunnerParts {
  readonly store: Store;
  readonly tournaments: TournamentLedger;
  readonly matches: MatchLedger;
  readonly heartbeat: Heartbeat;
  readonly log: Logger;
}

/**
 * Keeps tournaments moving. A game and its match are one commit, so nothing is paired twice. A
 * match's ending and the organiser's rulings each take two, and the sweep makes up for a second
 * commit that a crash prevented.
 */
export class TournamentRunner {
  readonly #parts: RunnerParts;
  readonly #reports = new Queues();
  /** Endings that wait for the commit before them, and then go in together. */
  readonly #unreported = new Map<string, Match[]>();
  /** The last ruling that this server saw reach every live match. */
  readonly #passedOn = new LRUCache<string, number>({ max: 10_000, ttl: TRUST_RULINGS_FOR_MS });

  constructor(parts: RunnerParts) {
    this.#parts = parts;
    parts.matches.onCommit((match) => this.#report(match));
  }

  /** Commits what is judged, together with every round and game that it makes due. */
  update(id: string, judge: Judge): Promise<Result<Tournament>> {
    return this.#parts.tournaments.update(id, (before) => {
      const occasion = { at: now(), random: secureRandom, newMatchId: newId };
      const judged = judge(before, occasion);
      if (!judged.ok) return judged;
      const between = extendTournament(before, judged.value);
      const due = direct(between, occasion);
      const after = extendTournament(between, due);
      const entries = [...judged.value, ...due];
      return ok({
        entries,
        open: entries.flatMap((entry) => (entry.type === 'game' ? this.#open(after, entry) : [])),
        tokens: entries.flatMap((entry) => tokenLinksOf(id, entry)),
      });
    });
  }

  /** Resolves once the endings that this server has seen so far are in the tournament's log. */
  caughtUp(id: string): Promise<void> {
    return this.#reports.run(id, async () => {});
  }

  /** Brings the live matches in line with the organiser's rulings, and returns what follows. */
  async passOnRulings(tournament: Tournament): Promise<Result<Tournament>> {
    const { matches, tournaments, heartbeat, log } = this.#parts;
    const { id } = tournament.setup;
    if ((this.#passedOn.get(id) ?? 0) === tournament.ruledAt) return ok(tournament);
    await forEachMatch(openMatchesOf(tournament), log, (matchId) =>
      matches.update(matchId, (match) =>
        ok({ entries: rulingsFor(tournament, match, heartbeat.moment()) }),
      ),
    );
    this.#passedOn.set(id, tournament.ruledAt);
    await this.caughtUp(id);
    // A later ruling may have overtaken this one on its way to a match.
    const latest = await tournaments.read(id);
    return latest.ok ? this.passOnRulings(latest.value) : latest;
  }

  /** For the sweep: does whatever a stopped server left undone, and says when to look again. */
  async attend(id: string): Promise<number> {
    const { store, tournaments, matches, log } = this.#parts;
    const read = await tournaments.read(id);
    const tournament = read.ok ? await this.passOnRulings(read.value) : read;
    if (!tournament.ok) return 0;
    const ended = await store.endedAmong(openMatchesOf(tournament.value));
    await forEachMatch(ended, log, async (matchId) => {
      const match = await matches.read(matchId);
      if (match.ok) this.#report(match.value);
    });
    await this.caughtUp(id);
    const dormant = now() - tournament.value.changedAt > DORMANT_AFTER_MS;
    return now() + (dormant ? LOOK_AT_DORMANT_EVERY_MS : LOOK_EVERY_MS);
  }

  #open(tournament: Tournament, game: GameEntry): Opening {
    const setup = matchSetupOf(tournament, game);
    const players = bySeat((seat) => {
      const player = setup.players[seat];
      return player.computer ? { ...computerPlayer(player.computer), ...player } : player;
    });
    return this.#parts.matches.opening({ ...setup, players }, tournament.setup.id);
  }

  #report(match: Match): void {
    const id = match.setup.tournament?.id;
    if (id === undefined || !isOver(match)) return;
    const waiting = this.#unreported.get(id);
    if (waiting) {
      if (!waiting.some(({ setup }) => setup.id === match.setup.id)) waiting.push(match);
      return;
    }
    const batch = [match];
    this.#unreported.set(id, batch);
    const record = (): Promise<unknown> => {
      this.#unreported.delete(id);
      return this.update(id, (tournament, { at }) =>
        ok(batch.flatMap((ended) => resultsOf(tournament, ended, at))),
      );
    };
    this.#reports.run(id, record).catch((err: unknown) => {
      // The tournament stays due, so the sweep tries again.
      if (err instanceof StoreUnavailable) return;
      this.#parts.log.error({ err, tournament: id }, 'A result could not be recorded');
    });
  }
}

function tokenLinksOf(id: string, entry: Entry): TokenLink[] {
  const holder =
    entry.type === 'add' ? entry.entrant : entry.type === 'reissue' ? entry : undefined;
  return holder?.tokenHash ? [{ hash: holder.tokenHash, id }] : [];
}
