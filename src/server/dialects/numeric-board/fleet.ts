// Reads the body of /create-game. Clients depend on the order in which errors are found.

import { isRecord, isWhole } from '../../../core/settings.ts';
import { GRID, SIDE } from '../../../games/battleship/exercise-grid.ts';
import { ACROSS, DOWN, findClash, lineFrom } from '../../../games/battleship/ship.ts';
import type { NumericError } from './errors.ts';
import { CELLS, isBoard, MAX_VALUE, type Numbers, OPEN_WATER, paint, WATER } from './numbers.ts';
import { cellOf, fromBottomLeft, isPosition, offsetOf } from './position.ts';

const SHORT_FLEET = { lens: [3, 3, 3], verts: [true, true, true], values: [1, 2, 3] };

/** The board with the ships laid on it. */
export function layFleet(body: unknown): Numbers | NumericError {
  if (!Array.isArray(body)) return layFullForm(isRecord(body) ? body : {});
  if (!body.every(Array.isArray)) return 'ships-form';
  if (body.length !== SHORT_FLEET.lens.length) return 'unequal-lists';
  return layFullForm({ ...SHORT_FLEET, ships: body.map((ship) => fromBottomLeft(ship) ?? []) });
}

function layFullForm(inputs: Record<string, unknown>): Numbers | NumericError {
  const { ships, lens, verts, values, board } = inputs;
  if ([ships, lens, verts, values].some((list) => list === undefined || list === null)) {
    return 'missing-lists';
  }
  if (!Array.isArray(ships) || ships.length === 0 || !ships.every(Array.isArray)) {
    return 'ships-form';
  }
  if (!Array.isArray(lens)) return 'lens-form';
  if (!Array.isArray(verts)) return 'verts-form';
  if (!Array.isArray(values)) return 'values-form';
  if ([lens, verts, values].some(({ length }) => length !== ships.length)) {
    return 'unequal-lists';
  }
  let numbers = isBoard(board) ? board : OPEN_WATER;
  for (const [index, position] of ships.entries()) {
    const laid = layShip(numbers, position, lens[index], verts[index], values[index]);
    if (typeof laid === 'string') return laid;
    numbers = laid;
  }
  // Last, because this error is Regatta's own and must not hide a published one.
  return board && !isBoard(board) ? 'board-size' : numbers;
}

function layShip(
  numbers: Numbers,
  position: unknown,
  length: unknown,
  vertical: unknown,
  value: unknown,
): Numbers | NumericError {
  if (!isPosition(position) || !isWhole(offsetOf(position), 0, CELLS.length - 1)) {
    return 'start-off-board';
  }
  if (!isWhole(length, 1, SIDE)) return 'ship-length';
  if (typeof vertical !== 'boolean') return 'ship-orientation';
  if (!isWhole(value, 1, MAX_VALUE)) return 'ship-value';
  const start = cellOf(position);
  if (start === undefined) return 'start-off-board';
  const cells = lineFrom(GRID, start, vertical ? DOWN : ACROSS, length);
  if (!cells) {
    return vertical ? 'over-bottom' : 'over-right';
  }
  const taken = { name: 'taken', cells: CELLS.filter((_, index) => numbers[index] !== WATER) };
  if (findClash(GRID, cells, [taken], 'allowed')) return 'cell-taken';
  return paint(numbers, cells, value);
}
