import { CELL_COUNT, type Cell, cellAt, columnOf, formatCell, rowOf, type Size } from './cell.ts';

export const DIRECTIONS = ['horizontal', 'vertical', 'diagonal'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export type Touching = 'allowed' | 'corners' | 'never';

export interface Ship {
  readonly name: string;
  /** From its top end, or from its left end if it is horizontal. */
  readonly cells: readonly Cell[];
}

/** The way from one cell of a ship to the next. */
export type Step = readonly [rows: number, columns: number];

export const ACROSS: Step = [0, 1];
export const DOWN: Step = [1, 0];

export const STEPS: Readonly<Record<Direction, readonly Step[]>> = {
  horizontal: [ACROSS],
  vertical: [DOWN],
  diagonal: [
    [1, 1],
    [1, -1],
  ],
};

/** Undefined if the line leaves the board. */
export function lineFrom(size: Size, start: Cell, step: Step, length: number): Cell[] | undefined {
  const cells: Cell[] = [];
  for (let index = 0; index < length; index++) {
    const cell = cellAt(size, rowOf(start) + index * step[0], columnOf(start) + index * step[1]);
    if (cell === undefined) return undefined;
    cells.push(cell);
  }
  return cells;
}

/** The ends come in either order. Undefined unless they share a row, a column or a diagonal. */
export function lineBetween(size: Size, end: Cell, otherEnd: Cell): Cell[] | undefined {
  const [start, finish] = end < otherEnd ? [end, otherEnd] : [otherEnd, end];
  const down = rowOf(finish) - rowOf(start);
  const across = columnOf(finish) - columnOf(start);
  if (down !== 0 && across !== 0 && down !== Math.abs(across)) return undefined;
  const length = Math.max(down, Math.abs(across)) + 1;
  return lineFrom(size, start, [Math.sign(down), Math.sign(across)], length);
}

/** Undefined for a single cell, which lies every way. */
export function directionOf([first, second]: readonly Cell[]): Direction | undefined {
  if (first === undefined || second === undefined) return undefined;
  if (rowOf(first) === rowOf(second)) return 'horizontal';
  return columnOf(first) === columnOf(second) ? 'vertical' : 'diagonal';
}

export function endsOf(cells: readonly Cell[]): [string, string] {
  return [formatCell(cells[0]!), formatCell(cells.at(-1)!)];
}

/**
 * The grid points that a diagonal ship passes through, numbered from `CELL_COUNT` up.
 * Two ships cross exactly when they share one.
 */
export function crossingsOf(cells: readonly Cell[]): number[] {
  if (directionOf(cells) !== 'diagonal') return [];
  const slopesLeft = columnOf(cells[1]!) < columnOf(cells[0]!);
  return cells.slice(0, -1).map((cell) => CELL_COUNT + cell - (slopesLeft ? 1 : 0));
}

/** The cells around a ship that the touching rule keeps clear. */
export function berthOf(size: Size, cells: readonly Cell[], touching: Touching): Cell[] {
  if (touching === 'allowed') return [];
  const berth = new Set<Cell>();
  for (const cell of cells) {
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        if (touching === 'corners' && down !== 0 && across !== 0) continue;
        const beside = cellAt(size, rowOf(cell) + down, columnOf(cell) + across);
        if (beside !== undefined && !cells.includes(beside)) berth.add(beside);
      }
    }
  }
  return [...berth];
}

export type Clash = 'overlap' | 'cross' | 'touch';

/** The first of `ships` that keeps a ship from lying on `cells`, and how. */
export function findClash(
  size: Size,
  cells: readonly Cell[],
  ships: readonly Ship[],
  touching: Touching,
): { ship: Ship; clash: Clash } | undefined {
  const crossings = crossingsOf(cells);
  const berth = berthOf(size, cells, touching);
  for (const ship of ships) {
    if (meet(cells, ship.cells)) return { ship, clash: 'overlap' };
    if (meet(crossings, crossingsOf(ship.cells))) return { ship, clash: 'cross' };
    if (meet(berth, ship.cells)) return { ship, clash: 'touch' };
  }
  return undefined;
}

function meet(some: readonly number[], others: readonly number[]): boolean {
  return some.some((place) => others.includes(place));
}
