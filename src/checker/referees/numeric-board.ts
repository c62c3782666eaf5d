import { isDeepStrictEqual } from 'node:util';
import { type Board, shipAt, shipsAfloat } from '../../games/battleship/board.ts';
import { allCells } from '../../games/battleship/cell.ts';
import { GRID, SIDE } from '../../games/battleship/exercise-grid.ts';
import { type Ask, demand, type Referee } from '../exercise.ts';
import { type Fleet, type FleetStep, fire, lay, type Place, type ShotStep } from '../fleets.ts';
import { fieldsOf } from '../reading/json.ts';
import { demandExactly, demandStatus } from '../reading/status.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';
import { excerpt } from '../solutions/solution.ts';

/** A cell is named by a pair, unless `byIndex`. */
export type Step =
  | (FleetStep & { readonly byIndex?: boolean; readonly onto?: Fleet })
  | (ShotStep & { readonly byIndex?: boolean })
  | { readonly save: Fleet; readonly shots: readonly ShotStep[] }
  | { readonly route: '/get-game' | '/create-board' }
  | {
      readonly bad: '/create-game' | '/make-move';
      readonly body: unknown;
      readonly error?: string;
    };

/** Out of order, so that a value is not mistaken for a ship's number or size, nor `sunk` sorted. */
const VALUES = [7, 4, 10, 1, 9, 2, 6, 3, 8, 5];
const PAGE = 'http://localhost:8080';
const [HIT, MISS, SUNK, WON] = [10, 77, 88, 99];

function numbersOf(board: Board): number[] {
  return allCells(GRID).map((cell) => {
    const ship = shipAt(board, cell);
    const shot = board.spent.includes(cell);
    if (!ship) return shot ? MISS : 0;
    if (board.wrecks.includes(ship)) return shipsAfloat(board) === 0 ? WON : SUNK;
    return VALUES[Number(ship.name)]! + (shot ? HIT : 0);
  });
}

function stateOf(board: Board): { board: number[]; sunk: number[] } {
  return { board: numbersOf(board), sunk: board.wrecks.map(({ name }) => VALUES[Number(name)]!) };
}

function positionOf([row, column]: Place, byIndex: boolean | undefined): number[] {
  return byIndex ? [row * SIDE + column] : [row, column];
}

/** The body of /create-game. */
export function inputsOf(fleet: Fleet, byIndex = false, firstValue = 0): Record<string, unknown> {
  return {
    ships: fleet.map(({ start }) => positionOf(start, byIndex)),
    lens: fleet.map(({ size }) => size),
    verts: fleet.map(({ vertical }) => vertical),
    values: fleet.map((_, index) => VALUES[firstValue + index]),
  };
}

/** Compares field by field, and names the first cell that differs, since a board is long. */
function demandFields(answer: HttpAnswer, expected: Record<string, unknown>): void {
  demandStatus(answer, '2xx');
  const fields = fieldsOf(answer.text);
  for (const [name, value] of Object.entries(expected)) {
    const got = fields[name];
    if (isDeepStrictEqual(got, value)) continue;
    const show = (each: unknown): string => excerpt(JSON.stringify(each));
    if (name !== 'board' || !Array.isArray(value)) {
      demand(
        false,
        `"${name}": ${show(value)}`,
        got === undefined ? undefined : `"${name}": ${show(got)}`,
      );
    }
    demand(Array.isArray(got) && got.length === value.length, '"board" as a list of 100 numbers');
    const index = value.findIndex((number, at) => number !== got[at]);
    const cell = `board[${index}]`;
    demand(false, `${cell} = ${value[index]}`, `${cell} = ${show(got[index])}`);
  }
}

export function referee(ask: Ask<HttpRequest, HttpAnswer>, check: string): Referee<Step> {
  let board: Board | undefined;
  /** What a repeat does to the numbers is open. */
  let repeated = false;
  const post = (path: string, body?: unknown): Promise<HttpAnswer> =>
    ask({ method: 'POST', path, body });

  function begin(next: Board | undefined): void {
    board = next;
    repeated = false;
  }

  async function create({ fleet, byIndex, onto }: Extract<Step, FleetStep>): Promise<void> {
    const laid = lay([...(onto ?? []), ...fleet]);
    const inputs = inputsOf(fleet, byIndex, onto?.length);
    const answer = await post('/create-game', { ...inputs, board: onto && numbersOf(lay(onto)!) });
    if (laid || check !== 'old-game') begin(laid);
    if (!laid) return demandStatus(answer, 400);
    demandFields(answer, { board: numbersOf(laid) });
    if (check !== 'document') return;
    const { _id, __v } = fieldsOf(answer.text);
    demand(typeof _id === 'string' && __v === 0, '"_id" as a string, and "__v": 0');
  }

  async function shoot(
    { shot, byIndex, loosely }: Extract<Step, ShotStep>,
    before: Board,
  ): Promise<void> {
    const fired = fire(before, shot)!;
    const answer = await post('/make-move', { shot: positionOf(shot, byIndex) });
    const state = stateOf(fired.board);
    if (fired.repeat) {
      repeated = true;
      if (check !== 'repeat-answer') return;
      demandFields(answer, state);
      const { value, msg } = fieldsOf(answer.text);
      return demand(value === undefined && msg === undefined, 'no "value" and no "msg"');
    }
    board = fired.board;
    const value = state.board[shot[0] * SIDE + shot[1]];
    if (loosely && ['sunk', 'won'].includes(`${fieldsOf(answer.text).msg}`)) board = undefined;
    else demandFields(answer, { msg: fired.outcome, ...(!repeated && { value, ...state }) });
  }

  async function read(now: Board): Promise<void> {
    const request = { method: 'GET', path: '/get-game' } as const;
    if (check !== 'cors') return demandFields(await ask(request), stateOf(now));
    const { allowedOrigin = '' } = await ask({ ...request, origin: PAGE });
    const allowed = ['*', PAGE].includes(allowedOrigin);
    demand(allowed, 'Access-Control-Allow-Origin: *', excerpt(allowedOrigin) || 'no such header');
  }

  async function save(fleet: Fleet, shots: readonly ShotStep[]): Promise<void> {
    const saved = shots.reduce((so, { shot }) => fire(so, shot)!.board, lay(fleet)!);
    demandStatus(await post('/save-game', stateOf(saved)), '2xx');
    begin(saved);
  }

  return {
    async play(step) {
      if ('fleet' in step) await create(step);
      else if ('save' in step) await save(step.save, step.shots);
      else if ('bad' in step) {
        const answer = await post(step.bad, step.body);
        if (check === 'errors' && step.error) demandExactly(answer, 400, step.error);
        demandStatus(answer, 400);
      } else if ('shot' in step) {
        const won = board?.wrecks.length && shipsAfloat(board) === 0;
        if (board && !won) await shoot(step, board);
      } else if (step.route === '/create-board') {
        demandStatus(await post(step.route), '2xx');
        begin(lay([]));
      } else if (board && !repeated) {
        await read(board);
      }
    },
  };
}
