import { type Cell, columnOf, rowOf, type Size } from '../../games/battleship/cell.ts';

/** Where a ship lies, in the terms in which people choose a place. */
export interface Position {
  /** The lines of cells between the ship and each edge. */
  readonly gaps: readonly [top: number, bottom: number, left: number, right: number];
  /** The lines between the nearest edge and the ship's side, and between one and its end. */
  readonly side: number;
  readonly end: number;
  /** Its middle, from -1 at the top or left edge to 1 at the other. */
  readonly y: number;
  readonly x: number;
  /** The rows and the columns that it spans. */
  readonly height: number;
  readonly width: number;
}

export function positionOf({ rows, columns }: Size, cells: readonly Cell[]): Position {
  const [bow, stern] = [cells[0]!, cells.at(-1)!];
  const top = rowOf(bow);
  const bottom = rows - 1 - rowOf(stern);
  const left = Math.min(columnOf(bow), columnOf(stern));
  const right = columns - 1 - Math.max(columnOf(bow), columnOf(stern));
  const height = rows - top - bottom;
  const width = columns - left - right;
  const above = Math.min(top, bottom);
  const beside = Math.min(left, right);
  // A single cell or a diagonal has no side of its own, so the nearer edge counts as that.
  const isFlat = width === height ? above < beside : width > height;
  return {
    gaps: [top, bottom, left, right],
    side: isFlat ? above : beside,
    end: isFlat ? beside : above,
    y: (top - bottom) / rows,
    x: (left - right) / columns,
    height,
    width,
  };
}

/** A value by two distances from the edges. The last row and column also serve for all beyond. */
export type DistanceTable = readonly (readonly number[])[];

export function lookUp(table: DistanceTable, first: number, second: number): number {
  const row = table[Math.min(first, table.length - 1)]!;
  return row[Math.min(second, row.length - 1)]!;
}

/** The product of a weight for each cell, by its distances from the nearest edges. */
export function cellProduct(table: DistanceTable, size: Size, cells: readonly Cell[]): number {
  let product = 1;
  for (const cell of cells) {
    const [row, column] = [rowOf(cell), columnOf(cell)];
    const above = Math.min(row, size.rows - 1 - row);
    product *= lookUp(table, above, Math.min(column, size.columns - 1 - column));
  }
  return product;
}

/** For the smallest ships of a fleet, the next size, and all others: a weight by `side` and `end`. */
export type HidingWeights = readonly DistanceTable[];

/** Which of the `HidingWeights` a ship of this size has. */
export function sizeRank(fleet: readonly { readonly size: number }[], size: number): number {
  return Math.min(2, new Set(fleet.map((ship) => ship.size).filter((less) => less < size)).size);
}
