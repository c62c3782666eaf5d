// Fleets like people's. The shares are worked out from the 59,708 classic fleets that visitors
// placed in cliambrown's online game (github.com/cliambrown/battleship-data, MIT licence). That data
// counts cells and has no whole fleets, so a weight for each cell is fitted until draws match it.
import { cellProduct, type DistanceTable } from '../../src/computer/battleship/position.ts';
import { seeded } from '../../src/core/random.ts';
import { columnOf, rowOf } from '../../src/games/battleship/cell.ts';
import type { Touching } from '../../src/games/battleship/ship.ts';
import { presets } from '../../src/index.ts';
import { byLiking, type Placer } from './placing.ts';

/** The share of fleets, in per cent, with a ship on each cell from A1 to E5, over all symmetries. */
export const PEOPLE_SHARES: DistanceTable = [
  [17.5, 17.8, 19.2, 18.9, 19.0],
  [17.8, 16.3, 16.7, 17.1, 17.0],
  [19.2, 16.7, 15.8, 15.6, 15.4],
  [18.9, 17.1, 15.6, 15.4, 15.4],
  [19.0, 17.0, 15.4, 15.4, 15.9],
];

export function byCellWeights(weights: DistanceTable, touching: Touching = 'allowed'): Placer {
  return byLiking(
    ({ rules, cells }) => cellProduct(weights, rules, cells),
    touching === 'allowed' ? undefined : { touching },
  );
}

/** The same table as `PEOPLE_SHARES`, for so many classic fleets of this placer. */
export function sharesOf(placer: Placer, fleets: number, seed: string): number[][] {
  const random = seeded(seed);
  const shares = PEOPLE_SHARES.map((row) => row.map(() => 0));
  for (let fleet = 0; fleet < fleets; fleet++) {
    for (const cell of placer(presets.classic.rules, random).flat()) {
      const row = Math.min(rowOf(cell), 9 - rowOf(cell));
      const column = Math.min(columnOf(cell), 9 - columnOf(cell));
      shares[row]![column]! += 100 / 8 / fleets;
      shares[column]![row]! += 100 / 8 / fleets;
    }
  }
  return shares;
}

const ROUNDS = 60;

/** Moves each weight a part of the way that its share is off, as each ship has several cells. */
export function fitCellWeights(touching: Touching): DistanceTable {
  let weights = PEOPLE_SHARES.map((row) => row.map(() => 1));
  for (let round = 0; round < ROUNDS; round++) {
    const fleets = round < ROUNDS - 10 ? 4000 : 20_000;
    const shares = sharesOf(byCellWeights(weights, touching), fleets, `people ${round}`);
    weights = weights.map((row, y) =>
      row.map((weight, x) => weight * (PEOPLE_SHARES[y]![x]! / shares[y]![x]!) ** 0.5),
    );
  }
  return weights.map((row) => row.map((weight) => weight / weights[4]![4]!));
}
