import { type Cell, columnOf, rowOf } from '../../../games/battleship/cell.ts';
import type { TargetGrid } from '../target-grid.ts';

// A cell beside a hit ranks by the number of hits in line with it, so from 1 up.
const POSSIBLE = 0.25;
const ON_PATTERN = 0.5;

/**
 * Ranks cells as a practised person does: go on along a line of hits, else try beside a hit, else
 * search on diagonals that the smallest ship cannot slip between. `shift` chooses the diagonals.
 */
export function rankHuntAndTarget(grid: TargetGrid, shift: number): Float64Array {
  const { cells, kinds, span } = grid.geometry;
  const ranks = new Float64Array(span);
  const afloat = kinds.filter((_, kind) => grid.afloat[kind]! > 0);
  const gap = Math.min(...afloat.map(({ size }) => size));
  const raise = (cell: Cell | undefined, rank: number): void => {
    if (cell !== undefined && !grid.spent[cell]) ranks[cell] = Math.max(ranks[cell]!, rank);
  };
  for (const cell of cells) {
    const onPattern = (rowOf(cell) + columnOf(cell) + shift) % gap === 0;
    const possible = afloat.some(({ through }) => through[cell]!.some((way) => grid.allows(way)));
    if (possible) raise(cell, onPattern ? ON_PATTERN : POSSIBLE);
  }
  for (const hit of grid.hits) {
    for (const placement of afloat.flatMap(({ through }) => through[hit]!)) {
      if (!grid.allows(placement)) continue;
      const at = placement.cells.indexOf(hit);
      raise(placement.cells[at - 1], grid.struck[placement.id]!);
      raise(placement.cells[at + 1], grid.struck[placement.id]!);
    }
  }
  return ranks;
}
