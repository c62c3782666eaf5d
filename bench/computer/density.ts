import { bestOf } from '../../src/computer/battleship/cell-scorer.ts';
import { gridAfter } from '../../src/computer/battleship/replay.ts';
import { drawTieOrder } from '../../src/computer/battleship/variety.ts';
import { seeded } from '../../src/core/random.ts';
import { formatCell } from '../../src/games/battleship/cell.ts';
import { type Shooter, shotsIn } from './range.ts';

const WEIGHT_PER_HIT = 30;

/**
 * The baseline, which most strong programs use: count the placements of each ship over each cell,
 * with far more weight on those through hits. It fires one shot a turn.
 */
export const density: Shooter = (turn, seed) => {
  const grid = gridAfter(turn.rules, shotsIn(turn));
  const scores = new Float64Array(grid.geometry.span);
  for (const placement of grid.geometry.placements) {
    if (grid.afloat[placement.kind] === 0 || !grid.allows(placement)) continue;
    const weight = grid.afloat[placement.kind]! * WEIGHT_PER_HIT ** grid.struck[placement.id]!;
    for (const cell of placement.cells) if (!grid.spent[cell]) scores[cell]! += weight;
  }
  return [formatCell(bestOf(drawTieOrder(grid.geometry, seeded(seed)), scores)!)];
};
