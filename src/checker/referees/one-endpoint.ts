import type { Board } from '../../games/battleship/board.ts';
import { demand, type Referee, type Sitting } from '../exercise.ts';
import { type Fleet, type FleetStep, fire, lay, type ShotStep } from '../fleets.ts';
import { fieldsOf } from '../reading/json.ts';
import type { Outcome } from '../reading/outcome.ts';
import { demandExactly, demandNoCrash, demandOpening, demandStatus } from '../reading/status.ts';
import { demandWord, type Words } from '../reading/word.ts';
import { boardScene, fleetScene } from '../scene.ts';
import type { HttpAnswer, HttpRequest } from '../solutions/exchange.ts';

export type Step =
  FleetStep | ShotStep | { readonly end: true } | { readonly malformed: Omit<HttpRequest, 'path'> };

const path = '/battleship';
const WORDS: Readonly<Record<Outcome, Words>> = {
  miss: { miss: 'WATER' },
  hit: { hit: 'HIT' },
  sunk: { sunk: 'SINK' },
  won: { sunk: 'SINK', won: 'SINK' },
};

export function referee(sitting: Sitting<HttpRequest, HttpAnswer>): Referee<Step> {
  const { ask, check, show } = sitting;
  let board: Board | undefined;

  async function send(request: Omit<HttpRequest, 'path'>, status: 200 | 400): Promise<HttpAnswer> {
    const answer = await ask({ ...request, path });
    const opens = request.method === 'POST' && status === 200;
    (opens ? demandOpening : demandStatus)(sitting, answer, status);
    if (check !== 'bodies') return answer;
    if (status === 400) demand(typeof fieldsOf(answer.text).error === 'string', '{"error":"…"}');
    else if (request.method !== 'PUT') demandExactly(answer, 200, '{}');
    return answer;
  }

  async function post(fleet: Fleet): Promise<void> {
    const ships = fleet.map(({ start: [y, x], size, vertical }) => ({
      x,
      y,
      size,
      direction: vertical ? 'V' : 'H',
    }));
    const laid = lay(fleet);
    show(() => fleetScene(fleet));
    await send({ method: 'POST', body: { ships } }, laid ? 200 : 400);
    if (laid || check !== 'old-game') board = laid;
  }

  async function put({ shot, loosely }: ShotStep, before: Board): Promise<void> {
    const request = { method: 'PUT', body: { x: shot[1], y: shot[0] } } as const;
    const fired = fire(before, shot);
    show(() => boardScene(before, shot));
    if (fired?.repeat && fired.outcome === 'hit' && check !== 'repeat-answer') {
      const answer = await ask({ ...request, path });
      demandNoCrash(answer);
      const sinks = /^sink/i.test(`${JSON.stringify(fieldsOf(answer.text).result)}`.slice(1));
      return demand(!sinks, 'anything but SINK, as the ship is still afloat');
    }
    const { text } = await send(request, fired ? 200 : 400);
    if (!fired) return;
    board = fired.board;
    const outcome = fired.repeat && fired.outcome !== 'miss' ? 'hit' : fired.outcome;
    const words = { ...WORDS[outcome], ...(loosely && WORDS.won) };
    const said = { word: fieldsOf(text).result, text };
    demandWord(sitting, said, words, (word) => `{"result":"${word}"}`);
  }

  return {
    async play(step) {
      if ('fleet' in step) await post(step.fleet);
      else if ('malformed' in step) await send(step.malformed, 400);
      else if ('shot' in step) await (board && put(step, board));
      else {
        await send({ method: 'DELETE' }, 200);
        board = undefined;
      }
    },
  };
}
