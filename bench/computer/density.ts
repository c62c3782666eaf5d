import { bestOf } from '../../src/computer/battleship/gunner.ts';
import { drawTieOrder } from '../../src/computer/battleship/habits.ts';
import { seaAfter } from '../../src/computer/battleship/replay.ts';
import { seeded } from '../../src/core/random.ts';
import { formatCell } from '../../src/games/battleship/cell.ts';
import { type Shooter, shotsIn } from './range.ts';

const WEIGHT_PER_HIT = 30;

/**
 * The baseline, which most strong programs use: count the placements of each ship over each cell,
 * with far more weight on those through hits. It fires one shot a turn.
 */
export const density: Shooter = (turn, seed) => {
  const sea = seaAfter(turn.rules, shotsIn(turn));
  const scores = new Float64Array(sea.chart.span);
  for (const mooring of sea.chart.moorings) {
    if (sea.afloat[mooring.kind] === 0 || !sea.allows(mooring)) continue;
    const weight = sea.afloat[mooring.kind]! * WEIGHT_PER_HIT ** sea.struck[mooring.id]!;
    for (const cell of mooring.cells) if (!sea.spent[cell]) scores[cell]! += weight;
  }
  return [formatCell(bestOf(drawTieOrder(sea.chart, seeded(seed)), scores)!)];
};
