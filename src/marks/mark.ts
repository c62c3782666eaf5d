import type { Pair } from '../core/seat.ts';
import { percent } from '../core/words.ts';
import type { Band, Scale } from './bands.ts';
import { meanInterval, sum, winningInterval } from './intervals.ts';

/** Enough to put a Battleship bot's mean within about two shots. */
export const USUAL_TRIALS = 100;

export interface Mark {
  /** Of the trials' scores: shots to sink, or the share of positions won. */
  readonly mean: number;
  /** Holds the true mean 95 times in 100. */
  readonly interval: Pair<number>;
  /** That of the reference bot whose mean is nearest. */
  readonly band: Band;
  /** From 0 to 100. */
  readonly points: number;
  readonly pointsInterval: Pair<number>;
}

/** The mark for one or more trials' scores. */
export function markOf(scores: readonly number[], scale: Scale): Mark {
  const total = sum(scores);
  const mean = total / scores.length;
  const within = (end: number): number => clamped(end, 0, scale.worst);
  const [least, most] = meanInterval(scores);
  const [low, high] =
    scale.measure === 'positions'
      ? winningInterval(total, scores.length - total)
      : [within(least), within(most)];
  const [one, other] = [pointsFor(low, scale), pointsFor(high, scale)];
  const distance = (band: Band): number => Math.abs(band.mean - mean);
  return {
    mean,
    interval: [low, high],
    band: scale.bands.reduce((a, b) => (distance(b) <= distance(a) ? b : a)),
    points: pointsFor(mean, scale),
    pointsInterval: [Math.min(one, other), Math.max(one, other)],
  };
}

/** A straight line from the scale's worst score to its best. */
export function pointsFor(mean: number, { worst, best }: Scale): number {
  if (best === worst) return 0;
  return Math.round(clamped((100 * (mean - worst)) / (best - worst), 0, 100));
}

/** "51.2" for shots, and "73%" for positions. */
export function tellScore(mean: number, { measure }: Scale): string {
  return measure === 'shots' ? mean.toFixed(1) : percent(mean);
}

function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
