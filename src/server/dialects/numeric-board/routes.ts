// /create-game, /make-move and their three companions. A bare list as the body is the short form.

import { ok, type Result, refuse } from '../../../core/result.ts';
import { isRecord, isWhole } from '../../../core/settings.ts';
import { counted } from '../../../core/words.ts';
import type { Cell } from '../../../games/battleship/cell.ts';
import type { RoomGame } from '../../../wire/room.ts';
import type { Dialect, Outcome, Request } from '../dialect.ts';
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
import { reasonFor } from './reasons.ts';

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

const INVALID_SHOT = refuse('declined', 'invalid shot input');
const OFF_BOARD = refuse('declined', 'shot off of board');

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
  if (!isRecord(body)) return fail('game input not an object');
  const { board = [], sunk = [] } = body;
  if (!isNumbers(board)) return fail('board input not an array of numbers');
  if (!isNumbers(sunk)) return fail('sunk input not an array of numbers');
  return keep(board, sunk);
}

function createGame({ body }: Request): Done {
  const board = layFleet(body);
  return board.ok ? keep(board.value, []) : fail(board.detail);
}

function makeMove({ body }: Request, { game }: NumericBoardDocument): Done {
  const short = Array.isArray(body);
  const target = short ? readShortShot(body) : readShot(isRecord(body) ? body.shot : undefined);
  if (!target.ok) return fail(target.detail);
  if (!game || !isBoard(game.board)) return fail('no game');

  const cell = target.value;
  const fired = cell === undefined ? undefined : fireAt(game.board, cell);
  if (!fired) return { answer: { status: 200, body: report(game, short ? cell : undefined) } };
  const sunk = fired.sank === undefined ? game.sunk : [...game.sunk, fired.sank];
  const next = { board: fired.numbers, sunk };
  return { answer: { status: 200, body: report(next, cell) }, document: { game: next } };
}

/** A pair such as [33, 33] is accepted, though it names no cell. */
function readShot(shot: unknown): Result<Cell | undefined> {
  if (!shot) return refuse('declined', 'missing shot coordinates');
  if (!isPosition(shot)) return INVALID_SHOT;
  const inRange = shot.every((number) => isWhole(number, 0, CELLS.length - 1));
  return inRange ? ok(cellOf(shot)) : OFF_BOARD;
}

function readShortShot(shot: unknown): Result<Cell> {
  const position = fromBottomLeft(shot);
  if (!position) return INVALID_SHOT;
  const cell = cellOf(position);
  return cell === undefined ? OFF_BOARD : ok(cell);
}

function report({ board, sunk }: Game, cell: Cell | undefined): object {
  if (cell === undefined) return { sunk, board };
  const value = board[indexOf(cell)]!;
  return { sunk, value, msg: messageOf(value), board };
}

function show({ board, sunk }: Game): RoomGame {
  const caption = `${counted(sunk.length, 'ship')} sunk. The short form's y is 9 minus the row.`;
  return { title: 'Numeric board', caption, sea: seaOf(board) };
}

function keep(board: Numbers, sunk: Numbers): Done {
  const game = { board, sunk };
  return { answer: { status: 200, body: { ...DOCUMENT_FIELDS, ...game } }, document: { game } };
}

function fail(message: string): Done {
  return { answer: { status: 400, body: message, reason: reasonFor(message) } };
}
