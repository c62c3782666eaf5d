import { bySeat, other, type Pair, SEATS } from '../../core/seat.ts';
import type { LeagueEntry, Standings } from '../../wire/league.ts';
import { roundOf, type Side } from '../contest/contest.ts';
import { Form } from '../contest/form.ts';
import { Highlights } from './highlights.ts';
import { type Round, ranksOf, ratingsOf, shareInterval } from './statistics.ts';
import type { LeagueStore, StoredResult } from './store.ts';

export interface Member {
  readonly name: string;
  readonly version: number;
  readonly problem: string | undefined;
}

/**
 * Every pair once, in the order in which the store has it. The first of a pair starts any odd game
 * that is left over, so each version is first in half of its pairs.
 */
export function* pairsOf<T extends Pick<Member, 'version'>>(
  field: readonly T[],
): Generator<Pair<T>> {
  const sorted = field.toSorted((a, b) => a.version - b.version);
  for (const [index, later] of sorted.entries()) {
    for (const earlier of sorted.slice(0, index)) {
      yield (earlier.version + later.version) % 2 === 1 ? [earlier, later] : [later, earlier];
    }
  }
}

export function versionsOf(pair: Pair<Pick<Member, 'version'>>): Pair<number> {
  return bySeat((side) => pair[side].version);
}

/** Reads one pair's games at a time, so that a large league needs no more memory than its table. */
export function standingsOf(
  field: readonly Member[],
  store: Pick<LeagueStore, 'results' | 'history'>,
  games: number,
): Standings {
  const tallies = field.map((member) => new Tally(member));
  const highlights = new Highlights();
  let unplayed = 0;
  for (const pair of pairsOf(tallies)) {
    const results = store.results(versionsOf(pair), games);
    unplayed += games - results.length;
    for (const side of SEATS) pair[side].addPair(pair[other(side)], side, results);
    for (const result of results) highlights.add([pair[0].name, pair[1].name], result);
  }
  for (const tally of tallies) if (tally.problem) tally.forfeit();
  tallies.sort(
    (a, b) =>
      b.winShare - a.winShare ||
      Number(b.takesPart) - Number(a.takesPart) ||
      a.name.localeCompare(b.name),
  );
  const intervals = tallies.map(({ rounds, games, repeats }) =>
    shareInterval([...rounds.values()], games - repeats),
  );
  // Those that take no part come last for certain, and must not join the others in one rank.
  const ranks = ranksOf(intervals.map((each, at) => (tallies[at]!.takesPart ? each : [-1, -1])));
  const ratings = ratingsOf(tallies.map((a) => tallies.map((b) => a.against.get(b)?.points ?? 0)));
  const entries = tallies.map((tally, place): LeagueEntry => {
    const { name, winShare, games, wins, repeats, form } = tally;
    const faultsByKind = [...tally.faults.values()].sort((a, b) => b.count - a.count);
    return {
      name,
      rank: ranks[place]!,
      winShare,
      interval: intervals[place]!,
      rating: ratings[place]!,
      games,
      wins,
      repeats,
      faults: faultsByKind.reduce((sum, { count }) => sum + count, 0),
      faultsByKind,
      problem: tally.problem,
      msPerMove: form.msPerMove,
      shotsToSink: form.shotsToSink,
      against: tallies.map((opponent) => shareOf(tally.against.get(opponent))),
      habits: form.habits,
      versions: store.history(name),
    };
  });
  const byName = new Map(entries.map(({ name, interval }) => [name, interval]));
  return { entries, highlights: highlights.choose(byName), unplayed };
}

function shareOf(score: Round | undefined): number | null {
  return score?.games ? score.points / score.games : null;
}

/** One entry's games, added up. */
class Tally {
  readonly name: string;
  readonly version: number;
  readonly form = new Form();
  readonly rounds = new Map<number, Round>();
  readonly against = new Map<Tally, Round>();
  readonly faults = new Map<string, { reason: string; count: number; game: number }>();
  games = 0;
  wins = 0;
  repeats = 0;
  #points = 0;
  readonly #buildProblem: string | undefined;
  #firstFault: StoredResult['fault'] = null;
  #hasMoved = false;

  constructor({ name, version, problem }: Member) {
    this.name = name;
    this.version = version;
    this.#buildProblem = problem;
  }

  get takesPart(): boolean {
    return this.games > 0 && !this.problem;
  }

  get winShare(): number {
    return this.#points / (this.games || 1);
  }

  get problem(): string | null {
    if (this.#buildProblem) return this.#buildProblem;
    if (this.#hasMoved || !this.#firstFault) return null;
    const { detail, stderr } = this.#firstFault;
    return `It never made a move. ${detail}\n${stderr}`.trimEnd();
  }

  /** A program that never runs earns nothing from opponents that happened to fail before it. */
  forfeit(): void {
    this.wins = 0;
    this.#points = 0;
    for (const score of [...this.rounds.values(), ...this.against.values()]) score.points = 0;
  }

  addPair(opponent: Tally, side: Side, results: readonly StoredResult[]): void {
    const score = { points: 0, games: results.length };
    const courses = new Set<number>();
    this.against.set(opponent, score);
    this.form.meetAnother();
    for (const result of results) {
      const { id, game, course, fault, efforts } = result;
      // Two entries that cannot be built both lose, though their game's record can blame only one.
      const winner = this.#buildProblem ? other(side) : result.winner;
      const points = winner === null ? 0.5 : Number(winner === side);
      const round = this.rounds.get(roundOf(game)) ?? { points: 0, games: 0 };
      this.rounds.set(roundOf(game), { points: round.points + points, games: round.games + 1 });
      score.points += points;
      if (winner === side) this.wins++;
      if (!fault && courses.has(course)) this.repeats++;
      courses.add(course);
      this.form.add(id, efforts[side]);
      this.#hasMoved ||= efforts[side].moves > 0;
      if (!fault || winner === side) continue;
      const { reason } = fault;
      const before = this.faults.get(reason) ?? { reason, count: 0, game: id };
      this.faults.set(reason, { ...before, count: before.count + 1 });
      this.#firstFault ??= fault;
    }
    this.games += score.games;
    this.#points += score.points;
  }
}
