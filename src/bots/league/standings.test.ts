// Leagues of simulated bots, whose true win shares are known, go through the real standings.
import { expect, test } from 'vitest';
import { seeded } from '../../core/random.ts';
import { standingsOf } from './standings.ts';
import { studentQuantile } from '../../marks/intervals.ts';
import { ranksOf, ratingsOf } from './statistics.ts';

const LEAGUES = 1000;
const EFFORT = { habits: {}, moves: 1, timedMoves: 0, ms: 0 };

/**
 * A game is a race: each side needs its mean, plus normally distributed luck. A part
 * of the luck, `fixed`, is the bot's own on that fleet, and comes again against every opponent.
 */
function simulate(means, fixed, games, random) {
  const uniform = () => (random.below(1e9) + 0.5) / 1e9;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const onFleet = means.map(() => Array.from({ length: games }, normal));
  const needs = (bot, fleet) =>
    means[bot] + Math.sqrt(fixed) * onFleet[bot][fleet] + Math.sqrt(1 - fixed) * normal();
  const results = ([a, b]) =>
    Array.from({ length: games }, (_, index) => ({
      id: index,
      game: index + 1,
      winner: needs(a, index) < needs(b, index ^ 1) ? 0 : 1,
      course: index,
      fault: null,
      efforts: [EFFORT, EFFORT],
    }));
  const field = means.map((_, version) => ({ name: String(version), version }));
  return standingsOf(field, { results, history: () => [] }, games).entries;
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

// The first two bots of each field are copies.
const CLASS = [0, 0, -2.5, -1, -0.4, 0.5, 1.2, 3];

test.each([
  ['two copies alone', [0, 0], 0, 40],
  ['a class that plays at random', CLASS, 0, 20],
  ['a class whose luck is all in the fleets', CLASS, 1, 20],
  ['a class with luck of both kinds', CLASS, 0.5, 40],
])('%s: intervals cover about 95% of the time, and copies share a rank', (name, ...league) => {
  const { coverage, together } = measure(name, ...league);
  expect(Math.abs(coverage - 0.95)).toBeLessThan(0.015);
  expect(together).toBeGreaterThanOrEqual(0.95);
});

test('in a league of three rounds, intervals err on the wide side', () => {
  expect(measure('a short league', CLASS, 0.5, 6).coverage).toBeGreaterThan(0.95);
});

function measure(name, means, fixed, games) {
  const random = seeded(name);
  const truth = means.map((_, bot) => trueShare(means, bot));
  let [covered, together] = [0, 0];
  for (let league = 0; league < LEAGUES; league++) {
    const entries = simulate(means, fixed, games, random);
    for (const { name, interval } of entries) {
      if (interval[0] <= truth[name] && truth[name] <= interval[1]) covered++;
    }
    const rankOf = (bot) => entries.find(({ name }) => name === bot).rank;
    if (rankOf('0') === rankOf('1')) together++;
  }
  return { coverage: covered / LEAGUES / means.length, together: together / LEAGUES };
}

test('bots that are far apart get ranks of their own', () => {
  const entries = simulate([-3, 0, 3], 0.5, 40, seeded(1));
  expect(entries.map(({ name, rank }) => `${name}:${rank}`)).toEqual(['0:1', '1:2', '2:3']);
});

test.each([
  ['80-90 60-70 40-50', [1, 2, 3]],
  ['80-90 65-82 50-66 10-20', [1, 1, 1, 4]],
  ['50-99 70-74 55-60', [1, 1, 1]],
])('ranks of %s', (intervals, ranks) => {
  expect(ranksOf(intervals.split(' ').map((each) => each.split('-').map(Number)))).toEqual(ranks);
});

test.each([
  [4, 2.776],
  [9, 2.262],
  [49, 2.01],
])("Student's quantile at %i degrees of freedom", (freedom, quantile) => {
  expect(Math.abs(studentQuantile(freedom) - quantile)).toBeLessThan(0.0015);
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
