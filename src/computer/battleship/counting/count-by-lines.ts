// Counts billions of layouts exactly, in milliseconds. Of five ships, at most two lie one of the
// two ways. Those are laid one by one, and the others are counted line by line (see
// line-counter.ts). That is done once for each explanation of the hits.
import { cellAt, columnOf, rowOf } from '../../../games/battleship/cell.ts';
import { type Geometry, oncePerGeometry, type Placement } from '../geometry.ts';
import type { TargetGrid } from '../target-grid.ts';
import { Explainer } from './explanations.ts';
import { LineCounter } from './line-counter.ts';
import { lineTablesOf, MAX_LINE_LENGTH, MAX_LINE_SHIPS, SETS } from './line-tables.ts';
import type { Tally } from './tally.ts';

export function suitsLines({ rules }: Geometry): boolean {
  return (
    rules.touching === 'allowed' &&
    String(rules.directions) === 'horizontal,vertical' &&
    Math.max(rules.rows, rules.columns) <= MAX_LINE_LENGTH &&
    rules.fleet.length <= MAX_LINE_SHIPS &&
    rules.fleet.every(({ size }) => size > 1)
  );
}

const countersOf = oncePerGeometry((geometry) => ({
  rows: new LineCounter(geometry.rules.rows, geometry.rules.columns, lineTablesOf(geometry)),
  columns: new LineCounter(geometry.rules.columns, geometry.rules.rows, lineTablesOf(geometry)),
}));

export function countByLines(grid: TargetGrid): Tally {
  const { geometry } = grid;
  const { rules } = geometry;
  const { rows, columns } = countersOf(geometry);
  rows.free.fill(0);
  columns.free.fill(0);
  const flip = (cells: Placement['cells']): void => {
    for (const cell of cells) {
      if (grid.spent[cell]) continue;
      rows.free[rowOf(cell)]! ^= 1 << columnOf(cell);
      columns.free[columnOf(cell)]! ^= 1 << rowOf(cell);
    }
  };
  flip(geometry.cells);

  // Untouched waters are the most work, but they look the same from every side. So only one of
  // two mirror images is counted, twice, and the cover is evened out at the end.
  const isUntouched = geometry.cells.every((cell) => !grid.spent[cell]);
  const waysAreAlike = isUntouched && rules.rows === rules.columns;
  const splits = splitsOf(geometry);
  const explainer = new Explainer();
  const covered = new Float64Array(geometry.span);
  const total = explainer.explain(grid, Number.POSITIVE_INFINITY, covered, (ways) => {
    const ships = setOf(geometry, explainer.untouched);
    if (ships === 0) return ways;
    let layouts = 0;
    for (const { cells } of explainer.laid) flip(cells);
    for (const { across, subsets, times, isEven } of splits[ships]!) {
      const weight = ways * times * (waysAreAlike && !isEven ? 2 : 1);
      layouts += rows.count(across, subsets, weight, isUntouched);
      if (isEven || waysAreAlike) continue;
      layouts += columns.count(across, subsets, weight, isUntouched);
    }
    for (const { cells } of explainer.laid) flip(cells);
    return layouts;
  })!;

  const add = (row: number, column: number, layouts: number): void => {
    covered[cellAt(rules, row, column)!]! += layouts;
  };
  rows.takeCover(add);
  columns.takeCover((column, row, layouts) => add(row, column, layouts));
  return { total, covered: isUntouched ? evenedOut(geometry, covered) : covered };
}

/** The mean of a cover and its images under the board's symmetries. */
function evenedOut({ rules, cells, span }: Geometry, covered: Float64Array): Float64Array {
  const even = new Float64Array(span);
  for (const cell of cells) {
    const images = [rowOf(cell), rules.rows - 1 - rowOf(cell)].flatMap((row) =>
      [columnOf(cell), rules.columns - 1 - columnOf(cell)].flatMap((column) => [
        cellAt(rules, row, column)!,
        ...(rules.rows === rules.columns ? [cellAt(rules, column, row)!] : []),
      ]),
    );
    for (const image of images) even[cell]! += covered[image]! / images.length;
  }
  return even;
}

/** The first so many ships of each kind, as a bit mask. */
function setOf({ kinds }: Geometry, counts: readonly number[]): number {
  let ships = 0;
  for (let kind = kinds.length - 1; kind >= 0; kind--) {
    ships = (ships << kinds[kind]!.count) | ((1 << counts[kind]!) - 1);
  }
  return ships;
}

/** One way to divide a set of ships between the two directions. */
interface Split {
  /** The sizes of the smaller part. */
  readonly across: readonly number[];
  /** Every subset of the larger part. */
  readonly subsets: Int32Array;
  /** With equal parts, the other direction would count the same layouts again. */
  readonly isEven: boolean;
  /** How many splits this one stands for, because they only swap ships of one size. */
  times: number;
}

const splitsOf = oncePerGeometry((geometry): Split[][] => {
  const { sizes } = lineTablesOf(geometry);
  const sets = Array.from({ length: SETS }, (_, set) => set);
  const subsetsOf = (ships: number): number[] => sets.filter((set) => (set & ships) === set);
  const sizesIn = (ships: number): number[] => sizes.filter((_, ship) => ships & (1 << ship));
  return sets.map((ships) => {
    const splits: Split[] = [];
    for (const part of subsetsOf(ships)) {
      const across = sizesIn(part);
      const along = sizesIn(ships ^ part).length;
      if (across.length > along) continue;
      const twin = splits.find((split) => String(split.across) === String(across));
      const subsets = Int32Array.from(subsetsOf(ships ^ part));
      if (twin) twin.times++;
      else splits.push({ across, subsets, isEven: across.length === along, times: 1 });
    }
    return splits;
  });
});
