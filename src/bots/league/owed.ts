// The games that a league's store still lacks, in batches.
import type { Pair } from '../../core/seat.ts';
import type { Batch } from '../series/lane.ts';
import type { Competitor } from './field.ts';
import type { LeagueStore } from './store.ts';

/** Programs start afresh for each batch, so a result owes nothing to the order of the batches. */
const GAMES_PER_BATCH = 20;
const TRIALS_PER_BATCH = 100;

export interface Owed extends Omit<Batch, 'players'> {
  readonly competitors: readonly Competitor[];
  /** Where the store keeps its games. */
  readonly versions: Pair<number>;
}

/**
 * Every pair once, in the order in which the store has it. The first of a pair starts any odd game
 * that is left over, so each version is first in half of its pairs.
 */
export function* pairsOf<T extends Pick<Competitor, 'version'>>(
  field: readonly T[],
): Generator<Pair<T>> {
  const sorted = field.toSorted((a, b) => a.version - b.version);
  for (const [index, later] of sorted.entries()) {
    for (const earlier of sorted.slice(0, index)) {
      yield (earlier.version + later.version) % 2 === 1 ? [earlier, later] : [later, earlier];
    }
  }
}

export function versionsOf([one, other]: Pair<Pick<Competitor, 'version'>>): Pair<number> {
  return [one.version, other.version];
}

/** A mark is dealt from the entry's files and from nothing else about it or its class. */
export function owedTrials(
  field: readonly Competitor[],
  store: LeagueStore,
  trials: number,
): Owed[] {
  return field
    .filter(({ problem }) => problem === null)
    .flatMap((competitor) => {
      const versions = versionsOf([competitor, competitor]);
      const owner = { competitors: [competitor], versions, contents: [competitor.fingerprint] };
      return gapsIn(store, versions, trials, TRIALS_PER_BATCH).map((gap) => ({ ...gap, ...owner }));
    });
}

/** The early games of every pair come first, so that an unfinished league is a fair sample. */
export function owedGames(field: readonly Competitor[], store: LeagueStore, games: number): Owed[] {
  if (games === 0) return [];
  // Copies are numbered, or their opponents would meet the same fleets against each of them.
  const dealt = field.map((each) => ({
    ...each,
    contents: `${each.fingerprint} ${store.copiesBefore(each.version, each.fingerprint)}`,
  }));
  const owed = [...pairsOf(dealt)].flatMap((competitors) => {
    const versions = versionsOf(competitors);
    const owner = { competitors, versions, contents: competitors.map(({ contents }) => contents) };
    const gaps = gapsIn(store, versions, games, GAMES_PER_BATCH);
    return gaps.map(({ leadIn: _, ...gap }) => ({ ...gap, ...owner }));
  });
  return owed.sort((a, b) => a.lastGame - b.lastGame);
}

/** A batch is played in order, so what it lacks is at its end. */
function gapsIn(
  store: LeagueStore,
  versions: Pair<number>,
  games: number,
  perBatch: number,
): Omit<Batch, 'players' | 'contents'>[] {
  const done = new Set(store.results(versions, games).map(({ game }) => game));
  const gaps = [];
  for (let leadIn = 1; leadIn <= games; leadIn += perBatch) {
    const lastGame = Math.min(leadIn + perBatch - 1, games);
    let firstGame = leadIn;
    while (done.has(firstGame)) firstGame++;
    if (firstGame <= lastGame) gaps.push({ leadIn, firstGame, lastGame, stride: 1 });
  }
  return gaps;
}
