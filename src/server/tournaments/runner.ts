import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { ok, type Result, unwrap } from '../../core/result.ts';
import { bySeat } from '../../core/seat.ts';
import { memoryAfter } from '../../match/computer-seat.ts';
import { isOver, type Match } from '../../match/match.ts';
import { delaysOfBell } from '../../tournament/bell.ts';
import { direct, nextDueAt, type TimeAndChance } from '../../tournament/director.ts';
import {
  isUntouched,
  matchSetupOf,
  openMatchesOf,
  resultsOf,
  rulingsFor,
} from '../../tournament/live-games.ts';
import type { EntrantId, Entry, GameEntry } from '../../tournament/log.ts';
import { judgePresence } from '../../tournament/referee/entrants.ts';
import type { Judgement } from '../../tournament/referee/event.ts';
import { entrantOf, pairingOf, type Tournament } from '../../tournament/state.ts';
import { extendTournament } from '../../tournament/tournament.ts';
import type { Untouched } from '../../tournament/undo.ts';
import type { Heartbeat } from '../jobs/heartbeat.ts';
import type { Opening } from '../ledger/ledger.ts';
import { newId, secureRandom } from '../ledger/secrets.ts';
import { letOthersIn } from '../let-others-in.ts';
import type { MatchLedger } from '../matches/match-ledger.ts';
import { computerPlayer } from '../matches/new-match.ts';
import { type Store, StoreUnavailable } from '../store/store.ts';
import { now } from '../time.ts';
import { Chains } from './chains.ts';
import { forEachMatch } from './for-each-match.ts';
import { tokenLinksOf } from './new-tournament.ts';
import type { TournamentLedger } from './tournament-ledger.ts';

const LOOK_EVERY_MS = 2000;
/** An event that has stood still for an hour was probably left, and is looked at less often. */
const DORMANT_AFTER_MS = 60 * 60 * 1000;
const LOOK_AT_DORMANT_EVERY_MS = 30_000;
const TRUST_RULINGS_FOR_MS = 30_000;
/** A larger round begins in several commits, since SQLite writes on the main thread. */
const DUE_PER_COMMIT = 512;

export type Judge = (
  tournament: Tournament,
  given: TimeAndChance,
) => Judgement | Promise<Judgement>;

/** Something for a tournament's log that nobody waits for: a match's ending, or a check-in. */
type Report = (tournament: Tournament, at: number) => Entry[];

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
  readonly chains: Chains;
  readonly #parts: RunnerParts;
  /** Reports that wait for the commit before them, and then go in together. */
  readonly #waiting = new Map<string, Map<string, Report>>();
  /** The commit of each tournament's latest reports, while it is under way. */
  readonly #reporting = new Map<string, Promise<unknown>>();
  /** The last ruling that this server saw reach every match. */
  readonly #passedOn = new LRUCache<string, number>({ max: 10_000, ttl: TRUST_RULINGS_FOR_MS });

  constructor(parts: RunnerParts) {
    this.#parts = parts;
    this.chains = new Chains(parts.store, parts.tournaments);
    parts.matches.onCommit((match) => this.#reportEnding(match));
  }

  /** With every ending that this server has seen: whoever has just won expects to see it counted. */
  async read(id: string): Promise<Result<Tournament>> {
    await this.#reporting.get(id);
    const read = await this.#parts.tournaments.read(id);
    const isBehind = read.ok && delaysOfBell(read.value, this.#parts.heartbeat.moment()).length > 0;
    return isBehind ? this.update(id, () => ok([])) : read;
  }

  /** Commits what is judged, and resolves once every round and game that it makes due has begun. */
  async update(id: string, judge: Judge): Promise<Result<Tournament>> {
    let full = false;
    const updated = await this.#parts.tournaments.update(id, async (stored) => {
      const moment = this.#parts.heartbeat.moment();
      const given = timeAndChance(moment.now);
      const delays = delaysOfBell(stored, moment);
      const before = extendTournament(stored, delays);
      const judged = await judge(before, given);
      if (!judged.ok) return judged;
      const between = extendTournament(before, judged.value);
      if (between.pairings.length - before.pairings.length > DUE_PER_COMMIT) await letOthersIn();
      const due = direct(between, given, DUE_PER_COMMIT);
      full = due.length === DUE_PER_COMMIT;
      if (full) await letOthersIn();
      const after = extendTournament(between, due);
      const entries = [...delays, ...judged.value, ...due];
      const games = entries.filter((entry) => entry.type === 'game');
      return ok({
        entries,
        next: after,
        open: (await Promise.all(games.map((game) => this.#open(after, game)))).flat(),
        tokens: tokenLinksOf(id, entries.flatMap(newTokenIn)),
      });
    });
    if (!updated.ok || !full) return updated;
    await letOthersIn();
    return this.update(id, () => ok([]));
  }

  /** An update that resolves once the matches have heard of it too. */
  async rule(id: string, judge: Judge): Promise<Result<Tournament>> {
    return this.#passOnRulings(await this.update(id, judge));
  }

  notePresence(tournament: Tournament, id: EntrantId, present: boolean): void {
    const report: Report = (latest, at) =>
      unwrap(judgePresence(latest, entrantOf(latest, id), present, at));
    if (report(tournament, 0).length > 0) this.#report(tournament.setup.id, id, report);
  }

  async openMatches(tournament: Tournament): Promise<Match[]> {
    const open: Match[] = [];
    await forEachMatch(openMatchesOf(tournament), this.#parts.log, async (id) => {
      const match = await this.#parts.matches.read(id);
      if (match.ok) open.push(match.value);
    });
    return open;
  }

  async untouchedIn(tournament: Tournament): Promise<Untouched> {
    return untouchedAmong(await this.openMatches(tournament));
  }

  /** For the sweep: does what time or a stopped server has left to do, and says when to look again. */
  async attend(id: string): Promise<number> {
    const { store, matches, log } = this.#parts;
    const told = await this.#passOnRulings(await this.read(id));
    if (!told.ok) return 0;
    const ended = await store.endedAmong(openMatchesOf(told.value));
    await forEachMatch(ended, log, async (matchId) => {
      const match = await matches.read(matchId);
      if (match.ok) this.#reportEnding(match.value);
    });
    const isDue = direct(told.value, timeAndChance(now()), 1).length > 0;
    const latest = isDue ? await this.rule(id, () => ok([])) : told;
    if (!latest.ok) return 0;
    const dormant = now() - latest.value.changedAt > DORMANT_AFTER_MS;
    const routine = now() + (dormant ? LOOK_AT_DORMANT_EVERY_MS : LOOK_EVERY_MS);
    return Math.min(routine, nextDueAt(latest.value) ?? routine);
  }

  /** Brings the matches in line with the organiser's rulings, and returns what follows. */
  async #passOnRulings(read: Result<Tournament>): Promise<Result<Tournament>> {
    if (!read.ok) return read;
    const { matches, heartbeat, log } = this.#parts;
    const tournament = read.value;
    const { id } = tournament.setup;
    if ((this.#passedOn.get(id) ?? 0) === tournament.ruledAt) return read;
    const concerned = new Set([...openMatchesOf(tournament), ...tournament.overruled]);
    await forEachMatch([...concerned], log, (matchId) =>
      matches.update(matchId, (match) =>
        ok({ entries: rulingsFor(tournament, match, heartbeat.moment()) }),
      ),
    );
    this.#passedOn.set(id, tournament.ruledAt);
    // A later ruling may have overtaken this one on its way to a match.
    return this.#passOnRulings(await this.read(id));
  }

  /** A game that is resumed has its match, unless the host has deleted that. */
  async #open(tournament: Tournament, game: GameEntry): Promise<Opening[]> {
    if (game.resumed && (await this.#parts.matches.read(game.match)).ok) return [];
    const setup = matchSetupOf(tournament, game);
    const remembers = setup.players.some(({ computer }) => computer === 'expert');
    const previous = pairingOf(tournament, game.pairing).games.findLast(({ ended }) => ended);
    const earlier = remembers && previous ? await this.#parts.matches.read(previous.match) : null;
    const players = bySeat((seat) => {
      const player = setup.players[seat];
      const memory = earlier?.ok && memoryAfter(earlier.value, seat);
      return player.computer
        ? { ...computerPlayer(player.computer), ...player, ...memory }
        : player;
    });
    return [this.#parts.matches.opening({ ...setup, players }, tournament.setup.id)];
  }

  #reportEnding(match: Match): void {
    const { id, tournament } = match.setup;
    if (!tournament || !isOver(match)) return;
    this.#report(tournament.id, id, (latest, at) => resultsOf(latest, match, at));
  }

  #report(id: string, about: string, report: Report): void {
    if (this.#waiting.get(id)?.set(about, report)) return;
    const batch = new Map([[about, report]]);
    const close = (): boolean => this.#waiting.get(id) === batch && this.#waiting.delete(id);
    this.#waiting.set(id, batch);
    const reporting = this.update(id, (tournament, { at }) => {
      close();
      return ok([...batch.values()].flatMap((each) => each(tournament, at)));
    })
      .catch((err: unknown) => {
        // The tournament stays due, so the sweep tries again.
        if (err instanceof StoreUnavailable) return;
        this.#parts.log.error({ err, tournament: id }, 'A result could not be recorded');
      })
      .finally(() => {
        close();
        if (this.#reporting.get(id) === reporting) this.#reporting.delete(id);
      });
    this.#reporting.set(id, reporting);
  }
}

export function timeAndChance(at: number): TimeAndChance {
  return { at, random: secureRandom, newMatchId: newId };
}

export function untouchedAmong(open: readonly Match[]): Untouched {
  const untouched = new Set(open.filter(isUntouched).map(({ setup }) => setup.id));
  return (match) => untouched.has(match);
}

function newTokenIn(entry: Entry): { readonly tokenHash?: string }[] {
  return entry.type === 'add' ? [entry.entrant] : entry.type === 'reissue' ? [entry] : [];
}
