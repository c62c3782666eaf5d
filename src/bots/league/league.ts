import { basename, join, resolve } from 'node:path';
import { bySeat, type Pair } from '../../core/seat.ts';
import { counted, quote } from '../../core/words.ts';
import { type Scale, scaleOf } from '../../marks/bands.ts';
import { EXAMINER } from '../../series/game.ts';
import { SECONDS_PER_MOVE } from '../../series/patience.ts';
import { homeOf } from '../../submissions/class.ts';
import type { Sandbox } from '../../submissions/sandbox/program.ts';
import type { Submission } from '../../submissions/submission.ts';
import type {
  GameSource,
  LeagueFront,
  ListedGame,
  SavedGame,
  Standings,
} from '../../wire/league.ts';
import { laneCount, playInLanes } from '../series/lanes.ts';
import { showProgress } from '../series/progress.ts';
import { newSeed, rulesOf, type Series, type SeriesOptions, secretOf } from '../series/series.ts';
import { type Competitor, Field, yardstick } from './field.ts';
import { type Owed, owedGames, owedTrials, pairsOf, versionsOf } from './owed.ts';
import { markedTallies, standingsOf } from './standings.ts';
import { LeagueStore } from './store.ts';

const MAX_ENTRIES = { marked: 2000, paired: 300 };
const MAX_GAMES = 2_000_000;
/** The most of this process's time that goes on standings for pages, while games are played. */
const SHARE_FOR_PAGES = 0.05;

export interface LeagueOptions extends SeriesOptions {
  /** Each is `computer:LEVEL`. */
  readonly with?: readonly string[];
  readonly markGames: number;
}

export interface Played {
  readonly games: number;
  readonly moves: number;
}

/** A class, its store, and the games that its entries owe. */
export class League implements GameSource {
  readonly series: Series & LeagueOptions;
  readonly #path: string;
  readonly #store: LeagueStore;
  readonly #field: Field;
  readonly #scale: Scale;
  #standings: Standings | undefined;
  #shown: { readonly standings: Standings; readonly until: number } | undefined;

  constructor(path: string, options: LeagueOptions, sandbox: Sandbox | null) {
    const yardsticks = [...new Set(options.with)].map(yardstick);
    const { secondsPerMove = SECONDS_PER_MOVE, secondsToStart, results = false } = options;
    const variant = rulesOf(options);
    this.#path = path;
    this.#store = new LeagueStore(
      join(homeOf(path), 'league.db'),
      { variant, secondsPerMove, secondsToStart, results, unsandboxed: sandbox === null },
      (first) => options.seed ?? first ?? newSeed(),
    );
    const { seed } = this.#store;
    const secret = secretOf(seed);
    this.series = { ...options, seed, secret, variant, swapsSeats: true, keepsRecords: true };
    this.#field = new Field(this.#store, homeOf(path), sandbox, yardsticks);
    this.#scale = scaleOf(variant);
  }

  /** Takes the class as it is now. Those named in `again` owe all of their games. */
  async admit(
    submissions: readonly Submission[],
    signal: AbortSignal,
    again: readonly string[] = [],
  ): Promise<void> {
    const names = [...submissions.map(({ name }) => name), ...new Set(this.series.with)];
    refuseIfTooLarge(names.length, this.series);
    const stranger = again.find((name) => !names.includes(name));
    if (stranger !== undefined) throw new Error(`There is no entry ${quote(stranger)}.`);
    this.#field.admit(submissions);
    await this.#build('new', signal);
    for (const { name, version } of signal.aborted ? [] : this.#field.competitors) {
      if (again.includes(name)) this.#store.forgetGames(version);
    }
  }

  playMarks(signal: AbortSignal): Promise<Played> {
    return this.#play(
      () => owedTrials(this.#field.competitors, this.#store, this.series.markGames),
      signal,
    );
  }

  playPairs(signal: AbortSignal): Promise<Played> {
    return this.#play(() => owedGames(this.#contenders(), this.#store, this.series.games), signal);
  }

  /** Notes in each present version's history how it stands. */
  keepPlacings(): void {
    this.#store.keepPlacings(
      this.standings().entries.map(({ name, mark, band, games, rank, winShare, interval }) => [
        this.#named(name)!.version,
        { mark, band, ...(games > 0 && { rank, winShare, interval }) },
      ]),
    );
    this.#standings = undefined;
  }

  standings(): Standings {
    this.#standings ??= standingsOf(this.#field.competitors, this.#store, this.series, this.#scale);
    return this.#standings;
  }

  /** A whole room may see it. So it leaves out the seed, and what only the teacher need know. */
  front(): LeagueFront {
    const { variant, games } = this.series;
    const standings = this.#recentStandings();
    return {
      ...standings,
      entries: standings.entries.map((entry) => ({ ...entry, id: null, late: false })),
      name: basename(resolve(this.#path)),
      variant,
      gamesPerPair: games,
    };
  }

  games(names: Pair<string>): ListedGame[] {
    const [one, other] = names.map((name) => this.#named(name));
    if (!one || !other) return [];
    return [...pairsOf([one, other])].flatMap((pair) => this.#gamesOf(pair));
  }

  /** Those of every pair, or where there are none, those of every mark. */
  *allGames(): Generator<ListedGame> {
    const { competitors } = this.#field;
    const alone = competitors.map((each) => bySeat(() => each));
    for (const pair of this.series.games > 0 ? pairsOf(this.#contenders()) : alone) {
      yield* this.#gamesOf(pair);
    }
  }

  savedGame(game: number): SavedGame | undefined {
    return this.#store.savedGame(game);
  }

  close(): void {
    this.#store.close();
  }

  #contenders(): Competitor[] {
    return markedTallies(this.#field.competitors, this.#store, this.series.markGames)
      .filter(({ isWithheld }) => !isWithheld)
      .map(({ competitor }) => competitor);
  }

  #gamesOf(pair: Pair<Competitor>): ListedGame[] {
    const alone = pair[0] === pair[1];
    const bots = [pair[0].name, alone ? EXAMINER : pair[1].name] as const;
    return this.#store
      .results(versionsOf(pair), alone ? this.series.markGames : this.series.games)
      .map(({ id, winner, moves, fault, score }) => ({
        game: id,
        bots,
        winner,
        moves,
        fault: fault?.reason ?? null,
        score,
      }));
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

  #named(name: string): Competitor | undefined {
    return this.#field.competitors.find((competitor) => competitor.name === name);
  }

  async #build(which: 'new' | 'all', signal: AbortSignal): Promise<void> {
    await this.#field.build(which, laneCount(this.series), signal);
    this.#standings = undefined;
    this.#shown = undefined;
  }

  async #play(owed: () => Owed[], signal: AbortSignal): Promise<Played> {
    const played = { games: 0, moves: 0 };
    if (signal.aborted || owed().length === 0) return played;
    await this.#build('all', signal);
    const batches = owed().map(({ competitors, ...batch }) => ({
      ...batch,
      players: competitors.map((each) => this.#field.playerOf(each)),
    }));
    const progress = showProgress(
      batches.reduce((sum, { firstGame, lastGame }) => sum + lastGame - firstGame + 1, 0),
    );
    await playInLanes(
      this.series,
      batches,
      (result, { versions }) => {
        this.#store.addGame(versions, result);
        this.#standings = undefined;
        progress.advance();
        played.games++;
        played.moves += result.moves;
      },
      signal,
    ).finally(progress.end);
    return played;
  }
}

function refuseIfTooLarge(entries: number, { games, markGames }: LeagueOptions): void {
  const total = entries * markGames + ((entries * (entries - 1)) / 2) * games;
  if (entries <= MAX_ENTRIES[games > 0 ? 'paired' : 'marked'] && total <= MAX_GAMES) return;
  throw new Error(
    `A league may have ${MAX_ENTRIES.paired} entries, or ${MAX_ENTRIES.marked} with --games 0, and ${MAX_GAMES} games. This would have ${entries} and ${counted(total, 'game')}.`,
  );
}
