import type { Geometry, Placement } from '../geometry.ts';
import type { TargetGrid } from '../target-grid.ts';

/** Layouts, counted with every ship afloat told apart from its sisters. */
export interface Tally {
  readonly total: number;
  /** By cell: how many of them put a ship there. Only unspent cells are counted in full. */
  readonly covered: Float64Array;
}

/** Turns layouts by placement into layouts by cell. */
export function coverOf(
  { placements, span }: Geometry,
  byPlacement: Float64Array,
  covered: Float64Array = new Float64Array(span),
): Float64Array {
  for (const { id, cells } of placements) {
    if (byPlacement[id] !== 0) for (const cell of cells) covered[cell]! += byPlacement[id]!;
  }
  return covered;
}

/** The sizes of so many ships of each kind, largest first. */
export function sizesOf({ kinds }: Geometry, counts: ArrayLike<number>): number[] {
  const sizes: number[] = [];
  for (const [kind, { size }] of kinds.entries()) {
    for (let ship = 0; ship < counts[kind]!; ship++) sizes.push(size);
  }
  return sizes;
}

/** In how many ways ships of these sorted sizes can swap places among equals. */
export function swapsAmong(sizes: readonly number[]): number {
  return sizes.reduce((swaps, size, ship) => swaps * (ship - sizes.indexOf(size) + 1), 1);
}

/** Where a ship of each size afloat could lie without having been hit. */
export function clearBySize(grid: TargetGrid): Map<number, Placement[]> {
  const clear = new Map<number, Placement[]>();
  for (const [kind, { size, placements }] of grid.geometry.kinds.entries()) {
    if (grid.afloat[kind] === 0 || clear.has(size)) continue;
    const unharmed = placements.filter(({ id }) => grid.struck[id] === 0);
    clear.set(size, unharmed);
  }
  return clear;
}
