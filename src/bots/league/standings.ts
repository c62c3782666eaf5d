import { other, SEATS } from '../../core/seat.ts';
import type { Scale } from '../../marks/bands.ts';
import { sum } from '../../marks/intervals.ts';
import { type LeagueEntry, type Marked, type Standings, scoreOf } from '../../wire/league.ts';
import type { Competitor } from './field.ts';
import { Highlights } from './highlights.ts';
import { pairsOf, versionsOf } from './owed.ts';
import {
  MEAN_RATING,
  type Round,
  rankOf,
  ratingsOf,
  type Showing,
  shareInterval,
} from './statistics.ts';
import type { LeagueStore } from './store.ts';
import { Tally } from './tally.ts';

/** Those that take no part come last for certain. */
const ABSENT: Showing = { value: -1, interval: [-1, -1] };
/** Those that wait for the teacher share a place with nobody who has one. */
const WITHHELD: Showing = { value: -2, interval: [-2, -2] };

/** Reads one pair's games at a time, so that a large league needs no more memory than its table. */
export function standingsOf(
  field: readonly Competitor[],
  store: Pick<LeagueStore, 'results' | 'history'>,
  { games, markGames }: { readonly games: number; readonly markGames: number },
  scale: Scale,
): Standings {
  const tallies = markedTallies(field, store, markGames);
  const highlights = new Highlights();
  let unplayed = sum(
    tallies.map(({ competitor, trials }) => (competitor.problem ? 0 : markGames - trials)),
  );
  const contenders = tallies.filter(({ isWithheld }) => !isWithheld);
  for (const pair of games > 0 ? pairsOf(contenders) : []) {
    const results = store.results(versionsOf(pair), games);
    const names = [pair[0].competitor.name, pair[1].competitor.name] as const;
    unplayed += games - results.length;
    for (const side of SEATS) pair[side].addPair(pair[other(side)], side, results);
    for (const result of results) highlights.add(names, result);
  }
  for (const tally of tallies) if (tally.problem) tally.forfeit();

  const rows = rankedRows(tallies, scale);
  const opponents = games > 0 ? rows.map(({ tally }) => tally) : [];
  const rated = games > 0 ? contenders : [];
  const ratings = ratingsOf(
    rated.map((tally) => rated.map((each) => tally.against.get(each)?.points ?? 0)),
  );
  const entries = rows.map(({ tally, standing }): LeagueEntry => {
    const { competitor, winShare, games, wins, repeats, faults, problem, form } = tally;
    const { name, id, late, runs, notes, fingerprint, version } = competitor;
    const copies = fingerprint ? field.filter((each) => each.fingerprint === fingerprint) : [];
    return {
      name,
      id,
      late,
      runs,
      notes,
      sameAs: copies.filter((each) => each !== competitor).map((each) => each.name),
      ...standing,
      winShare,
      rating: ratings[rated.indexOf(tally)] ?? MEAN_RATING,
      games,
      wins,
      repeats,
      faults: sum(faults.map(({ count }) => count)),
      faultsByKind: faults,
      problem,
      msPerMove: form.msPerMove,
      against: opponents.map((opponent) => shareOf(tally.against.get(opponent))),
      habits: form.habits,
      versions: store.history(name, version),
    };
  });
  const byName = new Map(entries.map(({ name, interval }) => [name, interval]));
  return { entries, scale, highlights: highlights.choose(byName), unplayed };
}

/** With the games of their marks, and none of their pairs. */
export function markedTallies(
  field: readonly Competitor[],
  store: Pick<LeagueStore, 'results'>,
  markGames: number,
): Tally[] {
  return field.map((competitor) => {
    const tally = new Tally(competitor);
    if (!competitor.problem) tally.addTrials(store.results(versionsOf([tally, tally]), markGames));
    return tally;
  });
}

interface Row {
  readonly tally: Tally;
  readonly standing: Marked & Pick<LeagueEntry, 'rank' | 'rankRange' | 'interval'>;
}

/** Best first: by win share, or by mark until a pair has played. */
function rankedRows(tallies: readonly Tally[], scale: Scale): Row[] {
  const isByMark = tallies.every(({ games }) => games === 0);
  const rows = tallies.map((tally) => {
    const { rounds, games, repeats, winShare, problem } = tally;
    const marked = tally.marked(scale);
    const interval = shareInterval([...rounds.values()], games - repeats);
    const alone = showingOf(marked, scale);
    const paired = games > 0 ? { value: winShare, interval } : ABSENT;
    return {
      tally,
      marked,
      interval,
      alone,
      showing: tally.isWithheld ? WITHHELD : problem ? ABSENT : isByMark ? alone : paired,
    };
  });
  rows.sort(
    (a, b) =>
      b.showing.value - a.showing.value ||
      b.alone.value - a.alone.value ||
      a.tally.competitor.name.localeCompare(b.tally.competitor.name),
  );
  const showings = rows.map(({ showing }) => showing);
  return rows.map(({ tally, marked, interval, showing }) => ({
    tally,
    standing: { ...marked, ...rankOf(showing, showings), interval },
  }));
}

/** By its distance from the worst score, which unlike the mark is neither rounded nor capped. */
function showingOf(marked: Marked, { worst }: Scale): Showing {
  const score = scoreOf(marked);
  if (!score) return ABSENT;
  const ends = score.interval.map((end) => Math.abs(end - worst));
  return { value: Math.abs(score.mean - worst), interval: [Math.min(...ends), Math.max(...ends)] };
}

function shareOf(score: Round | undefined): number | null {
  return score?.games ? score.points / score.games : null;
}
