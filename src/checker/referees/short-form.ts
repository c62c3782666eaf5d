import type { Board } from '../../games/battleship/board.ts';
import { SIDE } from '../../games/battleship/exercise-grid.ts';
import { demand, type Referee, type Sitting } from '../exercise.ts';
import { type Fleet, type FleetStep, fire, lay, type Place, type ShotStep } from '../fleets.ts';
import { fieldsOf } from '../reading/json.ts';
import { meaningsOf, type Outcome, outcomesIn } from '../reading/outcome.ts';
import {
  accepts,
  demandNoCrash,
  demandOpening,
  demandStatus,
  hasStatus,
} from '../reading/status.ts';
import { type OpenRoutes, shapesOf } from '../routes/route.ts';
import { boardScene, fleetScene } from '../scene.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';

export type Step = FleetStep | ShotStep;

const SHIPS = 3;
const XY = { x: '{x}', y: '{y}' };
/** One body has the value under every usual key, since a server reads only its own. */
const under = (keys: string, value: unknown): object =>
  Object.fromEntries(keys.split(' ').map((key) => [key, value]));
const OTHER_FLEET_KEYS = 'positions coordinates coords locations fleet';
const OTHER_MOVE_KEYS = 'move shot coordinates coords coordinate position target cell';

export const ROUTES: OpenRoutes = {
  create: {
    placeholders: ['ships', 'points'],
    shapes: shapesOf(
      ['POST /create-game'],
      [
        '{ships}',
        { ships: '{ships}' },
        under(OTHER_FLEET_KEYS, '{ships}'),
        { ships: '{points}' },
        '{points}',
        under(OTHER_FLEET_KEYS, '{points}'),
      ],
    ),
  },
  move: {
    placeholders: ['x', 'y'],
    shapes: [
      ...shapesOf(
        ['POST /make-move'],
        [['{x}', '{y}'], XY, under(OTHER_MOVE_KEYS, ['{x}', '{y}']), under(OTHER_MOVE_KEYS, XY)],
      ),
      ...shapesOf(['PUT /make-move'], [['{x}', '{y}'], XY]),
      { route: 'POST /make-move?x={x}&y={y}' },
      { route: 'POST /make-move/{x}/{y}' },
      { route: 'POST /make-move', form: XY },
      { route: 'GET /make-move?x={x}&y={y}' },
    ],
  },
};

export function referee(sitting: Sitting<HttpRequest, HttpAnswer>): Referee<Step> {
  const { check, routes, show, slip } = sitting;
  let board: Board | undefined;
  const pointOf = ([row, column]: Place) => ({ x: column, y: SIDE - 1 - row });
  const strikes = (answer: HttpAnswer): boolean =>
    hasStatus(answer, '2xx') && meaningsOf(answer.text).some((meaning) => meaning !== 'miss');

  async function create(fleet: Fleet): Promise<void> {
    board = fleet.length === SHIPS ? lay(fleet) : undefined;
    const points = fleet.map(({ start }) => pointOf(start));
    const ships = points.map(({ x, y }) => [x, y]);
    show(() => fleetScene(fleet));
    const answer = await routes.send(sitting, 'create', { ships, points }, accepts);
    if (board) demandOpening(sitting, answer, '2xx');
    else demandStatus(sitting, answer, 400);
  }

  async function move({ shot, loosely }: ShotStep, before: Board): Promise<void> {
    const fired = fire(before, shot);
    show(() => boardScene(before, shot));
    const answer = await routes.send(sitting, 'move', pointOf(shot), strikes);
    if (fired?.repeat && check !== 'repeat-answer') return demandNoCrash(answer);
    demandStatus(sitting, answer, fired ? '2xx' : 400);
    if (!fired) return;
    const { outcome } = fired;
    board = outcome === 'won' ? undefined : fired.board;
    if (check === 'wording') demand(fieldsOf(answer.text).msg === outcome, `{"msg":"${outcome}"}`);
    // Winning too soon is the fault of another check than these.
    const mayWin = outcome === 'sunk' && ['sunk', 'any-order'].includes(check);
    const fits = (said: Outcome): boolean =>
      said === outcome || (loosely ? said !== 'miss' : mayWin && said === 'won');
    const said = outcomesIn(answer.text);
    if (said.some(fits)) return;
    const expected = `an answer that says ${outcome === 'miss' ? 'none of hit, sunk and won' : outcome}`;
    const meant = meaningsOf(answer.text).at(-1)!;
    if (meant !== 'miss' && (meant === outcome || (loosely && meant === 'sunk')))
      return slip({ kind: 'other words', expected });
    demand(outcome === 'won' && meant === 'sunk', expected);
    slip({ kind: 'no word of the win', expected });
  }

  return {
    async play(step) {
      if ('fleet' in step) await create(step.fleet);
      else if (board) await move(step, board);
    },
  };
}
