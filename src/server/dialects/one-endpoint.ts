// POST, PUT and DELETE on /battleship. `x` is the column and `y` the row, from 0 at the top left.

import { all, ok, type Result, refuse, unwrap } from '../../core/result.ts';
import { isRecord, isWhole } from '../../core/settings.ts';
import { counted, quote } from '../../core/words.ts';
import { type Board, shipAt, shoot } from '../../games/battleship/board.ts';
import { type Cell, columnOf, formatCell, rowOf } from '../../games/battleship/cell.ts';
import { boardAfter, GRID, readCell, SIDE } from '../../games/battleship/exercise-grid.ts';
import { ACROSS, DOWN, findClash, lineFrom, type Ship } from '../../games/battleship/ship.ts';
import type { RoomGame } from '../../wire/room.ts';
import type { Dialect, Outcome, Request } from './dialect.ts';

interface StoredShip {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly direction: 'H' | 'V';
}

type Point = readonly [x: number, y: number];

export interface OneEndpointDocument {
  /** Empty when there is no game. */
  readonly ships: readonly StoredShip[];
  /** The shots that did damage. */
  readonly hits: readonly Point[];
  /** Only for the room's page. Absent until the first. */
  readonly misses?: readonly Point[];
}

const NO_GAME: OneEndpointDocument = { ships: [], hits: [] };
const DONE = { status: 200, body: {} };
const POINT_RULE = `x and y must be whole numbers from 0 to ${SIDE - 1}`;

export const oneEndpoint: Dialect<OneEndpointDocument> = {
  name: 'one-endpoint',
  blank: NO_GAME,
  readsJson: true,
  wordError: (error) => ({ error }),
  show,
  routes: [
    { methods: ['POST'], path: '/battleship', handle: create },
    { methods: ['PUT'], path: '/battleship', handle: fire },
    { methods: ['DELETE'], path: '/battleship', handle: remove },
  ],
};

function create({ body }: Request): Outcome<OneEndpointDocument> {
  const given = isRecord(body) ? body.ships : undefined;
  if (!Array.isArray(given) || given.length === 0) {
    return fail('Send "ships": a list of one or more ships, each with x, y, size and direction.');
  }
  const ships = all(given.map(readShip));
  if (!ships.ok) return fail(ships.detail);
  const laid = lay(ships.value);
  return laid.ok ? { answer: DONE, document: { ships: ships.value, hits: [] } } : fail(laid.detail);
}

function readShip(input: unknown, index: number): Result<StoredShip> {
  const bad = (fault: string): Result<StoredShip> =>
    refuse('declined', `Ship ${index + 1} ${fault}.`);
  if (!isRecord(input)) return bad('must be an object with x, y, size and direction');
  const { size } = input;
  const start = readPoint(input, 'starts off the board');
  if (typeof start === 'string') return bad(start);
  if (!isWhole(size, 1, SIDE)) return bad(`must have a size from 1 to ${SIDE}, not ${quote(size)}`);
  const direction = typeof input.direction === 'string' && input.direction.toUpperCase();
  if (direction !== 'H' && direction !== 'V') {
    return bad(`must have the direction "H" or "V", not ${quote(input.direction)}`);
  }
  return ok({ x: columnOf(start), y: rowOf(start), size, direction });
}

/** The cell at `x` and `y`, or what is wrong with them. It quotes no value, which may be a ship's. */
function readPoint(input: Record<string, unknown>, offBoard: string): Cell | string {
  const faultOf = (field: string, meaning: string): string | undefined => {
    const value = input[field];
    if (value === undefined) return `has no field "${field}", for its ${meaning}`;
    if (typeof value === 'string') return `has its ${field} in quotes, which makes it text`;
    return Number.isInteger(value) ? undefined : `has no whole number as its ${field}`;
  };
  const fault = faultOf('x', 'column') ?? faultOf('y', 'row') ?? offBoard;
  return readCell(input.y, input.x) ?? `${fault}: ${POINT_RULE}`;
}

function lay(ships: readonly StoredShip[]): Result<Ship[]> {
  const laid: Ship[] = [];
  for (const { x, y, size, direction } of ships) {
    const name = `${laid.length + 1}`;
    const cells = lineFrom(GRID, readCell(y, x)!, direction === 'H' ? ACROSS : DOWN, size);
    if (!cells) return refuse('declined', `Ship ${name} runs off the board.`);
    const found = findClash(GRID, cells, laid, 'allowed');
    if (found) return refuse('declined', `Ship ${name} overlaps ship ${found.ship.name}.`);
    laid.push({ name, cells });
  }
  return ok(laid);
}

function fire({ body }: Request, game: OneEndpointDocument): Outcome<OneEndpointDocument> {
  if (!isRecord(body)) return fail(`A shot is an object such as {"x":2,"y":1}: ${POINT_RULE}.`);
  const cell = readPoint(body, 'is off the board');
  if (typeof cell === 'string') return fail(`The shot ${cell}.`);
  if (game.ships.length === 0) return fail('There is no game. POST a fleet to start one.');

  const board = shoot(boardOf(game), cell);
  const shot = board.lastShot!;
  const result = shot.result === 'sunk' ? 'SINK' : shipAt(board, cell) ? 'HIT' : 'WATER';
  const answer = { status: 200, body: { result } };
  if (shot.result === 'repeat') return { answer };
  const list = shot.ship ? 'hits' : 'misses';
  const point: Point = [columnOf(cell), rowOf(cell)];
  return { answer, document: { ...game, [list]: [...(game[list] ?? []), point] } };
}

function cellsOf(points: readonly Point[] = []): Cell[] {
  return points.map(([x, y]) => readCell(y, x)!);
}

function boardOf({ ships, hits, misses }: OneEndpointDocument): Board {
  return boardAfter(unwrap(lay(ships)), [...cellsOf(hits), ...cellsOf(misses)]);
}

/** Only what the answers have told: a SINK does not say which other hits were that ship's. */
function show(game: OneEndpointDocument): RoomGame | undefined {
  if (game.ships.length === 0) return undefined;
  const { wrecks } = boardOf(game);
  const hits = cellsOf(game.hits);
  const sinkings = wrecks.map(({ cells }) => hits.findLast((hit) => cells.includes(hit)));
  const marks = Object.fromEntries([
    ...cellsOf(game.misses).map((cell) => [formatCell(cell), 'miss']),
    ...hits.map((cell) => [formatCell(cell), sinkings.includes(cell) ? 'sunk' : 'hit']),
  ]);
  const caption = `${counted(wrecks.length, 'ship')} sunk. The fleet is hidden.`;
  return { title: 'One endpoint', caption, sea: { ships: [], marks } };
}

function remove(_: Request, game: OneEndpointDocument): Outcome<OneEndpointDocument> {
  return game.ships.length === 0 ? { answer: DONE } : { answer: DONE, document: NO_GAME };
}

function fail(reason: string): Outcome<never> {
  return { answer: { status: 400, body: oneEndpoint.wordError(reason), reason } };
}
