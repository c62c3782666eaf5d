import { describe, expect, test } from 'vitest';
import { fleetOf, rulesOf } from '../../../test/support/local-play.ts';
import { sized } from '../../../test/support/sized.ts';
import { seeded } from '../../core/random.ts';
import { allCells } from './cell.ts';
import { placeFleet } from './fleet.ts';
import { randomLayout } from './layouts.ts';
import { searchByShip } from './search.ts';
import { DIRECTIONS, endsOf } from './ship.ts';

const rulesFor = (rows, columns, sizes, more = {}) =>
  rulesOf('classic', { rows, columns, fleet: fleetOf(...sizes), ...more });
const spell = (layout) => layout.map(endsOf).sort().join(' ');

const SMALL = [
  [2, rulesFor(2, 2, [2, 2], { directions: DIRECTIONS })],
  [264, rulesFor(4, 4, [3, 2])],
  [120, rulesFor(4, 4, [3, 2], { touching: 'corners' })],
  [104, rulesFor(4, 4, [3, 2], { touching: 'never' })],
];

test.each([
  ...SMALL,
  [3200, rulesFor(4, 6, [3, 2, 1], { touching: 'never' })],
  [72_280, rulesOf('trio')],
  [633_432, rulesFor(6, 6, [4, 3, 3, 2])],
  ...sized([], [[3_016_748, rulesOf('parallax')]]),
])('the search counts %i layouts', (layouts, rules) => {
  let count = 0;
  expect(searchByShip(rules, () => count++)).toBe(true);
  expect(count).toBe(layouts);
});

test.each(SMALL)('of all pairs of ships, the referee accepts %i layouts', (layouts, rules) => {
  const cells = allCells(rules);
  const ships = cells.flatMap((end) => cells.map((otherEnd) => endsOf([end, otherEnd])));
  const placed = ships.flatMap((one) => ships.map((other) => placeFleet(rules, [one, other])));
  const legal = placed.filter(({ ok }) => ok).map(({ value }) => value.map((ship) => ship.cells));
  expect(new Set(legal.map(spell)).size).toBe(layouts);
});

test('a random fleet is uniform over the layouts', () => {
  const rules = rulesFor(4, 4, [3, 2], { touching: 'never' });
  const random = seeded('uniform');
  const counts = new Map();
  for (let draw = 0; draw < 104 * 200; draw++) {
    const layout = spell(randomLayout(rules, random));
    counts.set(layout, (counts.get(layout) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  expect(counts.size).toBe(104);
  // With 103 degrees of freedom, a uniform draw passes this 999 times in 1,000.
  expect(chiSquared).toBeLessThan(153);
});

test('a random classic fleet covers a corner and the centre as often as all layouts do', () => {
  const rules = rulesOf('classic');
  const random = seeded('cover');
  const fleets = Array.from({ length: 20_000 }, () => randomLayout(rules, random).flat());
  const share = (cell) => fleets.filter((cells) => cells.includes(cell)).length / fleets.length;
  expect(Math.abs(share(allCells(rules)[0]) - 2_407_483_864 / 30_093_975_536)).toBeLessThan(0.007);
  expect(Math.abs(share(allCells(rules)[44]) - 6_428_054_040 / 30_093_975_536)).toBeLessThan(0.01);
});

describe('crowded fleets that fit are accepted, and drawn legal and varied', () => {
  test.each([
    ['german', () => rulesOf('german')],
    ['russian on 7×7', () => rulesOf('russian', { rows: 7, columns: 7 })],
    ['30 ships with no gap', () => rulesFor(6, 10, Array(30).fill(2))],
    ['mixed ships with no gap', () => rulesFor(9, 7, [5, 5, 4, 4, 4, 4, 4, ...Array(11).fill(3)])],
    ['30 long ships', () => rulesFor(26, 26, Array(30).fill(22), { directions: DIRECTIONS })],
    ['30 ships apart', () => rulesFor(26, 26, Array(30).fill(10), { touching: 'never' })],
  ])('%s', (_, makeRules) => {
    const rules = makeRules();
    const layouts = sized([1, 2], [1, 2, 3]).map((seed) => randomLayout(rules, seeded(seed)));
    for (const layout of layouts) {
      expect(placeFleet(rules, layout.map(endsOf))).toMatchObject({ ok: true });
      expect(layout.map(({ length }) => length)).toEqual(rules.fleet.map(({ size }) => size));
    }
    expect(new Set(layouts.map(spell)).size).toBe(layouts.length);
  });
});
