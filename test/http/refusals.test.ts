import { request as httpRequest } from 'node:http';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { FLEET, newMatch, placedMatch } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';
import { sized } from '../support/sized.ts';

let server = null;
beforeAll(async () => {
  server = await startTestServer({ creationsPerMinute: 0 });
});
afterAll(() => server.close());

const VALID = { preset: 'classic', players: [{ name: 'North' }, { name: 'South' }] };
const named = (name) => ({ players: [{ name }, { name: 'South' }] });
const create = (changes) => server.request('POST', '/matches', { body: { ...VALID, ...changes } });

describe('making a match', () => {
  it.each([
    [{ preset: undefined }, 400, 'preset is missing'],
    [{ preset: 7 }, 400, 'preset must be text, not 7'],
    [{ rewnd: true }, 400, 'unknown field, "rewnd"'],
    [{ players: [{ name: 'North' }] }, 400, 'players must be a list of two players'],
    [{ players: [...VALID.players, { name: 'East' }] }, 400, 'a list of two players'],
    [{ players: [{}, {}] }, 400, 'players[0] must be'],
    [{ first: null }, 400, 'first must be 0, 1 or "random"'],
    [{ secondsPerMove: '30' }, 400, 'secondsPerMove must be a number'],
    [{ secondsPerMove: 0 }, 422, 'secondsPerMove must be more than 0'],
    [{ preset: 'constructor' }, 422, 'There is no preset "constructor"'],
    [{ players: [{ name: 'North' }, { computer: 'wizard' }] }, 422, 'easy, medium, hard or expert'],
    [{ rules: { tuching: 'never' } }, 422, 'There is no setting "tuching"'],
    [{ preset: 'russian', rules: { rows: 6, columns: 6 } }, 422, 'does not fit on a 6×6 board'],
    [named('  '), 422, '1 to 80 characters'],
    [named('a\u001b[2J'), 422, 'control characters'],
  ])('refuses %j', async (changes, status, cause) => {
    const answer = await create(changes);
    expect(answer.headers.get('content-type')).toContain('application/problem+json');
    expect(answer).toMatchObject({
      status,
      body: { status, detail: expect.stringContaining(cause) },
    });
  });
});

describe('a refused move changes nothing', () => {
  const diagonal = { preset: 'parallax', rules: { fleet: [{ size: 2 }, { size: 2 }] } };
  it.each([
    [{}, { place: [...FLEET, ['J1', 'J2']] }, 422, 'wrong-fleet'],
    [
      diagonal,
      {
        place: [
          ['A1', 'B2'],
          ['B1', 'A2'],
        ],
      },
      422,
      'ships-cross',
    ],
    [{}, { fire: 'A1' }, 422, 'wrong-phase'],
    [{}, { knock: [1] }, 422, 'not-a-move'],
    [{}, { place: [['A1']] }, 400, 'malformed'],
    [{ preset: 'kayles' }, { knock: [null] }, 400, 'malformed'],
    [{ preset: 'kayles' }, { knock: [10] }, 422, 'invalid-pin'],
    [{ preset: 'kayles', first: 1 }, { knock: [1] }, 409, 'out-of-turn'],
  ])('in %j: %j', async (request, move, status, code) => {
    const match = await newMatch(server.client, request);
    const before = await match.players[0].match(match.id);
    await expect(match.move(0, move)).rejects.toMatchObject({ status, code });
    expect(await match.players[0].match(match.id)).toEqual(before);
  });
});

describe('limits, just below and just above', () => {
  it('a body of 512 KB', async () => {
    const send = (size) =>
      server.request('POST', '/matches', { body: JSON.stringify(VALID).padEnd(size) });
    expect((await send(512 * 1024)).status).toBe(201);
    expect(await send(512 * 1024 + 1)).toMatchObject({
      status: 413,
      body: { detail: expect.stringContaining('512 KB') },
    });
  });

  it('a name of 80 characters, in any script', async () => {
    expect((await create(named('🚢'.repeat(80)))).status).toBe(201);
    expect((await create(named('a'.repeat(81)))).status).toBe(422);
  });

  it('a wait of 60 s', async () => {
    const { seats } = await newMatch(server.client);
    const wait = async (seconds) => server.request('GET', `/turns?wait=${seconds}`, seats[0]);
    expect((await wait(60)).status).toBe(200);
    expect(await wait(61)).toMatchObject({
      status: 422,
      body: { detail: expect.stringContaining('60') },
    });
    expect((await wait('soon')).status).toBe(400);
  });

  it('the creations of a minute, whatever address a sender claims', async () => {
    const most = sized(30, 600);
    const limited = await startTestServer({ creationsPerMinute: most });
    onTestFinished(limited.close);
    const send = (n) =>
      limited.request('POST', '/matches', {
        body: VALID,
        headers: { 'x-forwarded-for': `192.0.2.${n % 250}` },
      });
    const answers = await Promise.all(Array.from({ length: most + 1 }, (_, n) => send(n)));
    const refusals = answers.filter(({ status }) => status !== 201);
    expect(refusals).toMatchObject([
      { status: 429, body: { detail: expect.stringContaining(`${most}`) } },
    ]);
    expect(Number(refusals[0].headers.get('retry-after'))).toBeGreaterThan(0);
  });

  it('counts a rematch as a creation', async () => {
    const limited = await startTestServer({ creationsPerMinute: 1 });
    onTestFinished(limited.close);
    const { id, players } = await newMatch(limited.client);
    await players[0].resign(id);
    await expect(players[0].rematch(id)).rejects.toMatchObject({ status: 429 });
  });

  it('counts each client of a trusted proxy by itself', async () => {
    const proxied = await startTestServer({ creationsPerMinute: 1, trustProxy: '127.0.0.1' });
    onTestFinished(proxied.close);
    const from = async (address) =>
      (
        await proxied.request('POST', '/matches', {
          body: VALID,
          headers: { 'x-forwarded-for': address },
        })
      ).status;
    expect([await from('192.0.2.1'), await from('192.0.2.2'), await from('192.0.2.1')]).toEqual([
      201, 201, 429,
    ]);
  });
});

describe('clients of every kind', () => {
  it('reads JSON under any content type, and an empty body as none', async () => {
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    const { body } = await server.request('POST', '/matches', { body: VALID, headers });
    expect((await server.request('POST', `/matches/${body.id}/resign`, body.seats[0])).status).toBe(
      200,
    );
    expect((await server.request('POST', '/matches', { body: '{"preset":' })).status).toBe(400);
    expect((await server.request('POST', '/matches')).body.detail).toBe('The body is missing.');
  });

  it('refuses a field where a route takes no body', async () => {
    const { id, seats } = await newMatch(server.client);
    const resign = (body) => server.request('POST', `/matches/${id}/resign`, { ...seats[0], body });
    expect(await resign({ seat: 1 })).toMatchObject({ status: 400, body: { code: 'malformed' } });
    expect((await resign({})).status).toBe(200);
  });

  it('reads a roster under any label, and out of a form', async () => {
    const form = new FormData();
    form.set('list', new Blob(['North\nSouth\n']));
    for (const upload of [
      { body: form },
      { body: 'North\nSouth', headers: { 'content-type': 'csv' } },
    ]) {
      const answer = await fetch(`${server.url}/api/v1/rosters`, { method: 'POST', ...upload });
      expect((await answer.json()).names).toEqual(['North', 'South']);
    }
  });

  it.each(['/make-move', '/battleship', '/api/v1/matches'])(
    'answers 405 to GET %s',
    async (path) => {
      expect((await fetch(server.url + path)).status).toBe(405);
    },
  );

  it('answers a request that offers HTTP/2, as Java does', async () => {
    const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
    const response = await new Promise((resolve, reject) =>
      httpRequest(`${server.url}/api/v1/matches`, { method: 'POST', headers }, resolve)
        .on('error', reject)
        .end(JSON.stringify(VALID)),
    );
    expect(response.resume().statusCode).toBe(201);
  });

  it.each(['/matches/nothing', '/matches/%00', '/nowhere'])('answers 404 at %s', async (path) => {
    expect(await server.request('GET', path)).toMatchObject({ status: 404, body: { status: 404 } });
  });
});

it('answers seeded nonsense on every match route with a problem, never with 500', async () => {
  const { id, seats } = await placedMatch(server.client, { rewind: true });
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: 'binary' }),
    fc.integer({ min: -2, max: 30 }),
  );
  const some = (...fields) =>
    fc.record(Object.fromEntries(fields.map((field) => [field, junk])), { requiredKeys: [] });
  const rules = some('rows', 'fleet', 'shots', 'directions', 'pins', 'down', 'solo');
  const post = (path, body) =>
    fc.tuple(fc.constant('POST'), fc.constant(path), fc.oneof(body, body, junk));
  const get = (path) => fc.tuple(fc.constant('GET'), path, fc.constant(undefined));
  const query = some('at', 'after', 'x').map(
    (fields) =>
      new URLSearchParams(
        Object.entries(fields).map(([name, value]) => [name, JSON.stringify(value)]),
      ),
  );
  const calls = fc.oneof(
    post(
      '/matches',
      some('preset', 'players', 'first', 'secondsPerMove').map((fields) => ({
        ...VALID,
        ...fields,
      })),
    ),
    post(
      '/matches',
      fc.record({
        preset: fc.constantFrom('classic', 'kayles'),
        rules,
        players: fc.constant(VALID.players),
      }),
    ),
    post(`/matches/${id}/moves`, fc.record({ move: some('fire', 'place', 'knock') })),
    post(`/matches/${id}/rewind`, some('ply', 'revision')),
    post(`/matches/${id}/join`, some('invite', 'name', 'token')),
    get(query.map((search) => `/matches/${id}?${search}`)),
    get(fc.stringMatching(/^[a-z0-9%]{1,40}$/).map((text) => `/matches/${text}`)),
  );
  await fc.assert(
    fc.asyncProperty(calls, async ([method, path, body]) => {
      const answer = await server.request(method, path, { ...seats[0], body });
      expect(answer.status).toBeLessThan(500);
      if (answer.status >= 400)
        expect(answer.body).toMatchObject({ code: expect.any(String), detail: expect.any(String) });
    }),
    { numRuns: sized(250, 1500) },
  );
});
