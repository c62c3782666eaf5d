import { expect, test } from 'vitest';
import { english } from '../messages/english.ts';
import { formatTimeLeft, spellSeconds, tellDuration } from './durations.ts';

test.each([
  [90, '90 seconds', '1 min 30 s'],
  [60, '1 minute', '1 min'],
  [7200, '2 hours', '2 h'],
  [7205, '7,205 seconds', '2 h'],
  [259_200, '3 days', '3 d'],
  [0.5, '0.5 seconds', '0 s'],
])('%d seconds are %s, or %s', (seconds, exact, short) => {
  expect([tellDuration(english, seconds), spellSeconds(english, seconds)]).toEqual([exact, short]);
});

test.each([
  [0, '0:00'],
  [4001, '0:05'],
  [3_599_000, '59:59'],
  [12_000_000, '3 h 20 min'],
  [7 * 86_400_000 - 1000, '6 d 23 h'],
])('%i ms left read as %s', (ms, words) => {
  expect(formatTimeLeft(english, ms)).toBe(words);
});
