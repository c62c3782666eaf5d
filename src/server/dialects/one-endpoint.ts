// POST, PUT and DELETE on /battleship. `x` is the column and `y` the row, from 0 at the top left.

import { isRecord, isWhole } from '../../core/settings.ts';
import { quote } from '../../core/words.ts';
import { type Board, shipAt, shoot } from '../../games/battleship/board.ts';
import { type Cell, columnOf, formatCell, rowOf } from '../../games/battleship/cell.ts';
import { boardAfter, GRID, readCell, SIDE } from '../../games/battleship/exercise-grid.ts';
import { ACROSS, DOWN, findClash, lineFrom, type Ship } from '../../games/battleship/ship.ts';
import { english } from '../../messages/english.ts';
import type { Declined, ShownGame } from '../../wire/room.ts';
import { tellDeclined } from '../../wire/room-wording.ts';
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
  if (!Array.isArray(given) || given.length === 0) return fail({ code: 'endpoint.no-ships' });
  const ships: StoredShip[] = [];
  for (const input of given) {
    const ship = readShip(input, ships.length + 1);
    if ('code' in ship) return fail(ship);
    ships.push(ship);
  }
  const laid = lay(ships);
  return 'code' in laid ? fail(laid) : { answer: DONE, document: { ships, hits: [] } };
}

/** `ship` is its number, from 1. */
function readShip(input: unknown, ship: number): StoredShip | Declined {
  if (!isRecord(input)) return { code: 'endpoint.ship-form', values: { ship } };
  const { size } = input;
  const start = readPoint(input, { of: 'ship', ship });
  if (typeof start !== 'number') return start;
  if (!isWhole(size, 1, SIDE))
    return { code: 'endpoint.ship-size', values: { ship, given: quote(size) } };
  const direction = typeof input.direction === 'string' && input.direction.toUpperCase();
  if (direction !== 'H' && direction !== 'V') {
    return { code: 'endpoint.ship-direction', values: { ship, given: quote(input.direction) } };
  }
  return { x: columnOf(start), y: rowOf(start), size, direction };
}

/** The cell at `x` and `y`, or what is wrong with them. It quotes no value, which may be a ship's. */
function readPoint(
  input: Record<string, unknown>,
  values: { of: 'ship' | 'shot'; ship: number },
): Cell | Declined {
  for (const field of ['x', 'y'] as const) {
    const value = input[field];
    if (value === undefined) return { code: `endpoint.no-${field}`, values };
    if (Number.isInteger(value)) continue;
    const code = typeof value === 'string' ? 'endpoint.quoted' : 'endpoint.not-whole';
    return { code, values: { ...values, field } };
  }
  return readCell(input.y, input.x) ?? { code: 'endpoint.off-board', values };
}

function lay(ships: readonly StoredShip[]): Ship[] | Declined {
  const laid: Ship[] = [];
  for (const { x, y, size, direction } of ships) {
    const ship = laid.length + 1;
    const cells = lineFrom(GRID, readCell(y, x)!, direction === 'H' ? ACROSS : DOWN, size);
    if (!cells) return { code: 'endpoint.runs-off', values: { ship } };
    const found = findClash(GRID, cells, laid, 'allowed');
    if (found)
      return { code: 'endpoint.overlap', values: { ship, other: laid.indexOf(found.ship) + 1 } };
    laid.push({ name: `${ship}`, cells });
  }
  return laid;
}

function fire({ body }: Request, game: OneEndpointDocument): Outcome<OneEndpointDocument> {
  if (!isRecord(body)) return fail({ code: 'endpoint.shot-form' });
  const cell = readPoint(body, { of: 'shot', ship: 0 });
  if (typeof cell !== 'number') return fail(cell);
  if (game.ships.length === 0) return fail({ code: 'endpoint.no-game' });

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
  return boardAfter(lay(ships) as Ship[], [...cellsOf(hits), ...cellsOf(misses)]);
}

/** Only what the answers have told: a SINK does not say which other hits were that ship's. */
function show(game: OneEndpointDocument): ShownGame | undefined {
  if (game.ships.length === 0) return undefined;
  const { wrecks } = boardOf(game);
  const hits = cellsOf(game.hits);
  const sinkings = wrecks.map(({ cells }) => hits.findLast((hit) => cells.includes(hit)));
  const marks = Object.fromEntries([
    ...cellsOf(game.misses).map((cell) => [formatCell(cell), 'miss']),
    ...hits.map((cell) => [formatCell(cell), sinkings.includes(cell) ? 'sunk' : 'hit']),
  ]);
  const standing = [{ code: 'endpoint', values: { sunk: wrecks.length } }] as const;
  return { standing, sea: { ships: [], marks } };
}

function remove(_: Request, game: OneEndpointDocument): Outcome<OneEndpointDocument> {
  return game.ships.length === 0 ? { answer: DONE } : { answer: DONE, document: NO_GAME };
}

function fail(why: Declined): Outcome<never> {
  return { answer: { status: 400, body: oneEndpoint.wordError(tellDeclined(english, why)), why } };
}
