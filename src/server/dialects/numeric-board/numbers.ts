// Translates between the engine's board and 100 numbers, row by row from the top left.

import { isWhole } from '../../../core/settings.ts';
import { type Board, shipsAfloat, shoot } from '../../../games/battleship/board.ts';
import {
  allCells,
  type Cell,
  columnOf,
  formatCell,
  rowOf,
} from '../../../games/battleship/cell.ts';
import { boardAfter, GRID, SIDE } from '../../../games/battleship/exercise-grid.ts';
import { lineBetween, type Ship } from '../../../games/battleship/ship.ts';
import type { RoomSea } from '../../../wire/room.ts';

export const WATER = 0;
export const MAX_VALUE = 10;
/** Added to a ship's value where it is hit. */
const HIT = 10;
const MISS = 77;
const SUNK = 88;
const WON = 99;

export type Numbers = readonly number[];
export type Message = 'miss' | 'hit' | 'sunk' | 'won';

/** In the order of the numbers. */
export const CELLS: readonly Cell[] = allCells(GRID);
export const OPEN_WATER: Numbers = CELLS.map(() => WATER);

export function indexOf(cell: Cell): number {
  return rowOf(cell) * SIDE + columnOf(cell);
}

export function isNumbers(value: unknown): value is Numbers {
  return Array.isArray(value) && value.every(Number.isFinite);
}

export function isBoard(value: unknown): value is Numbers {
  return isNumbers(value) && value.length === CELLS.length;
}

/** What a number says of the shot that its cell took. */
export function messageOf(number: number): Message | undefined {
  if (isHit(number)) return 'hit';
  return ({ [MISS]: 'miss', [SUNK]: 'sunk', [WON]: 'won' } as const)[number];
}

function isHit(number: number): boolean {
  return isWhole(number - HIT, 1, MAX_VALUE);
}

/** Cells that share a value are one ship, which is named by that value. */
function shipsOf(numbers: Numbers): Ship[] {
  const ships: Ship[] = [];
  for (let value = 1; value <= MAX_VALUE; value++) {
    const cells = CELLS.filter((_, index) => [value, value + HIT].includes(numbers[index]!));
    if (cells.length > 0) ships.push({ name: `${value}`, cells });
  }
  return ships;
}

/** A client may save any numbers. All but water and a live ship count as shot already. */
function boardFrom(numbers: Numbers): Board {
  const spent = CELLS.filter((_, index) => !isWhole(numbers[index], WATER, MAX_VALUE));
  return boardAfter(shipsOf(numbers), spent);
}

/** The numbers after a shot, and the value of the ship that it sank. Undefined for a repeat. */
export function fireAt(
  before: Numbers,
  cell: Cell,
): { numbers: Numbers; sank?: number } | undefined {
  const board = shoot(boardFrom(before), cell);
  const { result, ship } = board.lastShot!;
  const index = indexOf(cell);
  if (result === 'repeat') return undefined;
  if (!ship) return { numbers: before.with(index, MISS) };
  if (result === 'hit') return { numbers: before.with(index, before[index]! + HIT) };
  const numbers = paint(before, ship.cells, SUNK);
  const won = shipsAfloat(board) === 0;
  return {
    numbers: numbers.map((number) => (won && number === SUNK ? WON : number)),
    sank: Number(ship.name),
  };
}

/** For the room's page. Cells that share a value but form no line are drawn one by one. */
export function seaOf(numbers: Numbers): RoomSea {
  const ships = shipsOf(numbers).flatMap(({ cells }) =>
    `${lineBetween(GRID, cells[0]!, cells.at(-1)!)}` === `${cells}`
      ? [cells]
      : cells.map((cell) => [cell]),
  );
  const marks = CELLS.flatMap((cell, index) => {
    const message = messageOf(numbers[index]!);
    return message ? [[formatCell(cell), message === 'won' ? 'sunk' : message]] : [];
  });
  return { ships: ships.map((cells) => cells.map(formatCell)), marks: Object.fromEntries(marks) };
}

export function paint(numbers: Numbers, cells: readonly Cell[], number: number): Numbers {
  return numbers.map((old, index) => (cells.includes(CELLS[index]!) ? number : old));
}
