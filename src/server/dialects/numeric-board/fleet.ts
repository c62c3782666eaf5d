// Reads the body of /create-game. Clients depend on the words of each error, and on their order.
import { ok, type Refusal, type Result, refuse } from '../../../core/result.ts';
import { isRecord, isWhole } from '../../../core/settings.ts';
import { GRID, SIDE } from '../../../games/battleship/exercise-grid.ts';
import { ACROSS, DOWN, findClash, lineFrom } from '../../../games/battleship/ship.ts';
import { CELLS, isBoard, MAX_VALUE, type Numbers, OPEN_WATER, paint, WATER } from './numbers.ts';
import { cellOf, fromBottomLeft, isPosition, offsetOf } from './position.ts';

const SHORT_FLEET = { lens: [3, 3, 3], verts: [true, true, true], values: [1, 2, 3] };

/** The board with the ships laid on it. */
export function layFleet(body: unknown): Result<Numbers> {
  if (!Array.isArray(body)) return layFullForm(isRecord(body) ? body : {});
  if (!body.every(Array.isArray)) return bad('ships input not a 2D array');
  if (body.length !== SHORT_FLEET.lens.length) return bad('mismatched inputs');
  return layFullForm({ ...SHORT_FLEET, ships: body.map((ship) => fromBottomLeft(ship) ?? []) });
}

function layFullForm(inputs: Record<string, unknown>): Result<Numbers> {
  const { ships, lens, verts, values, board } = inputs;
  if ([ships, lens, verts, values].some((list) => list === undefined || list === null)) {
    return bad('missing inputs');
  }
  if (!Array.isArray(ships) || ships.length === 0 || !ships.every(Array.isArray)) {
    return bad('ships input not a 2D array');
  }
  if (!Array.isArray(lens)) return bad('lens input not an array');
  if (!Array.isArray(verts)) return bad('verts input not an array');
  if (!Array.isArray(values)) return bad('values input not an array');
  if ([lens, verts, values].some(({ length }) => length !== ships.length)) {
    return bad('mismatched inputs');
  }
  let numbers = isBoard(board) ? board : OPEN_WATER;
  for (const [index, position] of ships.entries()) {
    const laid = layShip(numbers, position, lens[index], verts[index], values[index]);
    if (!laid.ok) return laid;
    numbers = laid.value;
  }
  // Last, because this error is Regatta's own and must not hide a published one.
  return board && !isBoard(board) ? bad('board input not an array of 100 numbers') : ok(numbers);
}

function layShip(
  numbers: Numbers,
  position: unknown,
  length: unknown,
  vertical: unknown,
  value: unknown,
): Result<Numbers> {
  if (!isPosition(position) || !isWhole(offsetOf(position), 0, CELLS.length - 1)) {
    return bad('ship off board');
  }
  if (!isWhole(length, 1, SIDE)) return bad('invalid ship length');
  if (typeof vertical !== 'boolean') return bad('invalid ship orientation');
  if (!isWhole(value, 1, MAX_VALUE)) return bad('invalid ship value');
  const start = cellOf(position);
  if (start === undefined) return bad('ship off board');
  const cells = lineFrom(GRID, start, vertical ? DOWN : ACROSS, length);
  if (!cells) {
    const way = vertical ? 'vertically' : 'horizontally';
    return bad(`${way} oriented ship does not fully fit on board`);
  }
  const taken = { name: 'taken', cells: CELLS.filter((_, index) => numbers[index] !== WATER) };
  if (findClash(GRID, cells, [taken], 'allowed')) return bad('cell contains ship');
  return ok(paint(numbers, cells, value));
}

function bad(message: string): Refusal {
  return refuse('declined', message);
}
