import { MAX_SWISS_ENTRANTS } from '../limits.ts';
import { rankTable } from '../standings.ts';
import { lastRoundOf } from '../state.ts';
import type { Format } from './format.ts';

export const swiss: Format = {
  title: 'Swiss',
  maxEntrants: MAX_SWISS_ENTRANTS,
  // Each round is paired when the one before is complete, and recorded in the log.
  plan: () => [],
  admit: (tournament) => (lastRoundOf(tournament) < tournament.rounds! ? [] : undefined),
  rank: (tournament) => rankTable(tournament, ['buchholz', 'sonnebornBerger', 'headToHead', 'lot']),
};

/**
 * Up to here everyone has yet to meet at least half of the field, a bye included, and by Dirac's
 * theorem such a field can be paired.
 */
export function mostSwissRounds(entrants: number): number {
  return Math.ceil(entrants / 2);
}

export function swissRounds(entrants: number, asked: number | null): number {
  return Math.min(asked ?? Math.ceil(Math.log2(entrants)), mostSwissRounds(entrants));
}
