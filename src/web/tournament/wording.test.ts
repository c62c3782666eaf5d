import { expect, test } from 'vitest';
import { spellSeconds } from './wording.ts';

test.each([
  [0.4, '0 s'],
  [45, '45 s'],
  [180, '3 min'],
  [185.9, '3 min 5 s'],
  [7805, '2 h 10 min'],
])('%d seconds are spelt %s', (seconds, words) => {
  expect(spellSeconds(seconds)).toBe(words);
});
