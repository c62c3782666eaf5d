// Two ways to share a ship that has not been hit among its clear placements. Each adds `worth`
// times the chance that the ship covers a cell to that cell's score, and returns the steps that it
// took.
import { CELL_COUNT } from '../../games/battleship/cell.ts';
import type { TargetGrid } from './target-grid.ts';

/** Each free cell beside a ship makes its placement this much less likely. */
export const ODDS_PER_NEIGHBOUR = 0.82;

const odds = new Float64Array(CELL_COUNT);

export function spreadEvenly(
  grid: TargetGrid,
  kind: number,
  worth: number,
  scores: Float64Array,
): number {
  const { cells, span } = grid.geometry;
  const { cover } = grid;
  const share = worth / grid.room[kind]!;
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at]!;
    scores[cell]! += share * cover[kind * span + cell]!;
  }
  return cells.length;
}

/** Ships that may not touch lie more often where their berths take little from the others. */
export function spreadApart(
  grid: TargetGrid,
  kind: number,
  worth: number,
  scores: Float64Array,
): number {
  const { kinds, span } = grid.geometry;
  const { placements, size } = kinds[kind]!;
  const smallest = grid.afloat.findLastIndex((ships) => ships > 0) * span;
  const clear = placements.filter(({ id }) => grid.struck[id] === 0);
  for (const cell of grid.geometry.cells) {
    odds[cell] = grid.cover[smallest + cell] === 0 ? 1 : ODDS_PER_NEIGHBOUR;
  }
  const weights: number[] = [];
  let sum = 0;
  for (const { id, blocks, claims } of clear) {
    let weight = grid.weights[id]!;
    for (let at = claims.length; at < blocks.length; at++) weight *= odds[blocks[at]!]!;
    weights.push(weight);
    sum += weight;
  }
  for (let at = 0; at < clear.length; at++) {
    const share = (worth * weights[at]!) / sum;
    for (const cell of clear[at]!.cells) scores[cell]! += share;
  }
  return 2 * placements.length + 6 * size * clear.length;
}
