import { oncePerGeometry } from '../../src/computer/battleship/geometry.ts';
import { positionOf } from '../../src/computer/battleship/position.ts';
import { gridAfter } from '../../src/computer/battleship/replay.ts';
import { bestOf, scorerOf } from '../../src/computer/battleship/shooting/cell-scorer.ts';
import { drawTieOrder } from '../../src/computer/battleship/shooting/variety.ts';
import { seeded } from '../../src/core/random.ts';
import { formatCell } from '../../src/games/battleship/cell.ts';
import { type Shooter, shotsIn } from './range.ts';

const WEIGHT_PER_HIT = 30;

/**
 * Counts the placements of each ship over each cell, with far more weight on those through hits,
 * and `edgeWeight` on those along an edge that have none. It fires one shot a turn.
 */
export function densityWith(edgeWeight: number): Shooter {
  const weightsOf = oncePerGeometry(({ rules, placements }) =>
    placements.map(({ cells }) => (positionOf(rules, cells).side === 0 ? 1 : 1 / edgeWeight)),
  );
  return (turn, seed) => {
    const grid = gridAfter(turn.rules, shotsIn(turn));
    const weights = weightsOf(grid.geometry);
    const scores = new Float64Array(grid.geometry.span);
    for (const placement of grid.geometry.placements) {
      const { id, kind, cells } = placement;
      if (grid.afloat[kind] === 0 || !grid.allows(placement)) continue;
      const weight = grid.struck[id] === 0 ? weights[id]! : WEIGHT_PER_HIT ** grid.struck[id]!;
      for (const cell of cells) if (!grid.spent[cell]) scores[cell]! += grid.afloat[kind]! * weight;
    }
    return [formatCell(bestOf(drawTieOrder(grid.geometry, seeded(seed)), scores)!)];
  };
}

/** The baseline, which most strong programs use. */
export const density = densityWith(1);

/** `hard`, but while it has no hit to follow, a cell on an edge scores half as much again. */
const hardOnEdges: Shooter = (turn, seed) => {
  const grid = gridAfter(turn.rules, shotsIn(turn));
  const { geometry } = grid;
  const scores = scorerOf(geometry).aim(grid);
  if (grid.hits.length === 0) for (const cell of edgeCellsOf(geometry)) scores[cell]! *= 1.5;
  return [formatCell(bestOf(drawTieOrder(geometry, seeded(seed)), scores)!)];
};

const edgeCellsOf = oncePerGeometry(({ rules, cells }) =>
  cells.filter((cell) => positionOf(rules, [cell]).side === 0),
);

export const EDGES_FIRST = {
  'density, edges preferred': densityWith(2.5),
  'density, edges first': densityWith(100),
  '`hard`, edges preferred': hardOnEdges,
};
