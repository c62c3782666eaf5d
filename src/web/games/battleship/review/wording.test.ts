import { expect, test } from 'vitest';
import { speakInTest } from '../../../../../test/support/language.ts';
import { prospectsOf } from '../../../../computer/battleship/reviewing/volleys.ts';
import { percent } from '../../../language/figures.ts';
import { compareShot, judgeLuck } from './wording.ts';

speakInTest();

test('only what is certain reads as 0% or 100%', () => {
  const chances = [0, 0.001, 0.254, 0.999, 1 - 1e-15];
  expect(chances.map((chance) => percent(chance))).toEqual(['0%', '<1%', '25%', '>99%', '100%']);
});

test('prospects are ranked, and ties keep their reading order despite rounding', () => {
  const chance = [
    [0.3, 0.1 + 0.2, 0],
    [0.9, 0.5, 0.1],
  ];
  const cells = prospectsOf({ exact: true, chance }).map(({ cell }) => cell);
  expect(cells).toEqual(['A2', 'B2', 'A1', 'B1', 'C2']);
});

test('a shot that ties the best when rounded is not marked down', () => {
  const tie = { ply: 2, chance: 0.206, best: 0.214, better: 'E5' };
  expect(compareShot(tie, true, 1, String)).toBe('Chance 21%: level with the likeliest cell.');
  expect(compareShot({ ...tie, chance: 0.204 }, true, 1, String)).toBe(
    'Chance 20%. The likeliest cell was E5, at 21%.',
  );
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
  expect(judgeLuck({ shots, luck: { surplus, deviation } }, { who: 'other', name: 'Ada' })).toEqual(
    {
      headline,
      sentence: expect.stringContaining(words),
    },
  );
});
