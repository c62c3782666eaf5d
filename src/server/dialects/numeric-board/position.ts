import type { Cell } from '../../../games/battleship/cell.ts';
import { readCell, SIDE } from '../../../games/battleship/exercise-grid.ts';
import { CELLS } from './numbers.ts';

/** How ships and shots name a cell. It may lie off the board. */
export type Position = readonly [index: number] | readonly [row: number, column: number];

export function isPosition(value: unknown): value is Position {
  return Array.isArray(value) && [1, 2].includes(value.length) && value.every(Number.isInteger);
}

/** The short form's `[x, y]`. Undefined unless it is two whole numbers. */
export function fromBottomLeft(value: unknown): Position | undefined {
  return isPosition(value) && value.length === 2 ? [SIDE - 1 - value[1], value[0]] : undefined;
}

/** Counts on into the next row where a column is too large. */
export function offsetOf(position: Position): number {
  return position.length === 1 ? position[0] : SIDE * position[0] + position[1];
}

export function cellOf(position: Position): Cell | undefined {
  return position.length === 1 ? CELLS[position[0]] : readCell(...position);
}
