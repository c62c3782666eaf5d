// How sets of ships fit along one line of the board. A set of ships is a bit mask, and so are the
// free cells of a line. The counts for all sets form a polynomial with one variable a ship, in which
// a square is 0: multiplying two lines' polynomials shares the ships out between the lines.
import { type Chart, oncePerChart } from './chart.ts';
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
  /** The logarithm of each polynomial in `fits`. Its coefficients are whole numbers too. */
  readonly logs: Float64Array;
}

export const lineTablesOf = oncePerChart((chart: Chart): LineTables => {
  const counts = chart.kinds.map(({ count }) => count);
  const sizes = sizesOf(chart, counts);
  const masks = 1 << Math.max(chart.rules.rows, chart.rules.columns);
  const fits = new Float64Array(masks * SETS);
  const logs = new Float64Array(masks * SETS);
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
    takeLogarithm(fits.subarray(free * SETS), logs.subarray(free * SETS));
  }
  return { sizes, fits, logs };
});

function takeLogarithm(polynomial: Float64Array, log: Float64Array): void {
  for (let set = 1; set < SETS; set++) log[set] = polynomial[set]! - splits(log, polynomial, set);
}

/** The inverse of the logarithm, on the first `sets` coefficients. */
export function exponentiate(log: Float64Array, polynomial: Float64Array, sets: number): void {
  polynomial[0] = 1;
  for (let set = 1; set < sets; set++) polynomial[set] = log[set]! + splits(log, polynomial, set);
}

/** Sums over every split of a set in two, where the part taken from `log` has the first ship. */
function splits(log: Float64Array, polynomial: Float64Array, set: number): number {
  const others = set & (set - 1);
  let sum = 0;
  for (let part = others; part > 0; part = (part - 1) & others) {
    sum += log[set ^ part]! * polynomial[part]!;
  }
  return sum;
}
