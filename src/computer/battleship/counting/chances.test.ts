import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sized } from '../../../../test/support/sized.ts';
import { pick, seeded, shuffled } from '../../../core/random.ts';
import { boardOf, shipsAfloat, shoot, shotsOf } from '../../../games/battleship/board.ts';
import { allCells, cellNamed, columnOf, rowOf } from '../../../games/battleship/cell.ts';
import { randomLayout } from '../../../games/battleship/layouts.ts';
import { placementsOf } from '../../../games/battleship/placements.ts';
import { DIRECTIONS, findClash } from '../../../games/battleship/ship.ts';
import { view } from '../../../games/battleship/view.ts';
import { chooseVariant, presets } from '../../../games/catalog.ts';
import { gridAfter } from '../replay.ts';
import { analyseBoard } from './chances.ts';
import { countByLines } from './count-by-lines.ts';
import { countBySampling } from './count-by-sampling.ts';
import { countBySearch } from './count-by-search.ts';
import { roughChances } from './rough-chances.ts';

const fleet = (...sizes) => sizes.map((size) => ({ size }));
const rulesOf = (preset, rules) => chooseVariant(preset, rules).value.rules;
const shipsOn = (rules, layout) => layout.map((cells, at) => ({ ...rules.fleet[at], cells }));

/** What the shooter is told when it fires at these cells. */
function answers(rules, ships, cells) {
  let board = boardOf(ships);
  for (const cell of cells) board = shoot(board, cell, rules.sinks);
  return view({ rules, boards: [board, board], shooter: 0 }, 'spectator').boards[1].shots;
}

function randomShots(rules, count, random) {
  const ships = shipsOn(rules, randomLayout(rules, random));
  const cells = shuffled(allCells(rules), random).slice(0, count);
  let board = boardOf(ships);
  for (const cell of cells) if (shipsAfloat(board) > 0) board = shoot(board, cell, rules.sinks);
  return answers(rules, ships, cells.slice(0, shotsOf(board).length));
}

function* everyFleet(rules, placed = []) {
  const next = rules.fleet[placed.length];
  if (!next) return yield placed;
  for (const { cells } of placementsOf(rules, next.size)) {
    if (findClash(rules, cells, placed, rules.touching)) continue;
    yield* everyFleet(rules, [...placed, { name: next.name, cells }]);
  }
}

/** Replays the shots against every fleet, and keeps those that give the same answers. */
function bruteForce(rules, shots) {
  const cells = shots.map(({ cell }) => cellNamed(cell));
  const spent = shots.flatMap((shot) => [shot.cell, ...(shot.cells ?? [])]).map(cellNamed);
  const misses = cells.filter((_, at) => shots[at].result === 'miss');
  const counts = Array.from({ length: rules.rows }, () => new Array(rules.columns).fill(0));
  let total = 0;
  for (const ships of everyFleet(rules)) {
    const held = ships.flatMap((ship) => ship.cells);
    if (misses.some((cell) => held.includes(cell))) continue;
    if (JSON.stringify(answers(rules, ships, cells)) !== JSON.stringify(shots)) continue;
    total++;
    for (const cell of held) if (!spent.includes(cell)) counts[rowOf(cell)][columnOf(cell)]++;
  }
  return counts.map((row) => row.map((count) => count / total));
}

const smallShip = fc
  .tuple(fc.integer({ min: 1, max: 3 }), fc.constantFrom('Ada', 'Bea'))
  .map(([size, name]) => ({ size, name: `${name} ${size}` }));

const anySettings = fc.record({
  rows: fc.integer({ min: 2, max: 4 }),
  columns: fc.integer({ min: 3, max: 4 }),
  fleet: fc.array(smallShip, { minLength: 1, maxLength: 3 }),
  directions: fc.subarray([...DIRECTIONS], { minLength: 1 }),
  touching: fc.constantFrom('allowed', 'corners', 'never'),
  sinks: fc.constantFrom('all-cells', 'all-cells', 'first-hit'),
  onHit: fc.constantFrom('nothing', 'name'),
  onSink: fc.constantFrom('name', 'cells'),
});

describe('the chances', () => {
  test('equal brute force on small boards under every setting', () => {
    const property = fc.property(anySettings, fc.nat(), (settings, seed) => {
      const variant = chooseVariant('classic', settings);
      fc.pre(variant.ok);
      const { rules } = variant.value;
      const random = seeded(seed);
      const shots = randomShots(rules, random.below(rules.rows * rules.columns), random);
      const chance = bruteForce(rules, shots);
      expect(analyseBoard(rules, { ships: null, shots })).toEqual({ exact: true, chance });
      const rough = roughChances(gridAfter(rules, shots));
      for (const cell of allCells(rules)) {
        if (chance[rowOf(cell)][columnOf(cell)] > 0) expect(rough[cell]).toBeGreaterThan(0);
      }
    });
    fc.assert(property, { numRuns: sized(150, 400) });
  });

  test('equal brute force where sunk ships lie side by side and are only named', () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = seeded(seed);
      const touching = pick(['allowed', 'allowed', 'corners'], random);
      const sizes = touching === 'allowed' ? fleet(3, 2, 2, 2) : fleet(2, 2, 1);
      const rules = rulesOf('contest', { rows: 3, columns: 4, fleet: sizes, touching });
      const shots = randomShots(rules, 5 + random.below(6), random);
      expect(analyseBoard(rules, { ships: null, shots }).chance).toEqual(bruteForce(rules, shots));
    }
  });

  test.each(['5×5', '4×4', '4×5', '6×3'])('count an empty %s board by its symmetries', (size) => {
    const [rows, columns] = size.split('×').map(Number);
    for (const sizes of [fleet(3, 3, 2, 2), fleet(4, 3, 2, 2, 2)]) {
      const grid = gridAfter(rulesOf('classic', { rows, columns, fleet: sizes }), []);
      expect(countByLines(grid)).toEqual(countBySearch(grid, Number.POSITIVE_INFINITY));
    }
  });

  test('are certain on open boards', () => {
    const ships = [{ name: '2-ship', cells: ['A1', 'B2'] }];
    const rules = rulesOf('parallax', { rows: 2, columns: 2, fleet: fleet(2) });
    expect(analyseBoard(rules, { ships, shots: [] }).chance.flat()).toEqual([1, 0, 0, 1]);
  });

  test('are flagged as estimates among too many layouts, and add up to the fleet', () => {
    const { exact, chance } = analyseBoard(presets.russian.rules, { ships: null, shots: [] });
    expect(exact).toBe(false);
    expect(chance.flat().reduce((a, b) => a + b)).toBeCloseTo(20);
  });

  test('are exact among a million layouts', () => {
    const rules = rulesOf('classic', { rows: 7, columns: 7, fleet: fleet(5, 3, 2, 1) });
    const shots = ['A1', 'C3', 'E5', 'B6', 'F2'].map((cell) => ({ cell, result: 'miss' }));
    expect(countBySearch(gridAfter(rules, shots), Infinity).total).toBeGreaterThan(900_000);
    expect(analyseBoard(rules, { ships: null, shots }).exact).toBe(true);
  });

  test('are refused for shots that no fleet explains', () => {
    const shots = [{ cell: 'A1', result: 'sunk', ship: 'Carrier' }];
    expect(() => analyseBoard(presets.contest.rules, { ships: null, shots })).toThrow('No layout');
  });
});

describe('counting by lines', () => {
  test('gives the known counts of the classic fleet', () => {
    const { total, covered } = countByLines(gridAfter(presets.classic.rules, []));
    expect(total).toBe(30_093_975_536);
    expect(covered[cellNamed('J10')]).toBe(2_407_483_864);
    expect(covered[cellNamed('E5')]).toBe(6_428_054_040);
  });

  test.each(['classic', 'contest', 'tabletop'])(
    'agrees with search on five ships: %s',
    (preset) => {
      const rules = rulesOf(preset, { rows: 5, columns: 6 });
      for (let seed = 0; seed < 24; seed++) {
        const grid = gridAfter(rules, randomShots(rules, seed, seeded(seed)));
        const unspent = ({ total, covered }) => [total, covered.filter((_, at) => !grid.spent[at])];
        expect(unspent(countByLines(grid))).toEqual(unspent(countBySearch(grid, Infinity)));
      }
    },
  );
});

describe('sampling', () => {
  test('estimates the known count of the russian fleet', () => {
    const { total } = countBySampling(gridAfter(presets.russian.rules, []), 8e6, seeded(1));
    const swaps = 2 * 6 * 24;
    expect(total / swaps / 1_855_545_978_831_780).toBeCloseTo(1, 1);
  });

  test.each([1, 2, 3, 4])('comes near the exact chances in position %i', (seed) => {
    const { rules } = presets.contest;
    const grid = gridAfter(rules, randomShots(rules, 15 * seed, seeded(seed)));
    const exact = countByLines(grid);
    const sampled = countBySampling(grid, 24e6, seeded(seed));
    for (const cell of allCells(rules).filter((at) => !grid.spent[at])) {
      const error = sampled.covered[cell] / sampled.total - exact.covered[cell] / exact.total;
      expect(Math.abs(error)).toBeLessThan(0.03);
    }
  });
});
