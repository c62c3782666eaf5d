import { describe, expect, test } from 'vitest';
import { NoAnswer } from '../../src/checker/solutions/solution.ts';
import { called, failedIn, idsFailedIn, idsLostIn, judgedWith } from './judging.ts';
import { numericBoard, oneEndpoint, shortForm } from './solutions/battleships.mjs';
import { blinkayles, blinkaylesTournament } from './solutions/kayles.mjs';
import { answerOf } from './solutions/serve.mjs';

const RIGHT = {
  'one-endpoint': oneEndpoint,
  'short-form': () => shortForm(undefined, 'bare'),
  'numeric-board': numericBoard,
  blinkayles,
  'blinkayles-tournament': blinkaylesTournament,
};

/** A right solution, whose answers go through `change` as [status, text]. */
function altered(exercise, change) {
  const right = RIGHT[exercise]();
  return (method, path, body) =>
    change(answerOf(right, method, path, JSON.stringify(body)), { method, path, body });
}
const status =
  (from, to) =>
  ([old, text]) => [from.test(old) ? to : old, text];
const text =
  (from, to) =>
  ([code, old]) => [code, old.replace(from, to)];

describe('one slip costs one requirement', () => {
  test.each([
    [
      'one-endpoint',
      'fleet',
      '201 for a new game',
      ([code, body], { method }) => [method === 'POST' && code === 200 ? 201 : code, body],
    ],
    ['one-endpoint', 'fleet', '201 for all', status(/200/, 201)],
    ['one-endpoint', 'ship-off-board', '422', status(/400/, 422)],
    [
      'one-endpoint',
      'ship-off-board',
      'errors with 200',
      ([code, body]) => [200, code === 400 ? '{"error":"Not so"}' : body],
    ],
    ['one-endpoint', 'hit', 'lower case', text(/WATER|HIT|SINK/, (word) => word.toLowerCase())],
    ['one-endpoint', 'water', 'MISS', text('WATER', 'MISS')],
    ['one-endpoint', 'hit', 'another key', text('result', 'message')],
    ['one-endpoint', 'hit', 'plain text', text(/^.*"(WATER|HIT|SINK)".*$/, '$1')],
    ['one-endpoint', 'sink', 'SUNK', text('SINK', 'SUNK')],
    ['short-form', 'sunk', 'sank', text('SUNK', 'You sank it')],
    ['short-form', 'won', 'win', text('WON', 'You win')],
    ['short-form', 'won', 'no win', text('WON', 'SUNK')],
    ['short-form', 'hit', 'keys', text(/^(HIT|SUNK|WON)$/, '{"$1":true}')],
    ['numeric-board', 'hit', 'a value as a string', text(/"value":(\d+)/, '"value":"$1"')],
    ['numeric-board', 'ship', 'a board of strings', text(/\b\d+\b/g, '"$&"')],
    ['numeric-board', 'ship', 'a wrapper', text(/^.*$/, '{"game":$&}')],
    [
      'numeric-board',
      'hit',
      'capitals',
      text(/"msg":"(\w+)"/, (_, word) => `"msg":"${word.toUpperCase()}!"`),
    ],
    ['numeric-board', 'miss', '-1 for 77', text(/77/g, '-1')],
    [
      'numeric-board',
      'won',
      'no win',
      ([code, body]) => [code, body.replace(/99/g, '88').replace('won', 'sunk')],
    ],
    ['numeric-board', 'ship-off-board', '422', status(/400/, 422)],
    [
      'blinkayles',
      'one-pin',
      'other symbols',
      text(/ [!x]\b| !/g, (pin) => (pin === ' !' ? 'I' : '.')),
    ],
    ['blinkayles', 'winner', 'no winner', text(/.*beaten.*/, 'The end')],
    ['blinkayles', 'out-of-turn', '200', status(/^4/, 200)],
    ['blinkayles-tournament', 'runner-up', 'no runner-up', text(/.*\. (.*), runner-up.*/, '$1')],
  ])('%s, %s: %s', async (exercise, id, _, change) => {
    const judgement = await called(exercise, altered(exercise, change));
    expect(idsLostIn(judgement), JSON.stringify(failedIn(judgement), null, 1)).toEqual([id]);
    expect(failedIn(judgement)).toMatchObject([{ failure: { cause: 'slip' } }]);
    expect(judgement.mark).toBeGreaterThanOrEqual(90);
  });

  test('words after the last SINK are reported with the shortest game, as a board', async () => {
    let afloat = 0;
    const solution = altered('one-endpoint', ([code, body], request) => {
      afloat = request.body?.ships?.length ?? afloat;
      const isLast = body.includes('SINK') && --afloat === 0;
      return [code, isLast ? body.replace('SINK', 'SINK. GAME ENDED') : body];
    });
    const judgement = await called('one-endpoint', solution);
    expect(judgement.mark).toBe(94);
    const ship = [5, 6, 7].map((row) => [row, 2]);
    expect(failedIn(judgement)).toMatchObject([
      {
        id: 'sink',
        failure: {
          expected: '{"result":"SINK"}',
          reproduce: { length: 4 },
          scene: { ships: [ship], shots: ship.slice(0, 2), shot: ship[2] },
        },
      },
    ]);
  });

  test('a slip hides no fault behind it, not even in its own requirement', async () => {
    const wrong = oneEndpoint('ships past the bottom');
    const judgement = await called('one-endpoint', (...request) =>
      status(/400/, 422)(status(/200/, 201)(wrong(...request))),
    );
    expect(failedIn(judgement)).toMatchObject([
      { id: 'fleet' },
      { id: 'ship-off-board', failure: { cause: 'slip' }, also: [{ expected: 'status 400' }] },
    ]);
  });
});

describe.each(Object.keys(RIGHT))('%s', (exercise) => {
  test.each([
    [400, 'No'],
    [404, ''],
    [500, 'Oops'],
    [200, { error: 'Bad request' }],
  ])('refusing everything with %i earns nothing', async (...answer) => {
    expect((await called(exercise, () => answer)).mark).toBe(0);
  });

  test.each([
    ['nothing', () => ''],
    ['a hit', () => ({ result: 'HIT', msg: 'hit' })],
    ['a miss', () => ({ result: 'WATER', msg: 'miss' })],
    ['a sinking', () => ({ result: 'SINK', msg: 'sunk' })],
    ['a winner', () => 'player1 beats player0, and wins the tournament'],
    ['an echo', (path) => path],
  ])('always answering %s earns one requirement at most', async (_, body) => {
    const { mark } = await called(exercise, (_method, path) => [200, body(path)]);
    expect(mark).toBeLessThanOrEqual(12);
  });
});

test('refusing every pair of pins earns nothing for refusing pins apart', async () => {
  const right = blinkayles();
  const solution = (method, path) => (path.includes(',') ? [400, 'No'] : right(method, path));
  expect(idsLostIn(await called('blinkayles', solution))).toContain('pins-apart');
});

test.each([
  ['one-endpoint', oneEndpoint, 'sinks twice', 93],
  ['one-endpoint', oneEndpoint, 'lets ships cross', 93],
  ['blinkayles', blinkayles, 'one pin twice', 92],
])('a fault costs the same with every seed: %s', async (exercise, solution, flaw, mark) => {
  for (const seed of 'ab') {
    expect((await called(exercise, solution(flaw), { seed })).mark).toBe(mark);
  }
});

test.each([
  [0, 100],
  [14, 50],
  [0.01, 99],
])('a failed requirement of weight %d leaves %i', async (weight, mark) => {
  const weights = new Map([['sunk-ship', weight]]);
  const judgement = await called('one-endpoint', oneEndpoint('sinks twice'), { weights });
  expect(judgement).toMatchObject({ status: 'failed', mark });
});

test.each(['one-endpoint', 'short-form', 'numeric-board'])(
  'a server error on a repeat fails: %s',
  async (exercise) => {
    const crash = ([code, body]) => [/ALREADY|been here|Again/.test(body) ? 500 : code, body];
    const judgement = await called(exercise, altered(exercise, crash));
    expect(idsFailedIn(judgement)).toEqual([expect.stringContaining('repeat')]);
  },
);

test.each([
  ['blinkayles', ['two-pins', 'fallen-pin', 'pins-apart']],
  ['blinkayles-tournament', ['moves']],
])('a second pin of 0 is a second pin: %s', async (exercise, ids) => {
  const right = RIGHT[exercise]();
  const judgement = await called(exercise, (method, path) =>
    right(method, path.replace(/,0$/, '')),
  );
  expect(idsFailedIn(judgement)).toEqual(ids);
  expect(failedIn(judgement)[0].failure.scene).toMatchObject({ move: [1, 0] });
});

describe('what an earlier game leaves behind is named', () => {
  /** Only a game with a ship of one cell leaves it, and the first games have none. */
  function keepsBoats() {
    const right = oneEndpoint();
    let [hadBoat, hasBoat] = [false, false];
    return (method, path, body) => {
      const answer = right(method, path, body);
      if (method === 'POST' && answer[0] === 200) {
        [hadBoat, hasBoat] = [hasBoat, body.ships.some(({ size }) => size === 1)];
      }
      return method === 'PUT' && hadBoat ? [200, { result: 'WATER' }] : answer;
    };
  }
  function keepsWrecks() {
    const right = RIGHT['short-form']();
    let wrecks = 0;
    return (...request) => {
      const [code, word] = right(...request);
      if (!/SUNK|WON/.test(word)) return [code, word];
      return [code, ++wrecks % 3 ? 'sunk' : 'won'];
    };
  }

  test.each([
    ['one-endpoint', keepsBoats],
    ['one-endpoint', () => oneEndpoint('keeps old ships')],
    ['short-form', keepsWrecks],
    ['short-form', () => shortForm('keeps old shots')],
    ['numeric-board', () => numericBoard('keeps old sinkings')],
    ['blinkayles', () => blinkayles('keeps the turn of the last game')],
    ['blinkayles-tournament', () => blinkaylesTournament('keeps the champion')],
  ])('and costs one requirement where it can be restarted: %s %#', async (exercise, restart) => {
    const asItRuns = await called(exercise, restart());
    expect(failedIn(asItRuns)).toMatchObject([
      { id: expect.stringMatching(/^new-/), failure: { cause: 'leftover state' } },
    ]);
    const started = await called(exercise, restart(), { restart });
    expect(idsLostIn(started)).toEqual([failedIn(asItRuns)[0].id, 'random']);
  });
});

test.each([
  ['a solution that never answers', () => true, 3],
  ['one that hangs on every shot', ({ method }) => method === 'PUT', 3],
])('%s is waited for only so many time limits', async (_, hangs, most) => {
  const right = oneEndpoint();
  let waited = 0;
  async function ask(request, share) {
    const [status, text] = answerOf(
      right,
      request.method,
      request.path,
      JSON.stringify(request.body),
    );
    if (!hangs(request)) return { status, text };
    waited += share;
    throw new NoAnswer('silent', 'no answer');
  }
  const judgement = await judgedWith('one-endpoint', { ask, restart: async () => true });
  expect(judgement.status).toBe('failed');
  expect(waited).toBeLessThanOrEqual(most);
});

describe('a tournament', () => {
  const tournament = (solution) => called('blinkayles-tournament', solution);

  test.each(['prose', 'foreign'])('may offer a new game after its final: %s', async (wording) => {
    const [knockout, single] = [blinkaylesTournament(undefined, wording), blinkaylesTournament()];
    let playing = knockout;
    const judgement = await tournament((method, path) => {
      if (path.startsWith('/tournament')) playing = knockout;
      const answer = playing(method, path);
      if (answer[1] !== 'The tournament is over.') return answer;
      playing = (...request) => text(/ player\d+ wins the tournament.*/, '')(single(...request));
      single('POST', '/tournament/2');
      return playing(method, path);
    });
    expect(idsLostIn(judgement)).toEqual([]);
  });

  test('may not go on after N − 1 games', async () => {
    const right = blinkaylesTournament('starts at any time');
    const oneMore = (path) => path.replace(/(?<=tournament\/)\d+/, (count) => Number(count) + 1);
    expect(idsFailedIn(await tournament((method, path) => right(method, oneMore(path))))).toEqual([
      'length',
    ]);
  });
});
