import { copyFileSync } from 'node:fs';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { RoomRecord } from '../../src/server/rooms/record.ts';
import { RoomViews } from '../../src/server/rooms/views.ts';
import { openStore } from '../../src/server/store/open.ts';
import { advanceTo, now } from '../../src/server/time.ts';
import { tellWhy } from '../../src/web/rooms/tell-why.ts';
import { scratchFile } from '../support/command.ts';
import { caller, useRooms } from '../support/dialects.ts';
import { speakInTest } from '../support/language.ts';
import { openLive } from '../support/live.ts';
import { hasPostgres, sharedPostgres } from '../support/postgres.ts';
import { startTestServer } from '../support/server.ts';

speakInTest();

const FLEET = {
  ships: [
    { x: 7, y: 6, size: 2, direction: 'V' },
    { x: 1, y: 8, size: 3, direction: 'H' },
  ],
};
const room = useRooms();

/** Resolves to the page's state once it has that many requests. */
async function pageOf(base, requests) {
  const live = await openLive(new URL(base).origin);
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
    { ships: [], marks: { C1: 'hit' } },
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
  const numeric = { ships: [[7, 6]], lens: [2], verts: [true], values: [5] };
  const others = [
    ['/create-game', FLEET],
    ['/create-game', numeric],
    ['/create-game', '[[0,9],[2,4],[3,5]]'],
    ['/save-game', { board: [7, 7, ...Array(98).fill(0)] }],
    ['/create-game', 'ships[0][x]=7&ships[0][y]=6'],
    ['/make-move', '[0,9,2,4,3,5]'],
    ['/init', { fleet: ['H7', 'H8'] }],
    ['/init', { grid: Array(10).fill('...HH.....') }],
    [`/game/${encodeURIComponent(text)}`],
    ['/create-game/7,6/1,8'],
  ];
  for (const [path, body] of others) await room.call('POST', path, body);
  await room.call('GET', '/get-game');
  const { requests, games } = (await pageOf(room.base, 7 + others.length)).latest();
  expect(requests.map(({ path, body }) => path + body).join()).not.toMatch(/[\dHV]|true/);
  expect(JSON.stringify(requests)).not.toMatch(/\d,\d/);
  expect(requests.at(-1).body).toContain('{"x":•,"y":•,"size":•,"direction":"•"}');
  expect(games.flatMap(({ sea }) => sea?.ships ?? [])).toEqual([]);
});

test.each([
  ['{"x": "3", "y": 1}', 'has its x in quotes'],
  ['{"row": 3, "y": 1}', 'has no field "x", for its column'],
  ['{"x": 3, "Y": 1, "player": "Dirk"}', 'has no field "y", for its row'],
  [`{\n${' '.repeat(80)}"x": 3.5, "y": 1}`, 'has no whole number as its x'],
  ['{"x": 3, "y": 10}', 'is off the board'],
])('the shot %s is shown as it was sent, with its cause', async (body, cause) => {
  await room.call('PUT', '/battleship', body);
  const [request] = (await pageOf(room.base, 1)).latest().requests;
  expect(request).toMatchObject({ body, answer: expect.stringContaining(cause.split('"')[0]) });
  expect(tellWhy(request)).toContain(cause);
});

test('a page is told when its room is deleted', async () => {
  await room.call('POST', '/game');
  const live = await pageOf(room.base, 1);
  const store = await openStore(room.server.database, 'visitor');
  onTestFinished(() => store.close());
  await store.erasure.deleteRoom(live.latest().name);
  await expect.poll(() => live.messages.at(-1).problem?.code).toBe('room-deleted');
});

test('each refusal has its reason in plain words, and a long body is cut', async () => {
  await room.call('POST', '/move/1');
  await room.call('POST', '/game');
  await room.call('POST', '/move/player2/1');
  await room.call('POST', '/move/player1/1,3');
  await room.call('POST', '/make-move', { shot: 'B7' });
  await room.call('PUT', '/battleship', { x: '1', y: '2' });
  await room.call('GET', '/battleship');
  await room.call('POST', '/save-game', `\0${'😀,'.repeat(1000)}`);
  const { requests } = (await pageOf(room.base, 8)).latest();
  expect(requests.map(tellWhy).reverse()).toEqual([
    'No game is being played. Start one with /game.',
    undefined,
    'It is player1’s turn.',
    'Pins 1 and 3 are not next to each other.',
    expect.stringContaining('A shot is a list of whole numbers'),
    expect.stringContaining('has its x in quotes'),
    expect.stringContaining('No exercise has the route GET /battleship'),
    'The body is not valid JSON.',
  ]);
  expect(requests[0].body).toBe(`${'•,'.repeat(200)}…`);
});

test('what release 1.1.0 recorded shows no fleet, and keeps its shots and reasons', async () => {
  const database = scratchFile('old.db');
  copyFileSync('test/fixtures/release-1.1.0.sqlite', database);
  const old = new DatabaseSync(database);
  const path = '/create-game/7,6/1,8';
  const refused = [
    { path, answer: `There is no ${path}`, reason: `No exercise has the route POST ${path}.` },
    { path: '/get-game', answer: '{"board":[0,2,2,0…', reason: 'No.' },
  ];
  for (const [id, rest] of refused.entries()) {
    const request = JSON.stringify({ id, at: 1, method: 'POST', status: 404, body: '', ...rest });
    old.prepare("insert into room_requests values ('class-1', ?, ?)").run(id, request);
  }
  old.close();
  const server = await startTestServer({ database });
  onTestFinished(server.close);
  const { requests } = (await pageOf(`${server.url}/rooms/class-1`, 9)).latest();
  expect(JSON.stringify(requests).match(/\d,\d/g)).toEqual(['1,3']);
  expect(requests.find(({ path }) => path === '/make-move').body).toBe('[1,3]');
  expect(requests.slice(-2).map(tellWhy)).toEqual([
    'No.',
    expect.stringContaining('No exercise has the route POST /create-game/•'),
  ]);
});

async function expectBounded(database) {
  const store = await openStore(database, 'server');
  onTestFinished(() => store.close());
  const [record, views] = [new RoomRecord(store.roomRequests), new RoomViews(store)];
  const add = (name, count, why = undefined) => {
    for (let n = 0; n < count; n++) {
      record.add(name, { method: 'GET', path: `/${n}`, body: '', status: 200, answer: '', why });
    }
  };
  const send = (...request) => add(...request) ?? record.write();
  const play = (room) => store.writeRoom({ room, dialect: 'any' }, { revision: 1, document: {} });
  const recorded = async (prefix) =>
    [...(await store.roomRequests.stamps()).keys()].filter((name) => name.startsWith(prefix));
  await play('first');
  await send('first', 40);
  await send('first', 30, { code: 'no-route' });
  expect(await store.roomRequests.read('first', 1000)).toHaveLength(50);
  expect(await views.summary('first')).toMatchObject({
    latest: { path: '/29' },
    refusedInARow: 30,
  });

  // Mistyped names displace neither a game's record, nor that of a pupil who has no game yet.
  await send('stuck', 1, { code: 'no-route' });
  for (let n = 1; n <= 10_500; n++) {
    add(`typo-${n}`, 1);
    if (n % 1500 === 0) await record.write();
  }
  expect(await store.roomRequests.read('first', 1000)).toHaveLength(50);
  expect([await recorded('stuck'), (await recorded('typo')).length]).toEqual([['stuck'], 199]);
  advanceTo(now() + 11 * 60_000);
  await send('stuck', 1, { code: 'no-route' });
  await send('later', 1, { code: 'no-route' });
  expect(await recorded('')).toEqual(expect.arrayContaining(['first', 'stuck', 'later']));
  expect(await recorded('typo')).toHaveLength(198);

  const names = Array.from({ length: 200 }, (_, n) => `room-${n}`);
  await Promise.all(names.map(play));
  for (const [index, name] of names.entries()) {
    add(name, 50);
    if (index % 40 === 39) await record.write();
  }
  expect([await recorded('first'), (await recorded('room')).length]).toEqual([[], 200]);
}

test('the record is bounded for each room and in all', () =>
  expectBounded(scratchFile('rooms.db')));

describe.runIf(hasPostgres)('on PostgreSQL', () => {
  test('the record is bounded alike', async () =>
    expectBounded(await sharedPostgres().newDatabase()));

  test('a page on one server shows the requests to both', async () => {
    const database = await sharedPostgres().newDatabase();
    const servers = await Promise.all([0, 1].map(() => startTestServer({ database })));
    for (const server of servers) onTestFinished(server.close);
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
