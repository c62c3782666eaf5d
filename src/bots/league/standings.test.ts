// Leagues of simulated bots, whose true win shares are known, go through the real standings.
import { expect, test } from 'vitest';
import { sized } from '../../../test/support/sized.ts';
import { seeded } from '../../core/random.ts';
import { presets } from '../../games/catalog.ts';
import { scaleOf } from '../../marks/bands.ts';
import { standingsOf } from './standings.ts';
import { rankOf, ratingsOf } from './statistics.ts';

const LEAGUES = sized(100, 1000);
const EFFORT = { habits: {}, moves: 1, timedMoves: 0, ms: 0 };
const SCALE = scaleOf(presets.classic);

/** A game is a race: each side needs its mean, plus normally distributed luck. */
function simulate(means, games, random) {
  const uniform = () => (random.below(1e9) + 0.5) / 1e9;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const results = ([a, b], count) =>
    Array.from({ length: count }, (_, index) => ({
      id: index,
      game: index + 1,
      winner: means[a] + normal() < means[b] + normal() ? 0 : 1,
      course: index,
      fault: null,
      efforts: [EFFORT, EFFORT],
    }));
  const field = means.map((_, version) => ({ name: String(version), version }));
  return standingsOf(field, { results, history: () => [] }, { games, markGames: 0 }, SCALE).entries;
}

function normalBelow(bound) {
  let area = 0.5;
  for (let step = 0.5; step < 1000; step++) {
    area += (Math.exp(-(((bound * step) / 1000) ** 2) / 2) * bound) / 1000 / Math.sqrt(2 * Math.PI);
  }
  return area;
}

function trueShare(means, bot) {
  const others = means.filter((_, index) => index !== bot);
  const chances = others.map((mean) => normalBelow((mean - means[bot]) / Math.SQRT2));
  return chances.reduce((sum, chance) => sum + chance) / others.length;
}

const CLASS = [0, 0.1, -2.5, -1, -0.4, 0.5, 1.2, 3];

test.each([
  ['two bots', [0, 0.1], 40],
  ['a class', CLASS, 20],
  ['a class that plays longer', CLASS, 40],
])('%s: intervals cover about 95% of the time, and ranges hold the true rank', (...league) => {
  const { covered, ranked } = measure(...league);
  expect(Math.abs(covered - 0.95)).toBeLessThan(sized(0.04, 0.015));
  expect(ranked).toBeGreaterThanOrEqual(0.95);
});

test('in a league of three rounds, intervals err on the wide side', () => {
  expect(measure('a short league', CLASS, 6).covered).toBeGreaterThan(0.95);
});

function measure(kind, means, games) {
  const random = seeded(kind);
  const truth = means.map((_, bot) => trueShare(means, bot));
  const entries = Array.from({ length: LEAGUES }, () => simulate(means, games, random)).flat();
  const share = (holds) => entries.filter(holds).length / entries.length;
  const within = (value, [low, high]) => low <= value && value <= high;
  const trueRank = (bot) => truth.filter((each) => each >= truth[bot]).length;
  return {
    covered: share(({ name, interval }) => within(truth[name], interval)),
    ranked: share(({ name, rankRange }) => within(trueRank(name), rankRange)),
  };
}

test('an entry that waits for the teacher changes no share, rank or rating of the others', () => {
  const game = { winner: 0, fault: null, efforts: [EFFORT, EFFORT] };
  const results = (_, count) =>
    Array.from({ length: count }, (_, id) => ({ ...game, game: id + 1, course: id }));
  const pair = [0, 1].map((version) => ({ name: String(version), version, problem: null }));
  const waiting = { name: 'w', version: 2, problem: [{ code: 'noFile' }], needsTeacher: true };
  const [alone, beside] = [pair, [...pair, waiting]].map((field) =>
    standingsOf(
      field,
      { results, history: () => [] },
      { games: 4, markGames: 0 },
      SCALE,
    ).entries.map(({ winShare, rank, rating, games }) => ({ winShare, rank, rating, games })),
  );
  expect(beside).toMatchObject([...alone, { games: 0, rank: 3 }]);
});

test('bots that are far apart leave no doubt of their ranks', () => {
  const entries = simulate([-3, 0, 3], 40, seeded(1));
  expect(entries.map(({ name, rankRange }) => `${name}:${rankRange}`)).toEqual([
    '0:1,1',
    '1:2,2',
    '2:3,3',
  ]);
});

test.each([
  ['80-90 60-70 40-50', '1:1,1 2:2,2 3:3,3'],
  ['80-90 65-82 50-66 10-20', '1:1,2 2:1,3 3:2,3 4:4,4'],
  ['50-70 50-70 10-20', '1:1,2 1:1,2 3:3,3'],
])('ranks of %s', (intervals, ranks) => {
  const field = intervals.split(' ').map((each) => {
    const interval = each.split('-').map(Number);
    return { value: (interval[0] + interval[1]) / 2, interval };
  });
  const told = field.map((own) => Object.values(rankOf(own, field)).join(':'));
  expect(told.join(' ')).toBe(ranks);
});

test('odds of ten to one are 400 points, and an unbeaten entry has a finite rating', () => {
  const points = [
    [0, 1e5, 1e6],
    [1e4, 0, 1e5],
    [1e4, 1e4, 0],
  ];
  expect(ratingsOf(points)).toEqual([1900, 1500, 1100]);
  expect(
    ratingsOf([
      [0, 49.5],
      [0, 0],
    ]),
  ).toEqual([1900, 1100]);
});
