import { describe, expect, onTestFinished, test } from 'vitest';
import { RoomRecord } from '../../src/server/rooms/record.ts';
import { RoomViews } from '../../src/server/rooms/views.ts';
import { openStore } from '../../src/server/store/open.ts';
import { startPair } from '../support/cluster.ts';
import { scratchFile } from '../support/command.ts';
import { caller, useRooms } from '../support/dialects.ts';
import { openLive } from '../support/live.ts';
import { hasPostgres, sharedPostgres } from '../support/postgres.ts';

const FLEET = {
  ships: [
    { x: 7, y: 6, size: 2, direction: 'V' },
    { x: 1, y: 8, size: 3, direction: 'H' },
  ],
};
const room = useRooms();

/** Resolves to the page's state once it has that many requests. */
async function pageOf(base, requests) {
  const live = await openLive(new URL(base).origin, 2);
  onTestFinished(() => live.socket.close());
  live.watch(base.split('/').at(-1), undefined, 'room');
  await expect.poll(() => live.latest()?.requests.length).toBe(requests);
  return live;
}

test('a room is a page, and a wrong route inside it is not', async () => {
  for (const path of ['', '/', '?from=a/b']) {
    expect(await room.call('GET', path)).toEqual([200, expect.stringContaining('<html')]);
  }
  expect((await room.call('GET', '/nothing'))[0]).toBe(404);
  expect((await room.call('POST', '', FLEET))[0]).toBe(404);
  await pageOf(room.base, 2);
});

test('the page has each game as it stands, and follows it', async () => {
  await room.call('POST', '/battleship', FLEET);
  for (const [x, y] of [
    [7, 7],
    [0, 0],
    [7, 6],
    [1, 8],
  ])
    await room.call('PUT', '/battleship', { x, y });
  await room.call('POST', '/create-game', {
    ships: [[0, 1]],
    lens: [2],
    verts: [false],
    values: [5],
  });
  await room.call('POST', '/make-move', { shot: [2] });
  await room.call('POST', '/game');
  const live = await pageOf(room.base, 8);
  await room.call('POST', '/move/player1/3,4');
  await expect.poll(() => live.latest().requests.length).toBe(9);
  expect(live.latest().games.map(({ sea, row }) => sea ?? row)).toEqual([
    { ships: [], marks: { A1: 'miss', H8: 'hit', H7: 'sunk', B9: 'hit' } },
    { ships: [['B1', 'C1']], marks: { C1: 'hit' } },
    '!!!xx!!!!!',
  ]);
  expect(live.latest().requests[4]).toMatchObject({
    method: 'PUT',
    path: '/battleship',
    body: '{"x":1,"y":8}',
    status: 200,
    answer: '{"result":"HIT"}',
  });
});

test('a secret fleet is in no recorded request, however it was sent', async () => {
  const text = JSON.stringify(FLEET);
  await room.call('POST', '/battleship', FLEET);
  await room.call('POST', '/battleship', FLEET.ships.slice(0, 1));
  await room.call('POST', '/battleship', text.slice(0, -1));
  await room.call('PUT', '/battleship', FLEET);
  await room.call('POST', '/battleships', FLEET);
  await room.call('POST', `/battleship?fleet=${text}`);
  const { requests } = (await pageOf(room.base, 6)).latest();
  expect(requests.map(({ path, body }) => path + body).join()).not.toMatch(/[\dHV]/);
  expect(requests.at(-1).body).toContain('{"x":•,"y":•,"size":•,"direction":"•"}');
});

test('each refusal has its reason in plain words, and a long body is cut', async () => {
  await room.call('POST', '/move/1');
  await room.call('POST', '/game');
  await room.call('POST', '/move/player2/1');
  await room.call('POST', '/move/player1/1,3');
  await room.call('POST', '/make-move', { shot: 'B7' });
  await room.call('PUT', '/battleship', { x: '1', y: '2' });
  await room.call('GET', '/battleship');
  await room.call('POST', '/save-game', `\0${'😀'.repeat(1000)}`);
  const { requests } = (await pageOf(room.base, 8)).latest();
  expect(requests.map(({ reason }) => reason).reverse()).toEqual([
    'No game is being played. Start one with /game.',
    undefined,
    "It is player1's turn.",
    'Pins 1 and 3 are not next to each other.',
    expect.stringContaining('A shot is a list of whole numbers'),
    expect.stringContaining('no quotes around its numbers'),
    expect.stringContaining('No exercise has the route GET /battleship'),
    'The body is not valid JSON.',
  ]);
  expect(requests[0].body).toBe(`\0${'😀'.repeat(399)}…`);
});

async function expectBounded(database) {
  const store = await openStore(database, 'server');
  onTestFinished(() => store.close());
  const [record, views] = [new RoomRecord(store.roomRequests), new RoomViews(store)];
  const send = async (name, count, reason = undefined) => {
    for (let n = 0; n < count; n++) {
      record.add(name, { method: 'GET', path: `/${n}`, body: '', status: 200, answer: '', reason });
    }
    await record.write();
  };
  await send('first', 40);
  await send('first', 30, 'No.');
  expect(await store.roomRequests.read('first', 1000)).toHaveLength(50);
  expect(await views.summary('first')).toMatchObject({
    latest: { path: '/29' },
    refusedInARow: 30,
  });

  for (let n = 0; n < 200; n++) await send(`room-${n}`, 50);
  const names = await views.recentNames();
  expect([names.length, names[0], names.at(-1)]).toEqual([200, 'room-199', 'room-0']);
}

test('the record is bounded for each room and in all', () =>
  expectBounded(scratchFile('rooms.db')));

describe.runIf(hasPostgres)('on PostgreSQL', () => {
  test('the record is bounded alike', async () =>
    expectBounded(await sharedPostgres().newDatabase()));

  test('a page on one server shows the requests to both', async () => {
    const { servers } = await startPair(sharedPostgres());
    const bases = servers.map(({ url }) => `${url}/rooms/shared`);
    const live = await pageOf(bases[0], 0);
    await caller(bases[0])('POST', '/game');
    await caller(bases[1])('POST', '/move/player1/0', '\0');
    await expect
      .poll(() => live.latest().requests.map(({ path }) => path))
      .toEqual(['/move/player1/0', '/game']);
    expect(live.latest().games[0].row).toBe('x!!!!!!!!!');
  });
});
