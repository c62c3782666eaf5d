// 95% intervals, for a mean and for a chance.
import type { Pair } from '../core/seat.ts';

export const TAIL = 0.025;
const NORMAL_QUANTILE = 1.959964;
const BISECTIONS = 40;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Student's interval for the mean of independent scores. One score alone bounds nothing. */
export function meanInterval(scores: readonly number[]): Pair<number> {
  const { length } = scores;
  if (length < 2) return [-Infinity, Infinity];
  const mean = sum(scores) / length;
  const variance = sum(scores.map((score) => (score - mean) ** 2)) / (length - 1);
  const margin = studentQuantile(length - 1) * Math.sqrt(variance / length);
  return [mean - margin, mean + margin];
}

/** Fisher's expansion about the normal quantile: within 0.001 from 4 degrees of freedom up. */
export function studentQuantile(freedom: number): number {
  if (freedom < 3) return freedom === 1 ? 12.706 : 4.303;
  const z = NORMAL_QUANTILE;
  const terms = [
    z,
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92160,
  ];
  return sum(terms.map((term, power) => term / freedom ** power));
}

/**
 * The exact (Clopper–Pearson) 95% interval for a chance of winning. The usual approximations
 * would call 4–0, or even 1–0, a certainty. Where only a `distinct` share of the games were
 * not repeats, the score counts as one of that many games.
 */
export function winningInterval(wins: number, losses: number, distinct = 1): [number, number] {
  const games = Math.round((wins + losses) * distinct);
  const least = (won: number): number => {
    const counted = won && Math.floor((won * games) / (wins + losses));
    return leastChance(counted, games - counted);
  };
  return [least(wins), 1 - least(losses)];
}

/** The chance of winning below which so many wins would be a surprise. */
function leastChance(wins: number, losses: number): number {
  if (wins === 0) return 0;
  let logWays = 0;
  for (let loss = 1; loss <= losses; loss++) logWays += Math.log((wins + loss) / loss);

  function atLeastAsMany(chance: number): number {
    let term = Math.exp(logWays + wins * Math.log(chance) + losses * Math.log1p(-chance));
    let sum = term;
    for (let more = 1; more <= losses && term > sum * Number.EPSILON; more++) {
      term *= ((losses - more + 1) / (wins + more)) * (chance / (1 - chance));
      sum += term;
    }
    return sum;
  }

  let [low, high] = [0, wins / (wins + losses)];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (atLeastAsMany(middle) < TAIL) low = middle;
    else high = middle;
  }
  return low;
}
