import { expect, test } from 'vitest';
import { winningInterval } from '../../marks/intervals.ts';
import { verdict } from './report.ts';
import { Score } from './score.ts';

test.each([
  // The bound is 2.5% exactly, and the search for it approaches from below.
  [1, 0, 'It is too close to call: A won 100% (2 to 100%).'],
  [5, 0, 'It is too close to call: A won 100% (48 to 100%).'],
  [6, 0, 'A is stronger: it won 100% (54 to 100%).'],
  [0, 20, 'B is stronger: it won 100% (83 to 100%).'],
  [183, 117, 'A is stronger: it won 61% (55 to 67%).'],
  [50, 50, 'It is too close to call: A won 50% (40 to 60%).'],
  [0, 0, 'It is too close to call: no game had a winner.'],
])('%i–%i', (a, b, sentence) => {
  const score = new Score();
  score.wins.splice(0, 2, a, b);
  expect(verdict(score.summary({ bots: ['a', 'b'] }))).toBe(sentence);
});

test('the interval is exact for a clean sweep, and normal for a million games', () => {
  expect(winningInterval(20, 0)).toEqual([expect.closeTo(0.025 ** (1 / 20), 9), 1]);
  const [low, high] = winningInterval(500_000, 500_000);
  expect(0.5 - low).toBeCloseTo(1.96 * 0.0005, 5);
  expect(high - 0.5).toBeCloseTo(1.96 * 0.0005, 5);
});
