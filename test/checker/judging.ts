import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { EXERCISES } from '../../src/checker/catalog.ts';
import { judge } from '../../src/checker/judge.ts';
import { bodyOf } from '../../src/checker/solutions/exchange.ts';
import { openServer } from '../../src/checker/solutions/server.ts';
import { sized } from '../support/sized.ts';
import { answerOf, serve } from './solutions/serve.mjs';

/** Only a hang can reach these limits. */
const OPTIONS = { seed: '1', secondsPerRequest: 60, secondsToStart: 60 };

/** A base URL that lasts for the test. */
export async function served(solution) {
  const server = serve(solution).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

export function judged(exercise, target, options = {}) {
  return judge(EXERCISES[exercise], target, { ...OPTIONS, ...options });
}

/**
 * For a test of what lies between the checker and a solution. In CI it plays one case of each
 * check, or of `only` those.
 */
export function sampleOf(name, only = undefined) {
  const checks = EXERCISES[name].checks.map(({ cases, random, ...check }) => ({
    ...check,
    cases: cases?.slice(0, sized(Number(only?.includes(check.id) ?? true), undefined)),
    random: random && { ...random, games: sized(only ? 0 : 1, random.games) },
  }));
  return { ...EXERCISES[name], checks };
}

export function sampled(name, target, { only = undefined, ...options } = {}) {
  return judge(sampleOf(name, only), target, { ...OPTIONS, ...options });
}

/** Calls a class in this process. `make` gives it afresh. */
export function calledClass(make, options = {}) {
  let Battleship = make();
  const fields = {};
  const solution = {
    async ask({ call, field, argument }) {
      try {
        if (call === 'load') Battleship = make();
        if (call === 'new') fields[field] = new Battleship(argument);
        if (call === 'print') return { text: fields[field].picture() };
        return call === 'fire' ? { text: fields[field].fire(argument) } : {};
      } catch (error) {
        return { raised: `${error}` };
      }
    },
    showRequest: JSON.stringify,
    showAnswer: JSON.stringify,
    reproduce: (calls) => calls.map(({ call }) => call),
    restart: async () => false,
    close: async () => {},
  };
  const exercise = { ...EXERCISES['battleship-class'], open: async () => solution };
  return judge(exercise, 'class', { ...OPTIONS, ...options });
}

/** The same judging, with `parts` of the solution in place of its connection. */
export function judgedWith(exercise, parts, options = {}) {
  const open = async (...args) => Object.assign(await openServer(...args), parts);
  return judge({ ...EXERCISES[exercise], open }, 'http://solution', { ...OPTIONS, ...options });
}

/** Calls the solution without HTTP. With `restart`, which makes a new one, it is as if started. */
export function called(exercise, solution, { restart = undefined, ...options } = {}) {
  let running = solution;
  const parts = {
    async ask(request) {
      const [status, text] = answerOf(running, request.method, request.path, bodyOf(request));
      return { status, text };
    },
    async restart() {
      running = restart?.() ?? running;
      return Boolean(restart);
    },
  };
  return judgedWith(exercise, parts, options);
}

export const failedIn = ({ checks }) => checks.filter(({ status }) => status === 'failed');
export const idsFailedIn = (judgement) => failedIn(judgement).map(({ id }) => id);

/** The requirements that earn nothing. */
export const idsLostIn = ({ checks }) =>
  checks
    .filter(({ kind, status }) => kind === 'required' && status !== 'passed')
    .map(({ id }) => id);
