import { describe, expect, test } from 'vitest';
import { seeded, shuffled } from '../../core/random.ts';
import { boardOf, shipsAfloat, shoot } from '../../games/battleship/board.ts';
import { viewShot } from '../../games/battleship/view.ts';
import { chooseVariant } from '../../games/catalog.ts';
import { endgameMisses } from './endgame.ts';
import { bestOf, gunnerOf } from './gunner.ts';
import { listLayouts } from './list-layouts.ts';
import { lookAhead } from './look-ahead.ts';
import { paritiesOf } from './parity.ts';
import { Playouts } from './playouts.ts';
import { seaAfter } from './replay.ts';

function emptySea(sizes, settings) {
  const fleet = sizes.map((size) => ({ size }));
  return seaAfter(chooseVariant('contest', { fleet, ...settings }).value.rules, []);
}

const hard = (sea) => bestOf(sea.chart.cells, gunnerOf(sea.chart).aim(sea));
const expert = (sea) => lookAhead(sea, sea.chart.cells);

/** Plays one whole game against each layout, on the engine's board. */
function missesInRealGames({ chart: { rules } }, layouts, aim) {
  let misses = 0;
  for (const layout of layouts) {
    let board = boardOf(layout.map(({ cells }) => ({ name: `${cells.length}-ship`, cells })));
    while (shipsAfloat(board) > 0) {
      const shots = board.shots.map((shot) => viewShot(shot, rules));
      board = shoot(board, aim(seaAfter(rules, shots)), rules.sinks);
    }
    misses += board.shots.filter(({ ship }) => !ship).length;
  }
  return misses;
}

test.each([
  ['allowed', 264],
  ['corners', 120],
  ['never', 104],
])('lists the known number of layouts with touching %s', (touching, count) => {
  const sea = emptySea([3, 2], { rows: 4, columns: 4, touching });
  expect(listLayouts(sea, count)).toHaveLength(count);
  expect(listLayouts(sea, count - 1)).toBeUndefined();
});

test.each([
  {},
  { onHit: 'name' },
  { onSink: 'cells' },
  { onSink: 'cells', sinks: 'first-hit' },
  { touching: 'corners' },
])('playouts miss as often as real games, with %o', (settings) => {
  const sea = emptySea([3, 2, 2], { rows: 3, columns: 4, ...settings });
  const layouts = listLayouts(sea, 1000);
  expect(new Playouts(sea.chart, { aim: hard }).misses(sea, layouts, hard(sea))).toBe(
    missesInRealGames(sea, layouts, hard),
  );
});

test('looking ahead saves shots over all the layouts of a small board', () => {
  const sea = emptySea([3, 2], { rows: 4, columns: 4 });
  const layouts = listLayouts(sea, 1000);
  const misses = (aim) => new Playouts(sea.chart, { aim }).misses(sea, layouts, aim(sea));
  expect(misses(expert)).toBeLessThan(misses(hard));
});

describe('a lone ship of two cells', () => {
  test('takes the misses that can be counted by hand on two rows of two', () => {
    // The first shot hits two layouts and the opposite corner the others. One of each misses next.
    const sea = emptySea([2], { rows: 2, columns: 2 });
    expect(endgameMisses(sea, listLayouts(sea, 4))).toBe(4);
    expect(paritiesOf(sea.chart)[0].meanMisses(sea, sea.chart.cells)).toBe(1);
  });

  test('is sought on exactly the cells of the smallest covers', () => {
    for (let seed = 0; seed < 30; seed++) {
      const sea = emptySea([2], { rows: 3, columns: 4 });
      const { cells, moorings, span } = sea.chart;
      for (const cell of shuffled(cells, seeded(seed)).slice(0, seed % 6)) sea.miss(cell);
      const clear = moorings.filter((mooring) => sea.allows(mooring));
      const covers = Array.from({ length: 2 ** cells.length }, (_, set) =>
        cells.filter((_, at) => set & (1 << at)),
      ).filter((cover) => clear.every((way) => way.cells.some((cell) => cover.includes(cell))));
      const fewest = Math.min(...covers.map(({ length }) => length));
      const scores = new Float64Array(span);
      paritiesOf(sea.chart)[0].favour(sea, scores, 1);
      expect(new Set(cells.filter((cell) => scores[cell]))).toEqual(
        new Set(covers.filter(({ length }) => length === fewest).flat()),
      );
    }
  });
});
