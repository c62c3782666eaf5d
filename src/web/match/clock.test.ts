import { expect, test } from 'vitest';
import { formatTimeLeft } from './clock.ts';

test.each([
  [0, '0:00'],
  [4001, '0:05'],
  [3_599_000, '59:59'],
  [12_000_000, '3 h 20 min'],
  [7 * 86_400_000 - 1000, '6 d 23 h'],
])('%i ms left read as %s', (ms, words) => {
  expect(formatTimeLeft(ms)).toBe(words);
});
