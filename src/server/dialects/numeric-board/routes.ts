// /create-game, /make-move and their three companions. A bare list as the body is the short form.

import { isRecord, isWhole } from '../../../core/settings.ts';
import type { Cell } from '../../../games/battleship/cell.ts';
import type { ShownGame } from '../../../wire/room.ts';
import type { Dialect, Outcome, Request } from '../dialect.ts';
import { ERRORS, type NumericError } from './errors.ts';
import { layFleet } from './fleet.ts';
import {
  CELLS,
  fireAt,
  indexOf,
  isBoard,
  isNumbers,
  messageOf,
  type Numbers,
  OPEN_WATER,
  seaOf,
} from './numbers.ts';
import { cellOf, fromBottomLeft, isPosition } from './position.ts';

interface Game {
  readonly board: Numbers;
  /** The values of the sunk ships, in the order that they sank. */
  readonly sunk: Numbers;
}

export interface NumericBoardDocument {
  readonly game: Game | null;
}

type Done = Outcome<NumericBoardDocument>;

// Clients expect a MongoDB document. A room holds a single game, so one id serves.
const DOCUMENT_FIELDS = { _id: '000000000000000000000001', __v: 0 };

export const numericBoard: Dialect<NumericBoardDocument> = {
  name: 'numeric-board',
  blank: { game: null },
  readsJson: true,
  wordError: (message) => message,
  show: ({ game }) => (game && isBoard(game.board) ? show(game) : undefined),
  routes: [
    { methods: ['POST'], path: '/create-board', handle: () => keep(OPEN_WATER, []) },
    { methods: ['GET'], path: '/get-game', handle: getGame },
    { methods: ['POST'], path: '/save-game', handle: saveGame },
    { methods: ['POST'], path: '/create-game', handle: createGame },
    { methods: ['POST'], path: '/make-move', handle: makeMove },
  ],
};

function getGame(_: Request, { game }: NumericBoardDocument): Done {
  return { answer: { status: 200, body: game ? { ...DOCUMENT_FIELDS, ...game } : '' } };
}

function saveGame({ body = {} }: Request): Done {
  if (!isRecord(body)) return fail('game-form');
  const { board = [], sunk = [] } = body;
  if (!isNumbers(board)) return fail('board-form');
  if (!isNumbers(sunk)) return fail('sunk-form');
  return keep(board, sunk);
}

function createGame({ body }: Request): Done {
  const board = layFleet(body);
  return typeof board === 'string' ? fail(board) : keep(board, []);
}

function makeMove({ body }: Request, { game }: NumericBoardDocument): Done {
  const short = Array.isArray(body);
  const cell = short ? readShortShot(body) : readShot(isRecord(body) ? body.shot : undefined);
  if (typeof cell === 'string') return fail(cell);
  if (!game || !isBoard(game.board)) return fail('no-game');

  const fired = cell === undefined ? undefined : fireAt(game.board, cell);
  if (!fired) return { answer: { status: 200, body: report(game, short ? cell : undefined) } };
  const sunk = fired.sank === undefined ? game.sunk : [...game.sunk, fired.sank];
  const next = { board: fired.numbers, sunk };
  return { answer: { status: 200, body: report(next, cell) }, document: { game: next } };
}

/** A pair such as [33, 33] is accepted, though it names no cell. */
function readShot(shot: unknown): Cell | undefined | NumericError {
  if (!shot) return 'missing-shot';
  if (!isPosition(shot)) return 'shot-form';
  const inRange = shot.every((number) => isWhole(number, 0, CELLS.length - 1));
  return inRange ? cellOf(shot) : 'shot-off-board';
}

function readShortShot(shot: unknown): Cell | NumericError {
  const position = fromBottomLeft(shot);
  if (!position) return 'shot-form';
  return cellOf(position) ?? 'shot-off-board';
}

function report({ board, sunk }: Game, cell: Cell | undefined): object {
  if (cell === undefined) return { sunk, board };
  const value = board[indexOf(cell)]!;
  return { sunk, value, msg: messageOf(value), board };
}

function show({ board, sunk }: Game): ShownGame {
  return { standing: [{ code: 'numeric', values: { sunk: sunk.length } }], sea: seaOf(board) };
}

function keep(board: Numbers, sunk: Numbers): Done {
  const game = { board, sunk };
  return { answer: { status: 200, body: { ...DOCUMENT_FIELDS, ...game } }, document: { game } };
}

function fail(error: NumericError): Done {
  return { answer: { status: 400, body: ERRORS[error], why: { code: `numeric.${error}` } } };
}
