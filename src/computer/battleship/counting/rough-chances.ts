import type { TargetGrid } from '../target-grid.ts';

/** How much a hit counts if it may belong to a ship that is already sunk. */
const PERHAPS_SUNK = 0.3;

/**
 * Chances by cell that take each hit and each ship alone. They are the last resort where hits have
 * too many explanations to walk through, and are 0 only where no ship can lie.
 */
export function roughChances(grid: TargetGrid): Float64Array {
  const { cells, kinds, span } = grid.geometry;
  const empty = new Float64Array(span).fill(1);
  for (let kind = 0; kind < kinds.length; kind++) {
    for (const cell of cells) {
      const share = grid.cover[kind * span + cell]! / (grid.room[kind]! + 1);
      empty[cell]! *= (1 - share) ** grid.afloat[kind]!;
    }
  }
  const afloat = kinds.filter((_, kind) => grid.afloat[kind]! > 0);
  for (const hit of grid.hits) {
    const ways = afloat.flatMap(({ through }) => through[hit]!.filter((way) => grid.allows(way)));
    const odds = ways.map((way) => grid.afloat[way.kind]! * grid.plausibility(way));
    const inDoubt = grid.doubts.some((places) => places.some((way) => way.cells.includes(hit)));
    const scale = (inDoubt ? PERHAPS_SUNK : 1) / odds.reduce((a, b) => a + b, 0);
    for (const [choice, way] of ways.entries()) {
      // The hits on one placement share it, or a long line of them would count it many times.
      const share = (odds[choice]! * scale) / grid.struck[way.id]!;
      for (const cell of way.cells) empty[cell]! *= Math.max(0, 1 - share);
    }
  }
  return empty.map((chance, cell) => (grid.spent[cell] ? 0 : 1 - chance));
}
