// What the three HTTP interfaces share: rooms, storage and limits.
import { DatabaseSync } from '@photostructure/sqlite';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { caller } from '../support/dialects.ts';
import { hasPostgres, query, sharedPostgres } from '../support/postgres.ts';
import { startTestServer } from '../support/server.ts';
import { sized } from '../support/sized.ts';

const FLEET = { ships: [{ x: 1, y: 2, size: 2, direction: 'H' }] };
const NUMERIC_FLEET = { ships: [[0]], lens: [2], verts: [false], values: [3] };
const NO_GAME = 'No active game. POST /game to start a new game.';

async function serve(options = {}) {
  const server = await startTestServer(options);
  onTestFinished(() => server.close());
  return { ...server, at: (prefix = '') => caller(server.url + prefix) };
}

/** Leaves each interface one move from the end of its game. */
async function begin(call) {
  await call('POST', '/battleship', FLEET);
  await call('PUT', '/battleship', { x: 1, y: 2 });
  await call('POST', '/create-game', NUMERIC_FLEET);
  await call('POST', '/make-move', { shot: [0] });
  for (const path of ['/tournament/3', '/game/1', '/move/0', '/game/2', '/move/0']) {
    await call('POST', path);
  }
}

const lastMoves = (call) =>
  Promise.all([
    call('PUT', '/battleship', { x: 2, y: 2 }),
    call('POST', '/make-move', { shot: [1] }),
    call('POST', '/move/1'),
  ]);

const WON = [
  [200, { result: 'SINK' }],
  [200, expect.objectContaining({ msg: 'won' })],
  [200, expect.stringContaining('player2 wins the tournament!')],
];

/** The same error from each interface, in its own form. */
const errors = (status, cause) => {
  const text = expect.stringContaining(cause);
  return [{ error: text }, text, text].map((body) => [status, body]);
};

function storedRooms(file) {
  const sqlite = new DatabaseSync(file, { readOnly: true });
  const rows = sqlite.prepare('select room, dialect, document from rooms order by dialect').all();
  sqlite.close();
  return rows.map(({ room, dialect, document }) => [room, dialect, JSON.parse(document)]);
}

test('the root and each room have games of their own, which survive a restart', async () => {
  const { at, restart } = await serve();
  const places = ['', '/rooms/a', `/rooms/${'7-'.repeat(20)}`].map((prefix) => at(prefix));
  for (const call of places) await begin(call);
  await restart();
  for (const call of places) expect(await lastMoves(call)).toEqual(WON);
  expect(await lastMoves(at('/rooms/b'))).toEqual([
    [400, { error: expect.stringContaining('no game') }],
    [400, 'no game'],
    [200, NO_GAME],
  ]);
});

test('the stored documents keep their shape, and reading stores nothing', async () => {
  const { at, database } = await serve();
  await begin(at());
  await lastMoves(at('/rooms/b'));
  await at('/rooms/b')('DELETE', '/battleship');
  const tournament = { entrants: 3, winners: [0] };
  expect(storedRooms(database)).toEqual([
    ['', 'blinkayles', { tournament, game: { row: 'x!', turn: 1 } }],
    ['', 'numeric-board', { game: { board: [13, 3, ...Array(98).fill(0)], sunk: [] } }],
    ['', 'one-endpoint', { ...FLEET, hits: [[1, 2]] }],
  ]);
});

test('a bad room name is 400', async () => {
  const { at } = await serve();
  for (const name of ['Ada', 'a_b', 'a%20b', '%00', 'a'.repeat(41), '']) {
    expect(await lastMoves(at(`/rooms/${name}`)), name).toEqual(errors(400, '1 to 40 of a-z'));
  }
});

/** Fires at all 100 cells and knocks one pin 20 times, all at once, by turns through `calls`. */
async function expectNoLostUpdate(calls) {
  const many = (count, send) =>
    Promise.all(Array.from({ length: count }, (_, n) => send(calls[n % calls.length], n)));
  await calls[0]('POST', '/create-board');
  await many(100, (call, index) => call('POST', '/make-move', { shot: [index] }));
  expect((await calls[0]('GET', '/get-game'))[1].board).toEqual(Array(100).fill(77));

  await calls[0]('POST', '/battleship', { ships: [{ x: 0, y: 0, size: 10, direction: 'H' }] });
  const shots = await many(20, (call, n) => call('PUT', '/battleship', { x: n % 10, y: 0 }));
  expect(shots.filter(([, { result }]) => result === 'SINK')).toHaveLength(1);

  await calls[0]('POST', '/game');
  const knocks = await many(20, (call, n) => call('POST', `/move/player1/${n % 10}`));
  expect(knocks.filter(([status]) => status === 200)).toHaveLength(1);
}

test('requests that race in one room lose no update', async () => {
  await expectNoLostUpdate([(await serve()).at('/rooms/race')]);
});

test.runIf(hasPostgres)(
  'two servers share the rooms, and answer 503 during an outage',
  async () => {
    const database = await sharedPostgres().newDatabase();
    const name = new URL(database).pathname.slice(1);
    const asAdmin = (text) => query(new URL('postgres', database).href, text);
    const options = { database, logLevel: 'silent' };
    const calls = [(await serve(options)).at(), (await serve(options)).at()];
    await expectNoLostUpdate(calls);
    await begin(calls[0]);
    await asAdmin(`alter database ${name} allow_connections false`);
    await asAdmin(
      `select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = '${name}'`,
    );
    expect(await lastMoves(calls[0])).toEqual(errors(503, 'database is not available'));
    await asAdmin(`alter database ${name} allow_connections true`);
    await expect.poll(async () => (await calls[1]('GET', '/get-game'))[0]).toBe(200);
    expect(await lastMoves(calls[1])).toEqual(WON);
  },
);

test('only a new room counts against the limit on creations', async () => {
  const { at, request } = await serve({ creationsPerMinute: 3 });
  await lastMoves(at('/rooms/idle'));
  await begin(at('/rooms/first'));
  const late = at('/rooms/late');
  expect([
    await late('POST', '/battleship', FLEET),
    await late('POST', '/create-board'),
    await late('POST', '/init'),
  ]).toEqual(errors(429, 'may create 3'));
  expect(await late('GET', '/get-game')).toEqual([200, '']);
  const match = { preset: 'kayles', players: [{ name: 'A' }, { name: 'B' }] };
  expect((await request('POST', '/matches', { body: match })).status).toBe(429);
  await begin(at());
  for (const call of [at(), at('/rooms/first')]) expect(await lastMoves(call)).toEqual(WON);
});

test('mistyped room names are limited, and hinder no room that is in use and no creation', async () => {
  const { at, request, restart } = await serve({ creationsPerMinute: 3 });
  await begin(at('/rooms/real'));
  await restart();
  const statusAt = async (path) => (await at('/rooms')('GET', path))[0];
  for (const name of ['waiting', 'typo-1', 'typo-2', 'waiting', 'waiting']) {
    expect(await statusAt(`/${name}/get-game`)).toBe(200);
  }
  expect(await lastMoves(at('/rooms/typo-3'))).toEqual(errors(429, 'may try 3 new room names'));
  expect(await statusAt('/typo-4/no-route')).toBe(429);
  expect([await statusAt('/waiting/get-game'), await statusAt('/typo-5')]).toEqual([200, 200]);
  expect(await lastMoves(at('/rooms/real'))).toEqual(WON);
  const match = { preset: 'kayles', players: [{ name: 'A' }, { name: 'B' }] };
  expect((await request('POST', '/matches', { body: match })).status).toBe(201);
});

test('a body over the limit is 413, and changes nothing', async () => {
  const call = (await serve()).at();
  await begin(call);
  const huge = JSON.stringify({ ...FLEET, padding: ' '.repeat(512 * 1024) });
  const answers = [];
  for (const path of ['/battleship', '/save-game', '/init'])
    answers.push(await call('POST', path, huge));
  expect(answers).toEqual(errors(413, '512 KB'));
  expect(await lastMoves(call)).toEqual(WON);
});

test('JSON is read whatever its content type, with a byte order mark or a final slash', async () => {
  const { at, url } = await serve();
  const types = ['application/x-www-form-urlencoded', 'text/plain; charset=latin1', 'json', ''];
  for (const type of types) {
    expect(await at()('POST', '/battleship', FLEET, { 'content-type': type })).toEqual([200, {}]);
  }
  const body = Buffer.from(`\ufeff${JSON.stringify(FLEET)}`);
  expect((await fetch(`${url}/battleship/`, { method: 'POST', body })).status).toBe(200);
});

test('any body gets 200 or 400, and 400 changes nothing', async () => {
  const { at, database } = await serve();
  await begin(at());
  const small = fc.oneof(fc.integer({ min: -1, max: 11 }), fc.jsonValue({ maxDepth: 1 }));
  const list = fc.array(fc.oneof(small, fc.array(small, { maxLength: 3 })), { maxLength: 3 });
  const ship = fc.record({ x: small, y: small, size: small, direction: fc.constantFrom('H', 7) });
  const fields = { ships: fc.oneof(list, fc.array(ship)), lens: list, verts: list, values: list };
  const bodies = fc.oneof(
    fc.uint8Array(),
    fc.constant(`{"ships":[{"x":0,"y":0,"size":${'{"":'.repeat(50_000)}1${'}'.repeat(50_000)}}]}`),
    list,
    fc.record(fields),
    fc.record({ x: small, y: small, shot: list, board: list, sunk: list }, { requiredKeys: [] }),
  );
  const routes = [
    'PUT /battleship',
    'POST /battleship',
    'POST /create-game',
    'POST /make-move',
    'POST /save-game',
  ];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...routes), bodies, async (route, body) => {
      const before = storedRooms(database);
      const [status] = await at()(...route.split(' '), body);
      if (status !== 200) expect([status, storedRooms(database)]).toEqual([400, before]);
    }),
    { numRuns: sized(60, 300) },
  );
});
