import { expect, test } from 'vitest';
import { percent, prospectsOf } from './chances.ts';
import { judgeLuck } from './wording.ts';

test('only what is certain reads as 0% or 100%', () => {
  const chances = [0, 0.001, 0.254, 0.999, 1 - 1e-15];
  expect(chances.map(percent)).toEqual(['0%', '<1%', '25%', '>99%', '100%']);
});

test('prospects are ranked, and ties keep their reading order despite rounding', () => {
  const chance = [
    [0.3, 0.1 + 0.2, 0],
    [0.9, 0.5, 0.1],
  ];
  const cells = prospectsOf({ exact: true, chance }, ['A2']).map(({ cell }) => cell);
  expect(cells).toEqual(['B2', 'A1', 'B1', 'C2']);
});

test.each([
  [0, 0, 'No luck involved', 'could be known beforehand'],
  [0.01, 2, 'Ordinary luck', 'Luck evened out'],
  [-1.5, 2, 'Ordinary luck', 'Luck cost 1.5 hits'],
  [3, 2, 'Lucky', 'Luck added 3.0 hits'],
  [-3, 2, 'Unlucky', 'average luck gives 20.0'],
  [5, 2, 'Very lucky', 'rare'],
  [-5, 2, 'Very unlucky', 'rare'],
])('a surplus of %d with a deviation of %d is "%s"', (surplus, deviation, headline, words) => {
  const shots = [{ hits: 17, expectedHits: 17 - surplus }];
  expect(judgeLuck({ shots, luck: { surplus, deviation } }, 'Ada')).toEqual({
    headline,
    sentence: expect.stringContaining(words),
  });
});
