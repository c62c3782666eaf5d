import type { Pair } from '../../core/seat.ts';
import { studentQuantile, sum, TAIL } from '../../marks/intervals.ts';

/** An entry's two games of one round against each of the others. A game with no winner is half a point. */
export interface Round {
  points: number;
  games: number;
}

/** With fewer rounds than this, their spread alone says too little. */
const ENOUGH_ROUNDS = 5;

/**
 * The 95% interval of a win share. A round has every opponent from both sides, so the
 * rounds are alike and independent, and this is Student's interval over them.
 *
 * Rounds that all go alike have no spread, which is no proof. So the margin is never less than the
 * exact one of a clean sweep of the `distinct` games, those that were not repeats.
 */
export function shareInterval(rounds: readonly Round[], distinct: number): Pair<number> {
  const games = sum(rounds.map((round) => round.games));
  if (games === 0) return [0, 1];
  const share = sum(rounds.map(({ points }) => points)) / games;
  const spread = sum(rounds.map((round) => (round.points - share * round.games) ** 2));
  // Each missing round is given the spread that independent games would have.
  const missing = Math.max(0, ENOUGH_ROUNDS - rounds.length);
  const assumed = (missing * share * (1 - share) * games) / rounds.length;
  const freedom = rounds.length - 1 + missing;
  const error = Math.sqrt((rounds.length * (spread + assumed)) / freedom) / games;
  const margin = Math.max(studentQuantile(freedom) * error, 1 - TAIL ** (1 / distinct));
  return [Math.max(0, share - margin), Math.min(1, share + margin)];
}

/** How an entry did. More is better. */
export interface Showing {
  readonly value: number;
  readonly interval: Pair<number>;
}

/** Its plain place, which equals share, and the best and worst that the intervals leave open. */
export function rankOf(
  own: Showing,
  field: readonly Showing[],
): { rank: number; rankRange: Pair<number> } {
  const count = (test: (each: Showing) => boolean): number => field.filter(test).length;
  return {
    rank: 1 + count(({ value }) => value > own.value),
    rankRange: [
      1 + count(({ interval }) => interval[0] > own.interval[1]),
      field.length - count(({ interval }) => interval[1] < own.interval[0]),
    ],
  };
}

export const MEAN_RATING = 1500;
/** So many points ahead means odds of ten to one. */
const RATING_SCALE = 400;
const MAX_STEPS = 2000;

/**
 * Bradley–Terry ratings from `points[a][b]`, what a scored against b, by Newman's iteration. Each
 * pair is granted one drawn game, which keeps the rating of an unbeaten entry finite.
 */
export function ratingsOf(points: readonly (readonly number[])[]): number[] {
  const strengths = points.map(() => 1);
  for (let step = 0, change = 1; step < MAX_STEPS && change > 1e-7; step++) {
    change = 0;
    for (const [a, own] of strengths.entries()) {
      let [gained, lost] = [0, 0];
      for (const [b, theirs] of strengths.entries()) {
        if (a === b) continue;
        gained += ((points[a]![b]! + 0.5) * theirs) / (own + theirs);
        lost += (points[b]![a]! + 0.5) / (own + theirs);
      }
      strengths[a] = gained / lost || 1;
      change = Math.max(change, Math.abs(strengths[a] / own - 1));
    }
  }
  const levels = strengths.map((strength) => RATING_SCALE * Math.log10(strength));
  return levels.map((level) => Math.round(MEAN_RATING + level - sum(levels) / levels.length));
}
