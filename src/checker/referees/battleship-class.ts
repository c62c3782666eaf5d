import { type Board, shipAt } from '../../games/battleship/board.ts';
import { allCells } from '../../games/battleship/cell.ts';
import { GRID, SIDE } from '../../games/battleship/exercise-grid.ts';
import { demand, type Referee, type Sitting } from '../exercise.ts';
import { type Fleet, type FleetStep, fire, lay, placesOf, type ShotStep } from '../fleets.ts';
import { depicts, linesOf } from '../reading/field.ts';
import type { Outcome } from '../reading/outcome.ts';
import { demandWord, type Words } from '../reading/word.ts';
import { boardScene, fleetScene } from '../scene.ts';
import type { Call, Return } from '../solutions/class.ts';
import { excerpt } from '../solutions/solution.ts';

/** A step is for the instance `a`, unless it names another. */
export type Step = (FleetStep | ShotStep | { readonly call: 'print' | 'load' }) & {
  readonly field?: string;
};

export const SIZES = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
const WORDS: Readonly<Record<Outcome, Words>> = {
  miss: { miss: 'Miss!' },
  hit: { hit: 'Hit!' },
  sunk: { sunk: 'Sunk!' },
  won: { sunk: 'Sunk!', won: 'Sunk!' },
};

function kindsOf(board: Board): string[] {
  return allCells(GRID).map((cell) => {
    const ship = shipAt(board, cell);
    if (!ship) return 'water';
    if (board.wrecks.includes(ship)) return 'sunk';
    return board.spent.includes(cell) ? 'hit' : 'live';
  });
}

export function referee(sitting: Sitting<Call, Return>): Referee<Step> {
  const { ask, show, slip } = sitting;
  const boards = new Map<string, Board | undefined>();

  async function construct(field: string, fleet: Fleet): Promise<void> {
    const whole = `${fleet.map(({ size }) => size).sort()}` === `${SIZES.toSorted()}`;
    const board = whole ? lay(fleet, 'never') : undefined;
    boards.set(field, board);
    const argument = fleet.map((ship) => [ship.start, placesOf(ship).at(-1)]);
    show(() => fleetScene(fleet));
    const { raised, workedAround } = await ask({ call: 'new', field, argument });
    demand((raised === undefined) === (board !== undefined), board ? 'no error' : 'an error');
    if (workedAround) slip({ kind: 'the call', expected: 'no error', got: excerpt(workedAround) });
  }

  async function shoot(field: string, { shot, loosely }: ShotStep, before: Board): Promise<void> {
    const { board, outcome, repeat } = fire(before, shot)!;
    boards.set(field, board);
    show(() => boardScene(before, shot));
    const { text, shown = '', raised } = await ask({ call: 'fire', field, argument: shot });
    const words = { ...WORDS[outcome], ...(loosely && WORDS.won) };
    demand(raised === undefined, repeat ? 'no error' : `'${Object.values(words)[0]}'`);
    if (repeat) demand(outcome !== 'hit' || !/^sunk/i.test(text ?? ''), "anything but 'Sunk!'");
    else demandWord(sitting, { word: text, text: shown }, words, (word) => `'${word}'`);
  }

  async function print(field: string, board: Board): Promise<void> {
    show(() => boardScene(board));
    const lines = linesOf((await ask({ call: 'print', field })).text ?? '');
    demand(lines.length >= SIDE, 'ten lines', lines.length > 0 ? `${lines.length}` : undefined);
    demand(
      depicts(lines, kindsOf(board)),
      'the field row by row, with one symbol of its own for each kind of cell',
    );
  }

  return {
    async play({ field = 'a', ...step }) {
      const board = boards.get(field);
      if ('fleet' in step) await construct(field, step.fleet);
      else if ('shot' in step) await (board && shoot(field, step, board));
      else if (step.call === 'load') await ask({ call: 'load' });
      else if (board) await print(field, board);
    },
  };
}
