import { describe, expect, test } from 'vitest';
import { useRooms } from '../support/dialects.ts';
import { failedIn, idsFailedIn, judged, served } from './judging.ts';
import { numericBoard, oneEndpoint, SHORT_WORDINGS, shortForm } from './solutions/battleships.mjs';
import {
  blinkayles,
  blinkaylesTournament,
  SINGLE_WORDINGS,
  TOURNAMENT_WORDINGS,
} from './solutions/kayles.mjs';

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
      'wins with the last listed': 'sunk',
      'never wins': 'won',
      'counts repeats': 'after-repeat',
      'no top row': 'edges',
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

const room = useRooms();

describe.each(Object.entries(EXERCISES))('%s', (exercise, { solution, wordings, flaws }) => {
  test("Regatta's own dialect passes strictly", async () => {
    const { checks } = await judged(exercise, room.base, { strict: true });
    expect(checks.length).toBeGreaterThan(10);
    expect(checks.filter(({ status }) => status !== 'passed')).toEqual([]);
  });

  test.each(Object.keys(wordings ?? { own: 1 }))(
    'a right solution passes, with notes: %s',
    async (wording) => {
      const { status, checks } = await judged(exercise, await served(solution(undefined, wording)));
      expect(
        checks.filter(({ kind, status }) => kind === 'required' && status !== 'passed'),
      ).toEqual([]);
      expect(status).toBe('passed');
      expect(checks.map((check) => check.status)).toContain('note');
    },
  );

  test.each(Object.entries(flaws))('one that %s fails %s alone', async (flaw, id) => {
    const judgement = await judged(exercise, await served(solution(flaw)));
    expect(idsFailedIn(judgement), JSON.stringify(failedIn(judgement), null, 1)).toEqual([id]);
  });
});

test('a note fails when strict', async () => {
  const judgement = await judged('blinkayles', await served(blinkayles()), { strict: true });
  expect(idsFailedIn(judgement)).toEqual(['wording', 'errors']);
});

test('a fault that only a random game finds is shrunk, alike for one seed', async () => {
  const right = oneEndpoint();
  const blindToFives = (method, path, body) =>
    body?.ships?.length > 1 &&
    body.ships.some(({ size, direction }) => size === 5 && direction === 'V')
      ? [400, 'No']
      : right(method, path, body);
  const base = await served(blindToFives);
  const failed = failedIn(await judged('one-endpoint', base));
  expect(failed).toMatchObject([
    { id: 'random', failure: { expected: 'status 200', got: '400 No' } },
  ]);
  expect(failed[0].failure.reproduce).toHaveLength(1);
  expect(failed[0].failure.request.match(/size/g)).toHaveLength(2);
  expect(failedIn(await judged('one-endpoint', base))).toEqual(failed);
});

test('a solution that keeps old shots still earns the other marks', async () => {
  const { checks } = await judged('one-endpoint', await served(oneEndpoint('keeps old shots')));
  expect(checks.find(({ id }) => id === 'any-order').status).toBe('passed');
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
  ])('fails that check with the cause, and the rest go on: %s', async (cause, misbehave) => {
    const right = oneEndpoint();
    const paths = new Set();
    const base = await served((method, path, body, response) => {
      paths.add(path);
      return body?.y === -1 ? void misbehave(response) : right(method, path, body);
    });
    const judgement = await judged('one-endpoint', base);
    expect(failedIn(judgement)).toMatchObject([
      { id: 'shot-off-board', failure: { got: expect.stringContaining(cause) } },
    ]);
    expect(judgement.checks.find(({ id }) => id === 'random').status).toBe('passed');
    expect([...paths]).toEqual(['/battleship']);
  });

  test('is blamed on the right check if it breaks in the very first game', async () => {
    const right = oneEndpoint();
    const base = await served((method, path, body, response) => {
      const answer = right(method, path, body);
      return answer[1].result === 'SINK' ? void response.destroy() : answer;
    });
    expect(idsFailedIn(await judged('one-endpoint', base))).toEqual(['sink']);
  });

  test('is asked only a few times if it never answers', async () => {
    let asked = 0;
    const base = await served(() => void asked++);
    const judgement = await judged('blinkayles', base, { secondsPerRequest: 0.05 });
    expect(failedIn(judgement)).toMatchObject([{ failure: { got: 'no answer in 3.05 s' } }]);
    expect(asked).toBeLessThanOrEqual(3);
  });
});
