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
  /** Only for the room's page. Release 1.0 stored none. */
  readonly misses?: readonly Point[];
}

const NO_GAME: OneEndpointDocument = { ships: [], hits: [] };
const DONE = { status: 200, body: {} };
const RANGE = `whole numbers from 0 to ${SIDE - 1}`;
const SHOT_SHAPE = 'A shot is an object such as {"x":2,"y":1}, with no quotes around its numbers.';

export const oneEndpoint: Dialect<OneEndpointDocument> = {
  name: 'one-endpoint',
  blank: NO_GAME,
  readsJson: true,
  crossOrigin: false,
  wordError: (error) => ({ error }),
  show,
  conceal,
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
    refuse('invalid-ship', `Ship ${index + 1} ${fault}.`);
  if (!isRecord(input)) return bad('must be an object with x, y, size and direction');
  const { x, y, size } = input;
  const start = readCell(y, x);
  if (start === undefined) return bad(`starts off the board: x and y must be ${RANGE}`);
  if (!isWhole(size, 1, SIDE)) return bad(`must have a size from 1 to ${SIDE}, not ${quote(size)}`);
  const direction = typeof input.direction === 'string' && input.direction.toUpperCase();
  if (direction !== 'H' && direction !== 'V') {
    return bad(`must have the direction "H" or "V", not ${quote(input.direction)}`);
  }
  return ok({ x: columnOf(start), y: rowOf(start), size, direction });
}

function lay(ships: readonly StoredShip[]): Result<Ship[]> {
  const laid: Ship[] = [];
  for (const { x, y, size, direction } of ships) {
    const name = `${laid.length + 1}`;
    const cells = lineFrom(GRID, readCell(y, x)!, direction === 'H' ? ACROSS : DOWN, size);
    if (!cells) return refuse('invalid-ship', `Ship ${name} runs off the board.`);
    const found = findClash(GRID, cells, laid, 'allowed');
    if (found) return refuse('ships-overlap', `Ship ${name} overlaps ship ${found.ship.name}.`);
    laid.push({ name, cells });
  }
  return ok(laid);
}

function fire({ body }: Request, game: OneEndpointDocument): Outcome<OneEndpointDocument> {
  const cell = isRecord(body) ? readCell(body.y, body.x) : undefined;
  if (cell === undefined) {
    const hasNumbers = isRecord(body) && typeof body.x === 'number' && typeof body.y === 'number';
    const message = `The shot is off the board: x and y must be ${RANGE}.`;
    return fail(message, hasNumbers ? message : SHOT_SHAPE);
  }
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

/** Anything but a shot may be a fleet, however malformed. Its shape is kept, to show its mistakes. */
function conceal(body: string): string {
  const isShot = body.length < 80 && !/ship|size|dir|\[.*[[{]|\b[hv]\b/is.test(body);
  return isShot ? body : body.replace(/\d+|\b(h|v|horizontal|vertical)\b/gi, '•');
}

function remove(_: Request, game: OneEndpointDocument): Outcome<OneEndpointDocument> {
  return game.ships.length === 0 ? { answer: DONE } : { answer: DONE, document: NO_GAME };
}

function fail(message: string, reason = message): Outcome<never> {
  return { answer: { status: 400, body: oneEndpoint.wordError(message), reason } };
}
