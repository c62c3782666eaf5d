import { columnOf, rowOf } from '../../../games/battleship/cell.ts';
import { oncePerGeometry } from '../geometry.ts';
import type { TargetGrid } from '../target-grid.ts';

/** Every third diagonal, in each of the six ways. A three-cell ship lies on each lattice. */
const latticesOf = oncePerGeometry(({ cells, rules }) =>
  (rules.directions.includes('diagonal') ? [] : [1, 2]).flatMap((slope) =>
    [0, 1, 2].map((shift) =>
      Int32Array.from(cells.filter((cell) => (rowOf(cell) + slope * columnOf(cell)) % 3 === shift)),
    ),
  ),
);

/** Adds `bonus` along the lattice that finds a three-cell ship of this kind in the fewest shots. */
export function favourLattice(
  grid: TargetGrid,
  kind: number,
  scores: Float64Array,
  bonus: number,
): void {
  const { geometry, cover } = grid;
  const offset = kind * geometry.span;
  let best: Int32Array | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const lattice of latticesOf(geometry)) {
    let shots = 0;
    for (let at = 0; at < lattice.length; at++) if (cover[offset + lattice[at]!] !== 0) shots++;
    if (shots >= fewest) continue;
    best = lattice;
    fewest = shots;
  }
  for (const cell of best ?? []) if (cover[offset + cell] !== 0) scores[cell]! += bonus;
}
