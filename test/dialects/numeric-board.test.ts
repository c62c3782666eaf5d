import { describe, expect, test } from 'vitest';
import { useRooms } from '../support/dialects.ts';

const room = useRooms();
const post = (path, body) => room.call('POST', path, body);
const getGame = () => room.call('GET', '/get-game');
const shoot = (...shot) => post('/make-move', { shot });

/** Zeros, but for the given numbers by index. */
const boardWith = (numbers = {}) => Object.assign(Array(100).fill(0), numbers);
const game = (board, sunk = []) => [200, { _id: expect.any(String), __v: 0, board, sunk }];

const ONE = { ships: [[0, 0]], lens: [2], verts: [false], values: [1] };
const TWO = { ships: [[1, 2], [98]], lens: [2, 2], verts: [true, false], values: [10, 1] };
const TWO_LAID = { 12: 10, 22: 10, 98: 1, 99: 1 };

test('there is no game at first, and /create-board makes one of zeros', async () => {
  expect(await getGame()).toEqual([200, '']);
  expect(await shoot(0)).toEqual([400, 'no game']);
  expect(await post('/create-board')).toEqual(game(boardWith()));
  expect(await getGame()).toEqual(game(boardWith()));
  expect((await shoot(0))[1].msg).toBe('miss');
});

test('a whole game', async () => {
  const numbers = { ...TWO_LAID };
  expect(await post('/create-game', TWO)).toEqual(game(boardWith(numbers)));
  for (const [shot, msg, value, sunk, changed] of [
    [[2, 1], 'miss', 77, [], { 21: 77 }],
    [[1, 2], 'hit', 20, [], { 12: 20 }],
    [[99], 'hit', 11, [], { 99: 11 }],
    [[22], 'sunk', 88, [10], { 12: 88, 22: 88 }],
    [[9, 8], 'won', 99, [10, 1], { 12: 99, 22: 99, 98: 99, 99: 99 }],
    [[0], 'miss', 77, [10, 1], { 0: 77 }],
  ]) {
    const board = boardWith(Object.assign(numbers, changed));
    expect(await shoot(...shot)).toEqual([200, { sunk, value, msg, board }]);
    expect(await shoot(...shot)).toEqual([200, { sunk, board }]);
    expect(await getGame()).toEqual(game(board, sunk));
  }
  expect(await post('/create-game', TWO)).toEqual(game(boardWith(TWO_LAID)));
});

test('cells that share a value are one ship', async () => {
  await post('/create-game', { ...TWO, lens: [1, 1], values: [4, 4] });
  expect((await shoot(12))[1]).toMatchObject({ msg: 'hit', value: 14 });
  expect((await shoot(98))[1]).toMatchObject({ msg: 'won', sunk: [4] });
});

test('ships are laid on a given board', async () => {
  const laid = boardWith({ 0: 1, 1: 1, 50: 7 });
  expect(await post('/create-game', { ...ONE, board: boardWith({ 50: 7 }) })).toEqual(game(laid));
});

test.each([
  [33, 33],
  [0, 12],
  [10, 0],
])('the pair [%i, %i] names no cell, and is answered like a repeat', async (...shot) => {
  await post('/create-game', TWO);
  expect(await shoot(...shot)).toEqual([200, { sunk: [], board: boardWith(TWO_LAID) }]);
});

describe('/save-game', () => {
  test('stores any lists of numbers, and each defaults to []', async () => {
    expect(await post('/save-game', { board: [1.5, -2], sunk: [7] })).toEqual(game([1.5, -2], [7]));
    expect(await getGame()).toEqual(game([1.5, -2], [7]));
    expect(await shoot(0)).toEqual([400, 'no game']);
    expect(await post('/save-game', { sunk: [1] })).toEqual(game([], [1]));
    expect(await post('/save-game')).toEqual(game([], []));
  });

  test('travels in time, and play goes on from there', async () => {
    await post('/create-game', TWO);
    await post('/save-game', { board: boardWith({ 0: 88, 5: 13, 6: 3, 7: 55 }), sunk: [9] });
    expect((await shoot(7))[1]).not.toHaveProperty('msg');
    const board = boardWith({ 0: 99, 5: 99, 6: 99, 7: 55 });
    expect(await shoot(6)).toEqual([200, { sunk: [9, 3], value: 99, msg: 'won', board }]);
  });
});

describe('the short form', () => {
  const FLEET = JSON.parse('[[1,3],[2,4],[3,5]]');
  const LAID = { 61: 1, 71: 1, 81: 1, 52: 2, 62: 2, 72: 2, 43: 3, 53: 3, 63: 3 };

  test('lays three ships downward, counting from the bottom left', async () => {
    expect(await post('/create-game', FLEET)).toEqual(game(boardWith(LAID)));
    const board = boardWith({ ...LAID, 61: 11 });
    expect(await post('/make-move', [1, 3])).toEqual([
      200,
      { sunk: [], value: 11, msg: 'hit', board },
    ]);
  });

  test("a repeat carries the cell's present msg and value", async () => {
    await post('/create-game', FLEET);
    const told = async (shots) => {
      const answers = [];
      for (const shot of shots.split(' ')) {
        const [, { msg, value }] = await post('/make-move', `[${shot}]`);
        answers.push(`${msg} ${value}`);
      }
      return answers;
    };
    expect(await told('1,0 1,0 1,3 1,3')).toEqual(['miss 77', 'miss 77', 'hit 11', 'hit 11']);
    expect(await told('1,2 1,1 1,3')).toEqual(['hit 11', 'sunk 88', 'sunk 88']);
    expect((await told('2,4 2,3 2,2 3,5 3,4 3,3 1,3')).slice(-2)).toEqual(['won 99', 'won 99']);
    expect((await getGame())[1].sunk).toEqual([1, 2, 3]);
  });
});

const one = (changes) => ({ ...ONE, ...changes });
const VERTICAL = 'vertically oriented ship does not fully fit on board';

// Where a body has two faults, the earlier one must be reported.
const ERRORS = {
  '/create-game': [
    ['missing inputs', undefined, {}, 'null', '"ships"', one({ values: undefined, ships: 1 })],
    ['ships input not a 2D array', one({ ships: 'a', lens: 1 }), one({ ships: [0, 0] }), '[1,2,3]'],
    ['ships input not a 2D array', { ships: [], lens: [], verts: [], values: [] }],
    ['lens input not an array', one({ lens: 2, verts: true })],
    ['verts input not an array', one({ verts: true, values: 1 }), one({ verts: false })],
    ['values input not an array', one({ values: 1, lens: [1, 1] })],
    ['mismatched inputs', one({ lens: [1, 1] }), one({ verts: [] }), one({ values: [1, 2] })],
    ['mismatched inputs', '[]', '[[1,3],[2,4]]', '[[1,3],[2,4],[3,5],[4,6]]'],
    ['ship off board', one({ ships: [[100]], lens: [0] }), one({ ships: [[10, 0]], lens: [0] })],
    [
      'ship off board',
      ...[[-1], [], [1, 2, 3], ['1', 2], [0.5, 0]].map((at) => one({ ships: [at] })),
    ],
    ['invalid ship length', one({ ships: [[0, 10]], lens: [11] }), one({ lens: [0], verts: [1] })],
    ['invalid ship length', one({ lens: ['2'] }), one({ lens: [1.5] })],
    ['invalid ship orientation', one({ verts: ['true'], values: [0] }), one({ verts: [0] })],
    ['invalid ship value', one({ ships: [[0, 10]], values: [11] }), one({ values: [0] })],
    ['ship off board', one({ ships: [[0, 10]] }), one({ ships: [[1, -1]] })],
    ['ship off board', '[[10,3],[2,4],[3,5]]', '[[1,10],[2,4],[3,5]]', '[[1],[2,4],[3,5]]'],
    [VERTICAL, one({ ships: [[9, 0]], verts: [true] }), '[[1,1],[2,4],[3,5]]'],
    [VERTICAL.replace('vertically', 'horizontally'), one({ ships: [[9]], board: [] })],
    ['cell contains ship', { ...TWO, ships: [[12], [21]] }, '[[1,3],[1,5],[3,5]]'],
    ['cell contains ship', one({ board: boardWith({ 1: 5 }) })],
    ['board input not an array of 100 numbers', one({ board: [0] }), one({ board: 'sea' })],
    ['The body is not valid JSON.', '{"ships":'],
  ],
  '/make-move': [
    ['missing shot coordinates', undefined, {}, { shot: null }, { shot: 0 }, { shot: '' }],
    ['invalid shot input', ...[5, 'A1', {}, [], [1, 2, 3], ['1'], [1.5]].map((shot) => ({ shot }))],
    ['invalid shot input', '[]', '[1]', '[1,2,3]', '["1",3]', '[1,null]'],
    ['shot off of board', { shot: [100] }, { shot: [-1] }, { shot: [0, 100] }, { shot: [1e300] }],
    ['shot off of board', '[10,0]', '[0,10]', '[-1,3]', '[33,33]'],
  ],
  '/save-game': [
    [
      'board input not an array of numbers',
      { board: 'sea' },
      { board: ['1'] },
      '{"board":[1e999]}',
    ],
    ['sunk input not an array of numbers', { sunk: [[1]] }],
    ['game input not an object', '[1]'],
  ],
};

describe.each(Object.entries(ERRORS))('%s', (path, errors) => {
  test.each(errors)('answers "%s", and the game stays as it was', async (message, ...bodies) => {
    await post('/create-game', TWO);
    for (const body of bodies) {
      expect(await post(path, body), JSON.stringify(body)).toEqual([400, message]);
    }
    expect(await getGame()).toEqual(game(boardWith(TWO_LAID)));
  });
});

test.each(['/create-board', '/get-game', '/save-game', '/create-game', '/make-move'])(
  'a page on localhost may call %s',
  async (path) => {
    for (const base of [room.base, room.server.url]) {
      const headers = {
        origin: 'http://localhost:3000',
        'access-control-request-headers': 'content-type',
      };
      const preflight = await fetch(base + path, { method: 'OPTIONS', headers });
      expect(preflight.status).toBe(204);
      expect(Object.fromEntries(preflight.headers)).toMatchObject({
        'access-control-allow-origin': '*',
        'access-control-allow-methods': 'GET, POST',
        'access-control-allow-headers': 'content-type',
      });
      const answer = await fetch(base + path, { method: path === '/get-game' ? 'GET' : 'POST' });
      expect(answer.headers.get('access-control-allow-origin')).toBe('*');
    }
  },
);
