import { describe, expect, test } from 'vitest';
import { seeded, shuffled } from '../../../core/random.ts';
import { boardOf, shipsAfloat, shoot, shotsOf } from '../../../games/battleship/board.ts';
import { viewShot } from '../../../games/battleship/view.ts';
import { chooseVariant } from '../../../games/catalog.ts';
import { gridAfter } from '../replay.ts';
import { bestOf, scorerOf } from './cell-scorer.ts';
import { endgameMisses } from './endgame.ts';
import { listLayouts } from './list-layouts.ts';
import { lookAhead } from './look-ahead.ts';
import { paritiesOf } from './parity.ts';
import { Playouts } from './playouts.ts';

function emptyGrid(sizes, settings) {
  const fleet = sizes.map((size) => ({ size }));
  return gridAfter(chooseVariant('contest', { fleet, ...settings }).value.rules, []);
}

const hard = (grid) => bestOf(grid.geometry.cells, scorerOf(grid.geometry).aim(grid));
const expert = (grid) => lookAhead(grid, grid.geometry.cells);

/** Plays one whole game against each layout, on the engine's board. */
function missesInRealGames({ geometry: { rules } }, layouts, aim) {
  let misses = 0;
  for (const layout of layouts) {
    let board = boardOf(layout.ships.map(({ cells }) => ({ name: `${cells.length}-ship`, cells })));
    while (shipsAfloat(board) > 0) {
      const shots = shotsOf(board).map((shot) => viewShot(shot, rules));
      board = shoot(board, aim(gridAfter(rules, shots)), rules.sinks);
    }
    misses += layout.weight * shotsOf(board).filter(({ ship }) => !ship).length;
  }
  return misses;
}

test.each([
  ['allowed', 264],
  ['corners', 120],
  ['never', 104],
])('lists the known number of layouts with touching %s', (touching, count) => {
  const grid = emptyGrid([3, 2], { rows: 4, columns: 4, touching });
  expect(listLayouts(grid, count)).toHaveLength(count);
  expect(listLayouts(grid, count - 1)).toBeUndefined();
});

test.each([
  {},
  { onHit: 'name' },
  { onSink: 'cells' },
  { onSink: 'cells', sinks: 'first-hit' },
  { touching: 'corners' },
])('playouts miss as often as real games, with %o', (settings) => {
  const grid = emptyGrid([3, 2, 2], { rows: 3, columns: 4, ...settings });
  const layouts = listLayouts(grid, 1000);
  expect(new Playouts(grid.geometry, { aim: hard }).misses(grid, layouts, hard(grid))).toBe(
    missesInRealGames(grid, layouts, hard),
  );
});

/** A grid on which the placements weigh from 1 to 9. */
function uneven(grid) {
  const random = seeded('weights');
  return grid.weighed(Int32Array.from(grid.geometry.placements, () => 1 + random.below(9)));
}

test('playouts count each layout as often as its weight', () => {
  const grid = emptyGrid([3, 2], { rows: 3, columns: 4 });
  const layouts = listLayouts(uneven(grid), 1000);
  expect(new Playouts(grid.geometry, { aim: hard }).misses(grid, layouts, hard(grid))).toBe(
    missesInRealGames(grid, layouts, hard),
  );
});

test('looking ahead saves shots over all the layouts of a small board', () => {
  const grid = emptyGrid([3, 2], { rows: 4, columns: 4 });
  const layouts = listLayouts(grid, 1000);
  const misses = (aim) => new Playouts(grid.geometry, { aim }).misses(grid, layouts, aim(grid));
  expect(misses(expert)).toBeLessThan(misses(hard));
});

describe('a lone ship of two cells', () => {
  test('takes the misses that can be counted by hand on two rows of two', () => {
    // The first shot hits two layouts and the opposite corner the others. One of each misses next.
    const grid = emptyGrid([2], { rows: 2, columns: 2 });
    expect(endgameMisses(grid, listLayouts(grid, 4))).toBe(4);
    expect(paritiesOf(grid.geometry)[0].meanMisses(grid, grid.geometry.cells)).toBe(1);
  });

  test('is sought first where it weighs most', () => {
    // Its places weigh 4 and 3 at A1, and 2 and 1 at B2, which is tried after a miss at A1.
    const grid = emptyGrid([2], { rows: 2, columns: 2 }).weighed(Int32Array.of(4, 3, 2, 1));
    expect(paritiesOf(grid.geometry)[0].meanMisses(grid, grid.geometry.cells)).toBe(
      (3 + 3 + 1) / 10,
    );
    expect(endgameMisses(grid, listLayouts(grid, 4))).toBe(3 + 3 + 1);
  });

  test('is sought on exactly the cells of the smallest covers', () => {
    for (let seed = 0; seed < 30; seed++) {
      const grid = emptyGrid([2], { rows: 3, columns: 4 });
      const { cells, placements, span } = grid.geometry;
      for (const cell of shuffled(cells, seeded(seed)).slice(0, seed % 6)) grid.miss(cell);
      const clear = placements.filter((placement) => grid.allows(placement));
      const covers = Array.from({ length: 2 ** cells.length }, (_, set) =>
        cells.filter((_, at) => set & (1 << at)),
      ).filter((cover) => clear.every((way) => way.cells.some((cell) => cover.includes(cell))));
      const fewest = Math.min(...covers.map(({ length }) => length));
      const scores = new Float64Array(span);
      paritiesOf(grid.geometry)[0].favour(grid, scores, 1);
      expect(new Set(cells.filter((cell) => scores[cell]))).toEqual(
        new Set(covers.filter(({ length }) => length === fewest).flat()),
      );
    }
  });
});
