import { expect, test } from 'vitest';
import { useRooms } from '../support/dialects.ts';

const { call } = useRooms();
const ERROR = [400, { error: expect.any(String) }];
const ship = (x, y, size, direction) => ({ x, y, size, direction });
const create = (...ships) => call('POST', '/battleship', { ships });
const shoot = (x, y) => call('PUT', '/battleship', { x, y });

async function results(...shots) {
  const answers = [];
  for (const shot of shots) answers.push((await shoot(...shot))[1].result);
  return answers.join(' ');
}

test('H grows along x and V along y, in either case, and ships may touch', async () => {
  expect(await create(ship(2, 1, 2, 'h'), ship(4, 1, 2, 'v'))).toEqual([200, {}]);
  expect(await shoot(5, 4)).toEqual([200, { result: 'WATER' }]);
  expect(await results([1, 2], [2, 2], [2, 1], [3, 1])).toBe('WATER WATER HIT SINK');
  expect(await results([5, 1], [4, 2], [4, 1])).toBe('WATER HIT SINK');
});

test('a repeat does no damage, and only one shot is SINK, even once the fleet is gone', async () => {
  await create(ship(0, 0, 2, 'H'));
  expect(await results([0, 0], [0, 0], [1, 0], [1, 0], [0, 0])).toBe('HIT HIT SINK HIT HIT');
  expect(await results([9, 9], [9, 9])).toBe('WATER WATER');
});

test('any fleet will do, from one ship of ten cells to a hundred of one', async () => {
  expect(await create(ship(9, 0, 10, 'V'))).toEqual([200, {}]);
  const hundred = Array.from({ length: 100 }, (_, n) => ship(n % 10, Math.floor(n / 10), 1, 'H'));
  expect(await create(...hundred)).toEqual([200, {}]);
  expect(await results([9, 9])).toBe('SINK');
});

test('a new fleet replaces the game, and DELETE ends it, also when there is none', async () => {
  expect(await call('DELETE', '/battleship')).toEqual([200, {}]);
  expect(await shoot(0, 0)).toEqual(ERROR);
  await create(ship(0, 0, 1, 'H'));
  await shoot(0, 0);
  await create(ship(0, 0, 1, 'H'));
  expect(await results([0, 0])).toBe('SINK');
  expect(await call('DELETE', '/battleship')).toEqual([200, {}]);
  expect(await shoot(0, 0)).toEqual(ERROR);
});

const fleet = (...ships) => ({ ships });

test.each([
  ['POST', fleet(ship(8, 1, 4, 'H')), 'runs off the board'],
  ['POST', fleet(ship(1, 8, 4, 'V')), 'runs off the board'],
  ['POST', fleet(ship(5, 5, 4, 'H'), ship(7, 4, 3, 'V')), 'Ship 2 overlaps ship 1'],
  ['POST', fleet(ship(-1, 0, 2, 'H')), 'starts off the board'],
  ['POST', fleet(ship('2', 1, 2, 'H')), 'whole numbers'],
  ['POST', fleet(ship(2, 1.5, 2, 'H')), 'whole numbers'],
  ['POST', fleet(ship(0, 0, 0, 'H')), 'size'],
  ['POST', fleet(ship(0, 0, 1e9, 'H')), 'size'],
  ['POST', fleet(ship(0, 0, 2, 'D')), 'direction'],
  ['POST', fleet({ x: 0, y: 0, size: 2 }), 'direction'],
  ['POST', fleet(null), 'an object'],
  ['POST', fleet(), 'one or more ships'],
  ['POST', { ships: 'many' }, 'one or more ships'],
  ['POST', undefined, 'one or more ships'],
  ['POST', '{"ships": [', 'JSON'],
  ['PUT', { x: 10, y: 0 }, 'off the board'],
  ['PUT', { x: 0, y: -1 }, 'off the board'],
  ['PUT', { x: '1', y: 0 }, 'whole numbers'],
  ['PUT', { x: 1, y: null }, 'whole numbers'],
  ['PUT', { x: 0.5, y: 0 }, 'whole numbers'],
  ['PUT', [1, 0], 'whole numbers'],
  ['PUT', undefined, 'whole numbers'],
  ['DELETE', '{', 'JSON'],
])('%s %j is 400, and the game stays as it was', async (method, body, cause) => {
  await create(ship(0, 0, 2, 'H'));
  await shoot(0, 0);
  const error = expect.stringContaining(cause);
  expect(await call(method, '/battleship', body)).toEqual([400, { error }]);
  expect(await results([1, 0])).toBe('SINK');
});
