// How sets of ships fit along one line of the board. A set of ships is a bit mask, and so are the
// free cells of a line. The counts for all sets form a polynomial with one variable a ship, in
// which a square is 0: multiplying two lines' polynomials shares the ships out between the lines.
import { type Geometry, oncePerGeometry } from '../geometry.ts';
import { sizesOf } from './tally.ts';

export const MAX_LINE_SHIPS = 5;
export const MAX_LINE_LENGTH = 12;
/** The coefficients of one polynomial. */
export const SETS = 1 << MAX_LINE_SHIPS;

export interface LineTables {
  /** By ship, largest first. */
  readonly sizes: readonly number[];
  /** At `free * SETS + ships`: in how many ways those ships fit on those cells. */
  readonly fits: Float64Array;
  /** At `[ships][free]`: the logarithm of each polynomial in `fits`, in whole numbers too. */
  readonly logs: readonly Float64Array[];
}

export const lineTablesOf = oncePerGeometry((geometry: Geometry): LineTables => {
  const counts = geometry.kinds.map(({ count }) => count);
  const sizes = sizesOf(geometry, counts);
  const masks = 1 << Math.max(geometry.rules.rows, geometry.rules.columns);
  const fits = new Float64Array(masks * SETS);
  const logs = Array.from({ length: SETS }, () => new Float64Array(masks));
  fits[0] = 1;
  for (let free = 1; free < masks; free++) {
    // The first free cell is either empty or the bow of a ship.
    const first = free & -free;
    fits.copyWithin(free * SETS, (free ^ first) * SETS, (free ^ first) * SETS + SETS);
    for (const [ship, size] of sizes.entries()) {
      const hull = first * ((1 << size) - 1);
      if ((free & hull) !== hull) continue;
      for (let others = 0; others < SETS; others++) {
        if (others & (1 << ship)) continue;
        fits[free * SETS + others + (1 << ship)]! += fits[(free ^ hull) * SETS + others]!;
      }
    }
    for (const [ships, log] of logarithmOf(fits.subarray(free * SETS)).entries()) {
      logs[ships]![free] = log;
    }
  }
  return { sizes, fits, logs };
});

// Both directions rest on one identity: a coefficient of the polynomial is that of its logarithm,
// plus a product for each split of the set in two, with the first ship in the logarithm's part.

function logarithmOf(polynomial: Float64Array): number[] {
  const log = [0];
  for (let set = 1; set < SETS; set++) {
    const others = set & (set - 1);
    log[set] = polynomial[set]!;
    for (let part = others; part > 0; part = (part - 1) & others) {
      log[set]! -= log[set ^ part]! * polynomial[part]!;
    }
  }
  return log;
}

/** Undoes `count` logarithms at once. Coefficient `set` of number `n` is at `set * stride + n`. */
export function exponentiate(
  logs: Float64Array,
  polynomials: Float64Array,
  sets: number,
  stride: number,
  count: number,
): void {
  for (let n = 0; n < count; n++) polynomials[n] = 1;
  for (let set = 1; set < sets; set++) {
    const others = set & (set - 1);
    const into = set * stride;
    for (let n = 0; n < count; n++) polynomials[into + n] = logs[into + n]!;
    for (let part = others; part > 0; part = (part - 1) & others) {
      const log = (set ^ part) * stride;
      const rest = part * stride;
      for (let n = 0; n < count; n++)
        polynomials[into + n]! += logs[log + n]! * polynomials[rest + n]!;
    }
  }
}
