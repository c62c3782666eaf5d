import { describe, expect, test } from 'vitest';
import { EXERCISES as CATALOG } from '../../src/checker/catalog.ts';
import { NoAnswer } from '../../src/checker/solutions/solution.ts';
import { useRooms } from '../support/dialects.ts';
import {
  called,
  failedIn,
  idsFailedIn,
  idsLostIn,
  judged,
  judgedWith,
  sampled,
  served,
} from './judging.ts';
import { numericBoard, oneEndpoint, SHORT_WORDINGS, shortForm } from './solutions/battleships.mjs';
import {
  blinkayles,
  blinkaylesTournament,
  SINGLE_WORDINGS,
  TOURNAMENT_WORDINGS,
} from './solutions/kayles.mjs';
import { answerOf } from './solutions/serve.mjs';

/** Each mistake, and the one check that it must fail. */
const EXERCISES = {
  'one-endpoint': {
    solution: oneEndpoint,
    flaws: {
      'swaps the axes': 'hit',
      'swaps H and V': 'hit',
      'ships too long': 'water',
      'keeps old shots': 'new-game',
      'keeps old ships': 'new-game',
      'sinks a cell early': 'sink',
      'sinks only in order': 'any-order',
      'sinks twice': 'sunk-ship',
      'counts repeats': 'repeat',
      'no ships on the bottom': 'edges',
      'takes 0 for missing': 'edges',
      'forbids touching': 'touching',
      'ships past the bottom': 'ship-off-board',
      'ships past the left': 'ship-off-board',
      'overlap at the origin only': 'overlap',
      'overlap with the previous only': 'overlap',
      'lets ships cross': 'overlap',
      'shots past the bottom': 'shot-off-board',
      'deletes with 204': 'delete',
      'refuses with 422': 'ship-off-board',
    },
  },
  'short-form': {
    solution: shortForm,
    wordings: SHORT_WORDINGS,
    flaws: {
      'swaps the axes': 'hit',
      'ships grow upward': 'hit',
      'hit only as a key': 'hit',
      'ships too long': 'miss',
      'keeps old shots': 'new-game',
      'keeps old ships': 'new-game',
      'sinks a cell early': 'sunk',
      'sinks at the stern': 'any-order',
      'wins with the last listed': 'won',
      'never wins': 'won',
      'counts repeats': 'after-repeat',
      'no top row': 'edges',
      'forbids touching': 'touching',
    },
  },
  'numeric-board': {
    solution: numericBoard,
    flaws: {
      'swaps the axes': 'ship',
      'first ship only': 'several-ships',
      'keeps old sinkings': 'new-game',
      'no value 10': 'hit',
      'a miss is -1': 'miss',
      'sorts sunk': 'sunk',
      'wins on one cell': 'won',
      'indices by column': 'index',
      'saves no sunk': 'save-game',
      'ships wrap': 'ship-off-board',
      'overlap at the origin only': 'overlap',
      'no check for missing': 'ship-missing',
      'any direction': 'ship-type',
      'takes a bare index': 'bad-shot',
    },
  },
  blinkayles: {
    solution: blinkayles,
    wordings: SINGLE_WORDINGS,
    flaws: {
      'keeps the turn of the last game': 'new-game',
      'counts from 1': 'one-pin',
      'ascending only': 'two-pins',
      'the last pin loses': 'winner',
      'no turns': 'out-of-turn',
      'checks the first pin only': 'fallen-pin',
      'negative pins': 'missing-pin',
      'any two pins': 'pins-apart',
      'one pin twice': 'pins-apart',
      'plays after the end': 'after-the-end',
      'a refusal costs the turn': 'keeps-turn',
      'fells one of two': 'fells-nothing',
      'refuses with 200': 'out-of-turn',
      'refuses with 500': 'out-of-turn',
    },
  },
  'blinkayles-tournament': {
    solution: blinkaylesTournament,
    wordings: TOURNAMENT_WORDINGS,
    flaws: {
      'keeps the champion': 'new-tournament',
      'always ten pins': 'moves',
      'the last pin loses': 'winner',
      'any two pins': 'illegal-moves',
      'fells one of two': 'illegal-moves',
      'a refusal costs the turn': 'keeps-turn',
      'the first goes on': 'losers',
      'crowns too soon': 'length',
      'drops the odd one': 'byes',
      'pads with nobody': 'byes',
      'the first loser is second': 'runner-up',
    },
  },
};

/** For the mistake 'refuses with N'. */
function withRefusals(solution, flaw) {
  const wrong = Number(/^refuses with (\d+)/.exec(flaw)?.[1]);
  return (...request) => {
    const [status, body] = solution(...request);
    return [status >= 400 ? wrong || status : status, body];
  };
}

const room = useRooms();

describe.each(Object.entries(EXERCISES))('%s', (exercise, { solution, wordings, flaws }) => {
  test("Regatta's own dialect passes strictly", async () => {
    const { checks } = await sampled(exercise, room.base, { strict: true });
    expect(checks.length).toBeGreaterThan(10);
    expect(checks.filter(({ status }) => status !== 'passed')).toEqual([]);
  });

  test('each step of the first game belongs to a check', () => {
    const { freshStart, checks } = CATALOG[exercise];
    expect(freshStart.checksOfFirstGame).toHaveLength(freshStart.firstGame.length);
    expect(checks.map(({ id }) => id)).toEqual(
      expect.arrayContaining(freshStart.checksOfFirstGame),
    );
  });

  test.each(Object.keys(wordings ?? { own: 1 }))(
    'a right solution passes, with notes: %s',
    async (wording) => {
      const { status, checks } = await called(exercise, solution(undefined, wording));
      expect(
        checks.filter(({ kind, status }) => kind === 'required' && status !== 'passed'),
      ).toEqual([]);
      expect(status).toBe('passed');
      expect(checks.map((check) => check.status)).toContain('note');
    },
  );

  test.each(Object.entries(flaws))('one that %s fails %s alone', async (flaw, id) => {
    const judgement = await called(exercise, withRefusals(solution(flaw), flaw));
    expect(idsFailedIn(judgement), JSON.stringify(failedIn(judgement), null, 1)).toEqual([id]);
  });
});

test('a note fails when strict', async () => {
  const judgement = await called('blinkayles', blinkayles(), { strict: true });
  expect(idsFailedIn(judgement)).toEqual(['wording', 'errors']);
});

test('a fault that only a random game finds is shrunk, alike for one seed', async () => {
  const right = oneEndpoint();
  const blindToFives = (method, path, body) =>
    body?.ships?.length > 1 &&
    body.ships.some(({ x, size, direction }) => size === 5 && direction === 'V' && x !== 7)
      ? [400, 'No']
      : right(method, path, body);
  const failed = failedIn(await called('one-endpoint', blindToFives));
  expect(failed).toMatchObject([
    { id: 'random', failure: { expected: 'status 200', got: '400 No' } },
  ]);
  expect(failed[0].failure.reproduce).toHaveLength(1);
  expect(failed[0].failure.request.match(/size/g)).toHaveLength(2);
  expect(failedIn(await called('one-endpoint', blindToFives))).toEqual(failed);
});

test('old shots are found after a reset, on a second run too, and cost no other mark', async () => {
  const solution = oneEndpoint('keeps old shots');
  for (let run = 0; run < 2; run++) {
    const { checks } = await called('one-endpoint', solution);
    expect(checks[0]).toMatchObject({ id: 'new-game', status: 'failed' });
    expect(checks[0].failure.reproduce[0]).toContain('DELETE');
    expect(checks[0].failure.reproduce).toHaveLength(9);
    expect(checks.find(({ id }) => id === 'any-order').status).toBe('passed');
  }
});

test.each([
  ['a wrong status', () => oneEndpoint('deletes with 204'), 'POST,DELETE'],
  ['lasting harm', deadAfterDelete, 'POST,PUT,PUT,PUT,DELETE,POST'],
])('a shortened sequence relies on no earlier one: %s', async (_, solution, methods) => {
  const [{ failure }] = failedIn(await called('one-endpoint', solution()));
  expect(failure.reproduce.map((line) => line.split(' ')[3]).join()).toBe(methods);
});

function deadAfterDelete() {
  const right = oneEndpoint();
  let deleted = false;
  return (method, path, body) => {
    if (deleted) return [500, ''];
    deleted = method === 'DELETE';
    return right(method, path, body);
  };
}

test('two rules that are not enforced are two faults', async () => {
  const right = blinkayles('no turns');
  const solution = (method, path) => right(method, path.replace('0,2', '0,1'));
  expect(idsFailedIn(await called('blinkayles', solution))).toEqual(['out-of-turn', 'pins-apart']);
});

describe('a solution that misbehaves', () => {
  const pour = (response) => {
    while (response.write('x'.repeat(65_536)));
    response.once('drain', () => pour(response));
  };
  test.each([
    ['a dropped connection', (response) => response.destroy()],
    ['a dropped connection', (response) => response.write('{', () => response.destroy())],
    ['an answer that is not HTTP', (response) => response.socket.end('Hello\r\n\r\n')],
    ['an endless answer', pour],
    ['4 bytes of binary data', (response) => response.end(Buffer.from([0x1f, 0x8b, 8, 0]))],
    [
      'a redirect (307) to /elsewhere',
      (response) => response.writeHead(307, { location: '/elsewhere' }).end(),
    ],
  ])('is told the cause: %s', async (cause, misbehave) => {
    const paths = new Set();
    const base = await served((_method, path, _body, response) => {
      paths.add(path);
      misbehave(response);
    });
    expect(failedIn(await judged('blinkayles', base))).toMatchObject([
      { id: 'start', failure: { got: expect.stringContaining(cause) } },
    ]);
    expect([...paths]).toEqual(['/game']);
  });

  /** A right solution, but for the answers that it drops. */
  function dropping(drops) {
    const right = oneEndpoint();
    async function ask({ method, path, body }) {
      const [status, text] = answerOf(right, method, path, JSON.stringify(body));
      if (drops(body, text)) throw new NoAnswer('broken', 'a dropped connection');
      return { status, text };
    }
    return judgedWith('one-endpoint', { ask });
  }

  test('fails that check, and the rest go on', async () => {
    expect(idsLostIn(await dropping((body) => body?.y === -1))).toEqual([
      'shot-off-board',
      'random',
    ]);
  });

  test('is blamed on the right check if it breaks in the very first game', async () => {
    expect(idsFailedIn(await dropping((_, text) => text.includes('SINK')))).toEqual(['sink']);
  });

  test('is blamed on the right check if it is gone for good in the very first game', async () => {
    const right = oneEndpoint();
    const base = await served((method, path, body, response) => {
      const answer = right(method, path, body);
      return answer[1].result === 'SINK'
        ? void response.socket.server.close().closeAllConnections()
        : answer;
    });
    expect(failedIn(await judged('one-endpoint', base))).toMatchObject([
      { id: 'sink', failure: { got: 'a dropped connection' } },
    ]);
  });

  test('has a long way to a dropped connection shortened', async () => {
    expect(failedIn(await dropping((body) => body?.x === 9 && body.y === 9))).toMatchObject([
      { id: 'edges', failure: { reproduce: { length: 2 } } },
    ]);
  });

  test('fails its first check, and is asked only twice, if it never answers', async () => {
    let asked = 0;
    const base = await served(() => void asked++);
    const judgement = await judged('blinkayles', base, { secondsPerRequest: 0.05 });
    expect(failedIn(judgement)).toMatchObject([
      { id: 'start', failure: { got: 'no answer in 2.05 s' } },
    ]);
    expect(asked).toBeLessThanOrEqual(2);
  });
});
