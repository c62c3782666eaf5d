import { expect, test } from 'vitest';
import { pick, seeded, shuffled } from './random.ts';

const draws = (random) => Array.from({ length: 8 }, () => random.below(1000));

test('the same parts give the same draws', () => {
  expect(draws(seeded(7, 'fleet'))).toEqual(draws(seeded(7, 'fleet')));
});

test('parts that differ, or are split differently, give different draws', () => {
  const seeds = [[''], [0], [1], ['ab'], ['ba'], ['a', 'b'], ['ab', ''], ['x'.repeat(500)]];
  expect(new Set(seeds.map((parts) => String(draws(seeded(...parts))))).size).toBe(seeds.length);
});

test('the first draw does not follow the seed', () => {
  const pairs = new Array(16).fill(0);
  for (let seed = 0; seed < 8000; seed++) {
    pairs[4 * seeded(seed).below(4) + seeded(seed + 1).below(4)]++;
  }
  expect(pairs.filter((count) => Math.abs(count - 500) > 100)).toEqual([]);
});

test('a shuffle gives every order as often, and leaves its input alone', () => {
  const random = seeded('shuffle');
  const items = Object.freeze(['a', 'b', 'c']);
  const counts = {};
  for (let round = 0; round < 12_000; round++) {
    const order = shuffled(items, random).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  expect(Object.values(counts).filter((count) => Math.abs(count - 2000) > 160)).toEqual([]);
});

test('pick reaches every item', () => {
  const random = seeded('pick');
  const picked = Array.from({ length: 50 }, () => pick([1, 2, 3], random));
  expect(new Set(picked)).toEqual(new Set([1, 2, 3]));
});
