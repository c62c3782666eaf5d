// What a seed decides about one game of `hard` or `expert`.
import { pick, type Random } from '../../../core/random.ts';
import { type Cell, columnOf, MAX_SIDE, rowOf } from '../../../games/battleship/cell.ts';
import { type Geometry, oncePerGeometry } from '../geometry.ts';
import type { TargetGrid } from '../target-grid.ts';
import { bestOf } from './cell-scorer.ts';

/** Weights even out the scores, so that more cells come near the best. */
const NEARLY_BEST = { counted: 0.9, weighed: 0.95 };

/**
 * The whole search grows from its first shot, so drawing that one makes it hard to learn by heart.
 */
export function drawFirstShot(grid: TargetGrid, scores: Float64Array, random: Random): Cell {
  const { cells } = grid.geometry;
  const enough =
    scores[bestOf(cells, scores)!]! * NEARLY_BEST[grid.isWeighed ? 'weighed' : 'counted'];
  const nearlyBest = cells.filter((cell) => scores[cell]! >= enough);
  return pick(nearlyBest, random);
}

/** Breaking ties in one order for a whole game keeps the search regular, and saves shots. */
export function drawTieOrder(geometry: Geometry, random: Random): readonly Cell[] {
  return pick(readingOrders(geometry), random);
}

/** By rows or by columns, from each of the four corners. */
const readingOrders = oncePerGeometry(({ cells }) =>
  [1, -1, MAX_SIDE, -MAX_SIDE].flatMap((down) =>
    [1, -1].map((way) => {
      const across = (way * MAX_SIDE) / down;
      const rank = (cell: Cell): number => down * rowOf(cell) + across * columnOf(cell);
      return cells.toSorted((a, b) => rank(a) - rank(b));
    }),
  ),
);
