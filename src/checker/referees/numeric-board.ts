import { type Board, shipsAfloat } from '../../games/battleship/board.ts';
import { type Cell, columnOf, rowOf } from '../../games/battleship/cell.ts';
import { SIDE } from '../../games/battleship/exercise-grid.ts';
import { demand, type Referee, type Sitting } from '../exercise.ts';
import { type Fleet, type FleetStep, fire, lay, type Place, type ShotStep } from '../fleets.ts';
import { fieldsOf } from '../reading/json.ts';
import { demandNumbers, readField } from '../reading/numbers.ts';
import { demandExactly, demandNoCrash, demandStatus, hasStatus } from '../reading/status.ts';
import { demandWord, type Words } from '../reading/word.ts';
import { boardScene, fleetScene } from '../scene.ts';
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
  const numbers = new Array<number>(SIDE * SIDE).fill(0);
  const indexOf = (cell: Cell): number => rowOf(cell) * SIDE + columnOf(cell);
  const wreck = shipsAfloat(board) === 0 ? WON : SUNK;
  for (const cell of board.spent) numbers[indexOf(cell)] = MISS;
  for (const ship of board.ships) {
    for (const index of ship.cells.map(indexOf)) {
      const afloat = VALUES[Number(ship.name)]! + (numbers[index] === MISS ? HIT : 0);
      numbers[index] = board.wrecks.includes(ship) ? wreck : afloat;
    }
  }
  return numbers;
}

function stateOf(board: Board): { board: number[]; sunk: number[] } {
  return { board: numbersOf(board), sunk: board.wrecks.map(({ name }) => VALUES[Number(name)]!) };
}

function positionOf([row, column]: Place, byIndex: boolean | undefined): number[] {
  return byIndex ? [row * SIDE + column] : [row, column];
}

/** The body of /create-game. */
export function inputsOf(fleet: Fleet, byIndex = false, firstValue = 0): Record<string, unknown[]> {
  return {
    ships: fleet.map(({ start }) => positionOf(start, byIndex)),
    lens: fleet.map(({ size }) => size),
    verts: fleet.map(({ vertical }) => vertical),
    values: fleet.map((_, index) => VALUES[firstValue + index]),
  };
}

export function referee(sitting: Sitting<HttpRequest, HttpAnswer>): Referee<Step> {
  const { ask, check, show } = sitting;
  let board: Board | undefined;
  /** What a repeat does to the numbers is open. */
  let repeated = false;
  const post = (path: string, body?: unknown): Promise<HttpAnswer> =>
    ask({ method: 'POST', path, body });

  function demandFields(answer: HttpAnswer, expected: Record<string, number | number[]>): void {
    demandStatus(sitting, answer, '2xx');
    demandNumbers(sitting, answer.text, expected);
  }

  function begin(next: Board | undefined): void {
    board = next;
    repeated = false;
  }

  async function create({ fleet, byIndex, onto }: Extract<Step, FleetStep>): Promise<void> {
    const laid = lay([...(onto ?? []), ...fleet]);
    const inputs = inputsOf(fleet, byIndex, onto?.length);
    show(() => fleetScene([...(onto ?? []), ...fleet]));
    const answer = await post('/create-game', { ...inputs, board: onto && numbersOf(lay(onto)!) });
    if (laid || check !== 'old-game') begin(laid);
    if (!laid) return demandStatus(sitting, answer, 400);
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
    show(() => boardScene(before, shot));
    const answer = await post('/make-move', { shot: positionOf(shot, byIndex) });
    const state = stateOf(fired.board);
    if (fired.repeat) {
      repeated = true;
      if (check !== 'repeat-answer') return demandNoCrash(answer);
      demandFields(answer, state);
      const { value, msg } = fieldsOf(answer.text);
      return demand(value === undefined && msg === undefined, 'no "value" and no "msg"');
    }
    board = fired.board;
    const { outcome } = fired;
    demandStatus(sitting, answer, '2xx');
    const words: Words = {
      [outcome]: outcome,
      ...(outcome === 'won' && { sunk: 'won' }),
      ...(loosely && { sunk: 'sunk', won: 'won' }),
    };
    const said = { word: readField(sitting, fieldsOf(answer.text), 'msg'), text: answer.text };
    const meant = demandWord(sitting, said, words, (word) => `"msg": "${word}"`);
    const value = state.board[shot[0] * SIDE + shot[1]]!;
    if (loosely && meant !== 'hit') board = undefined;
    else if (!repeated) demandFields(answer, { value, ...state });
  }

  async function read(now: Board): Promise<void> {
    const request = { method: 'GET', path: '/get-game' } as const;
    show(() => boardScene(now));
    if (check !== 'cors') return demandFields(await ask(request), stateOf(now));
    const { allowedOrigin = '' } = await ask({ ...request, origin: PAGE });
    const allowed = ['*', PAGE].includes(allowedOrigin);
    demand(allowed, 'Access-Control-Allow-Origin: *', excerpt(allowedOrigin) || 'no such header');
  }

  async function save(fleet: Fleet, shots: readonly ShotStep[]): Promise<void> {
    const saved = shots.reduce((so, { shot }) => fire(so, shot)!.board, lay(fleet)!);
    show(() => boardScene(saved));
    demandStatus(sitting, await post('/save-game', stateOf(saved)), '2xx');
    begin(saved);
  }

  return {
    async play(step) {
      if ('fleet' in step) await create(step);
      else if ('save' in step) await save(step.save, step.shots);
      else if ('bad' in step) {
        const answer = await post(step.bad, step.body);
        if (check === 'errors' && step.error) demandExactly(answer, 400, step.error);
        // A server error here is the very crash that the input should have been checked for.
        demand(!hasStatus(answer, 500), 'status 400');
        demandStatus(sitting, answer, 400);
      } else if ('shot' in step) {
        const won = board?.wrecks.length && shipsAfloat(board) === 0;
        if (board && !won) await shoot(step, board);
      } else if (step.route === '/create-board') {
        demandStatus(sitting, await post(step.route), '2xx');
        begin(lay([]));
      } else if (board && !repeated) {
        await read(board);
      }
    },
  };
}
