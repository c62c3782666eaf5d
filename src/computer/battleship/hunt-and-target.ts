import { type Cell, columnOf, rowOf } from '../../games/battleship/cell.ts';
import type { Sea } from './sea.ts';

// A cell beside a hit ranks by the number of hits in line with it, so from 1 up.
const POSSIBLE = 0.25;
const ON_PATTERN = 0.5;

/**
 * Ranks cells as a practised person does: go on along a line of hits, else try beside a hit, else
 * search on diagonals that the smallest ship cannot slip between. `shift` chooses the diagonals.
 */
export function rankByHabit(sea: Sea, shift: number): Float64Array {
  const { cells, kinds, span } = sea.chart;
  const ranks = new Float64Array(span);
  const afloat = kinds.filter((_, kind) => sea.afloat[kind]! > 0);
  const gap = Math.min(...afloat.map(({ size }) => size));
  const raise = (cell: Cell | undefined, rank: number): void => {
    if (cell !== undefined && !sea.spent[cell]) ranks[cell] = Math.max(ranks[cell]!, rank);
  };
  for (const cell of cells) {
    const onPattern = (rowOf(cell) + columnOf(cell) + shift) % gap === 0;
    const possible = afloat.some(({ through }) => through[cell]!.some((way) => sea.allows(way)));
    if (possible) raise(cell, onPattern ? ON_PATTERN : POSSIBLE);
  }
  for (const hit of sea.hits) {
    for (const mooring of afloat.flatMap(({ through }) => through[hit]!)) {
      if (!sea.allows(mooring)) continue;
      const at = mooring.cells.indexOf(hit);
      raise(mooring.cells[at - 1], sea.struck[mooring.id]!);
      raise(mooring.cells[at + 1], sea.struck[mooring.id]!);
    }
  }
  return ranks;
}
