import { expect, test } from 'vitest';
import { counted, either, quote } from './words.ts';

test.each([
  ['B7', '"B7"'],
  [undefined, 'nothing'],
  [null, 'null'],
  [Number.NaN, 'NaN'],
  [10n, '10'],
  [[1, [2]], '[1,"…"]'],
  ['x'.repeat(1000), `"${'x'.repeat(39)}…`],
  ['🚢'.repeat(100), `"${'🚢'.repeat(39)}…`],
])('quote %#', (value, shown) => {
  expect(quote(value)).toBe(shown);
});

test.each(['key', ''])('quote survives deep nesting under the key "%s"', (key) => {
  let nested = {};
  for (let depth = 0; depth < 50_000; depth++) nested = { [key]: nested };
  expect(quote(nested)).toBe(`{"${key}":"…"}`);
});

test('lists and counts read as English', () => {
  expect([['a'], ['a', 'b'], ['a', 'b', 'c']].map(either)).toEqual(['a', 'a or b', 'a, b or c']);
  expect([0, 1, 2].map((count) => counted(count, 'pin'))).toEqual(['0 pins', '1 pin', '2 pins']);
});
