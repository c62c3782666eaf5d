import { randomInt } from 'node:crypto';
import { basename, join, resolve } from 'node:path';
import { bySeat, type Pair } from '../../core/seat.ts';
import { counted, quote } from '../../core/words.ts';
import { titleOf } from '../../games/wording.ts';
import type {
  GameSource,
  LeagueFront,
  ListedGame,
  SavedGame,
  Standings,
} from '../../wire/league.ts';
import { SECONDS_PER_MOVE } from '../bot-options.ts';
import { type Contest, type ContestOptions, rulesOf } from '../contest/contest.ts';
import type { Batch } from '../contest/lane.ts';
import { laneCount, playInLanes } from '../contest/lanes.ts';
import { levelOf } from '../contest/player.ts';
import { showProgress } from '../contest/progress.ts';
import { buildAll, type Entrant, enter, problemOf } from './entrants.ts';
import { type FoundEntry, homeOf } from './folder.ts';
import { type Member, pairsOf, standingsOf, versionsOf } from './standings.ts';
import { LeagueStore } from './store.ts';

const MAX_ENTRIES = 300;
const MAX_GAMES = 2_000_000;
/** Two bots start afresh for each batch, so a result owes nothing to the order of the pairs. */
const GAMES_PER_BATCH = 20;
/** The most of this process's time that goes on standings for pages, while games are played. */
const SHARE_FOR_PAGES = 0.05;

export interface LeagueOptions extends ContestOptions {
  /** Each is `computer:LEVEL`. */
  readonly with?: readonly string[];
}

type Enrolled = Member & { readonly entrant: Entrant };
type PairBatch = Omit<Batch, 'players'> & { readonly pair: Pair<Enrolled> };

/** A folder of entries, its store, and the games that they owe each other. */
export class League implements GameSource {
  readonly contest: Contest;
  /** In the games that this process has played. */
  moves = 0;
  readonly #folder: string;
  readonly #store: LeagueStore;
  readonly #yardsticks: readonly Entrant[];
  #field: readonly Enrolled[] = [];
  #standings: Standings | undefined;
  #shown: { readonly standings: Standings; readonly until: number } | undefined;

  constructor(folder: string, options: LeagueOptions) {
    this.#yardsticks = [...new Set(options.with)].map(yardstick);
    const { secondsPerMove = SECONDS_PER_MOVE, secondsToStart, results = false } = options;
    this.#folder = folder;
    this.#store = new LeagueStore(
      join(homeOf(folder), 'league.db'),
      { variant: rulesOf(options), secondsPerMove, secondsToStart, results },
      (first) => options.seed ?? first ?? String(randomInt(1e9)),
    );
    this.contest = { ...options, seed: this.#store.seed, swapsSeats: true, keepsRecords: true };
  }

  /**
   * Plays whatever these entries still owe, and returns how many games that was. Those named in
   * `again` owe all of theirs.
   */
  async play(
    entries: readonly FoundEntry[],
    signal: AbortSignal,
    again: readonly string[] = [],
  ): Promise<number> {
    const entrants = this.#admit(entries, again);
    const isProven = ({ name, fingerprint }: Entrant): boolean =>
      this.#store.findVersion(name, fingerprint, true) !== undefined;
    const atOnce = laneCount(this.contest);
    await buildAll(
      entrants.filter((entrant) => !isProven(entrant)),
      atOnce,
      signal,
    );
    this.#enrol(entrants.filter((entrant) => entrant.player || isProven(entrant)));
    if (signal.aborted) return 0;
    for (const { name, version } of this.#field) {
      if (again.includes(name)) this.#store.forgetGames(version);
    }
    let played = 0;
    if (this.#owed().length > 0) {
      await buildAll(entrants, atOnce, signal);
      this.#enrol(entrants);
      played = await this.#playOwed(signal);
    }
    const { entries: placed, unplayed } = this.standings();
    if (unplayed === 0 && placed.length > 1) {
      this.#store.keepPlacings(placed.map((entry) => [this.#member(entry.name)!.version, entry]));
      this.#standings = undefined;
    }
    return played;
  }

  standings(): Standings {
    this.#standings ??= standingsOf(this.#field, this.#store, this.contest.games);
    return this.#standings;
  }

  /** It leaves out the seed, which would give away the fleets. */
  front(): LeagueFront {
    const name = basename(resolve(this.#folder));
    const rules = titleOf(rulesOf(this.contest));
    return { name, rules, gamesPerPair: this.contest.games, ...this.#recentStandings() };
  }

  /** The games among these entries, or among all. */
  *games(names?: readonly string[]): Generator<ListedGame> {
    for (const pair of pairsOf(this.#field.filter(({ name }) => names?.includes(name) ?? true))) {
      const bots = bySeat((side) => pair[side].name);
      for (const result of this.#store.results(versionsOf(pair), this.contest.games)) {
        const { id, winner, moves, fault } = result;
        yield { game: id, bots, winner, moves, fault: fault?.reason ?? null };
      }
    }
  }

  savedGame(game: number): SavedGame | undefined {
    return this.#store.savedGame(game);
  }

  close(): void {
    this.#store.close();
  }

  /** Every game outdates the standings, and a class of open pages must not hold up the play. */
  #recentStandings(): Standings {
    if (this.#standings) return this.#standings;
    const began = performance.now();
    if (!this.#shown || began > this.#shown.until) {
      const standings = this.standings();
      this.#shown = { standings, until: began + (performance.now() - began) / SHARE_FOR_PAGES };
    }
    return this.#shown.standings;
  }

  #member(name: string): Enrolled | undefined {
    return this.#field.find((member) => member.name === name);
  }

  #admit(entries: readonly FoundEntry[], again: readonly string[]): Entrant[] {
    const names = [...entries, ...this.#yardsticks].map(({ name }) => name);
    const games = ((names.length * (names.length - 1)) / 2) * this.contest.games;
    if (names.length > MAX_ENTRIES || games > MAX_GAMES) {
      throw new Error(
        `A league may have ${MAX_ENTRIES} entries and ${MAX_GAMES} games, and this would have ${names.length} and ${counted(games, 'game')}.`,
      );
    }
    const stranger = again.find((name) => !names.includes(name));
    if (stranger !== undefined) throw new Error(`There is no entry ${quote(stranger)}.`);
    const twin = names.find((name, index) => names.indexOf(name) < index);
    if (twin) throw new Error(`An entry is named ${quote(twin)}, as is a yardstick: rename it.`);
    const read = entries.map((entry) => {
      const entrant = enter(entry, homeOf(this.#folder));
      this.#store.followRename(entrant.name, entrant.fingerprint, names);
      const built = this.#member(entrant.name)?.entrant;
      return built?.fingerprint === entrant.fingerprint ? built : entrant;
    });
    return [...read, ...this.#yardsticks];
  }

  #enrol(entrants: readonly Entrant[]): void {
    this.#standings = undefined;
    this.#shown = undefined;
    this.#field = entrants.map((entrant) => {
      const problem = problemOf(entrant);
      const key = [entrant.name, entrant.fingerprint, problem === undefined] as const;
      const version = this.#store.findVersion(...key) ?? this.#store.addVersion(...key);
      return { name: entrant.name, version, problem, entrant };
    });
  }

  /** The early games of every pair come first, so that an unfinished league is a fair sample. */
  #owed(): PairBatch[] {
    const { games } = this.contest;
    const batches: PairBatch[] = [];
    for (const pair of pairsOf(this.#field)) {
      const done = new Set(this.#store.results(versionsOf(pair), games).map(({ game }) => game));
      for (let before = 0; before < games; before += GAMES_PER_BATCH) {
        const lastGame = Math.min(before + GAMES_PER_BATCH, games);
        let firstGame = before + 1;
        while (done.has(firstGame)) firstGame++;
        if (firstGame <= lastGame) batches.push({ pair, firstGame, lastGame, stride: 1 });
      }
    }
    return batches.sort((a, b) => a.lastGame - b.lastGame);
  }

  async #playOwed(signal: AbortSignal): Promise<number> {
    const batches = this.#owed().map(({ pair, ...games }) => ({
      ...games,
      versions: versionsOf(pair),
      players: bySeat((side) => pair[side].entrant.player!),
    }));
    const progress = showProgress(
      batches.reduce((sum, { firstGame, lastGame }) => sum + lastGame - firstGame + 1, 0),
    );
    let played = 0;
    await playInLanes(
      this.contest,
      batches,
      (result, { versions }) => {
        this.#store.addGame(versions, result);
        this.#standings = undefined;
        progress.advance();
        played++;
        this.moves += result.moves;
      },
      signal,
    ).finally(progress.end);
    return played;
  }
}

function yardstick(name: string): Entrant {
  const level = levelOf(name);
  if (level) return { name, fingerprint: name, player: { name, level } };
  throw new Error(`--with takes computer:LEVEL, not ${quote(name)}: put other bots in the folder.`);
}
