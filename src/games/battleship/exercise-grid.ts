import { isWhole } from '../../core/settings.ts';
import { type Board, boardOf, shoot } from './board.ts';
import { type Cell, cellAt, type Size } from './cell.ts';
import type { Ship } from './ship.ts';

export const SIDE = 10;

/** The board of every published Battleship interface. */
export const GRID: Size = { rows: SIDE, columns: SIDE };

/** Undefined unless both are whole numbers that name a cell. */
export function readCell(row: unknown, column: unknown): Cell | undefined {
  return isWhole(row, 0, SIDE - 1) && isWhole(column, 0, SIDE - 1)
    ? cellAt(GRID, row, column)
    : undefined;
}

export function boardAfter(ships: readonly Ship[], shots: readonly Cell[]): Board {
  return shots.reduce((board, cell) => shoot(board, cell), boardOf(ships));
}
