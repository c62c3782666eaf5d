// Who may call a server: by the name that they use for it, and by the page that sends them.
import { once } from 'node:events';
import { request } from 'node:http';
import { hostname } from 'node:os';
import { Command } from 'commander';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { doorOptions } from '../../src/cli/door-options.ts';
import { startViewer } from '../../src/server/viewer.ts';
import { openLive } from '../support/live.ts';
import { newMatch } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';

const ELSEWHERE = 'https://elsewhere.test';
const BROWSER = { 'user-agent': 'Mozilla/5.0', 'accept-language': 'en' };
const NAMED = { allowHost: ['hall.test'], allowOrigin: ['https://pupils.test'] };
const servers = {};

const terminal = vi.spyOn(console, 'error').mockImplementation(() => {});

beforeAll(async () => {
  const options = { ...NAMED, publicUrl: 'https://games.test', logLevel: 'silent' };
  servers.main = await startTestServer(options);
  servers.viewer = await startViewer({ front: () => ({}) }, { port: 0, ...NAMED });
});
afterAll(async () => {
  await Promise.all([servers.main.close(), servers.viewer.stop()]);
  terminal.mockRestore();
});

/** Always to this test's own server, whatever the headers say. `fetch` would not send them all. */
async function send(route, headers, { url } = servers.main) {
  const [method, path] = route.split(' ');
  const [answer] = await once(request(url + path, { method, headers }).end(), 'response');
  const text = Buffer.concat(await answer.toArray()).toString();
  return { status: answer.statusCode, headers: answer.headers, text };
}

function upgrade(headers) {
  const socket = new WebSocket(`${servers.main.url.replace('http', 'ws')}/api/v1/live`, {
    headers,
  });
  return new Promise((resolve) => {
    socket.on('open', () => resolve(101) || socket.close());
    socket.on('unexpected-response', (_, answer) => resolve(answer.resume().statusCode));
  });
}

/** From the API, an exercise, the viewer and the socket. */
async function statuses(headers) {
  const answers = await Promise.all([
    send('GET /api/v1/presets', headers),
    send('GET /get-game', headers),
    send('GET /api/v1/front', headers, servers.viewer),
  ]);
  return [...answers.map(({ status }) => status), await upgrade(headers)];
}

const WELCOME = [200, 200, 200, 101];

describe('the name in Host', () => {
  test.each([
    'localhost',
    'LOCALHOST.:8080',
    'app.localhost:3000',
    '192.0.2.7:3000',
    '[::1]:3000',
    '[2001:db8::7]',
    hostname(),
    `${hostname().split('.')[0]}.local:3000`,
    'Hall.test:80',
  ])('may be %s', async (host) => expect(await statuses({ host })).toEqual(WELCOME));

  test.each([
    'elsewhere.test:3000',
    'localhost.elsewhere.test',
    '127.0.0.1.elsewhere.test',
    `${hostname()}.elsewhere.test`,
    'elsewhere.test@localhost',
    'localhost/elsewhere.test',
    'x.hall.test',
  ])('may not be %s', async (host) => {
    const headers = { host, origin: `http://${host}`, 'x-forwarded-host': 'localhost' };
    expect(await statuses(headers)).toEqual([421, 421, 421, 421]);
  });

  test('is checked on every path, and the refusal names the flags', async () => {
    for (const path of ['/', '/docs', '/metrics', '/bots/', '/nothing', '/rooms/a/game']) {
      const { status, text } = await send(`GET ${path}`, { host: 'elsewhere.test:3000' });
      expect([status, text]).toEqual([421, expect.stringContaining('--allow-host elsewhere.test')]);
      expect(text).toContain('--public-url');
    }
  });

  test.each([{}, { host: 'games.test' }])('may come through a proxy, as %j', async (passed) => {
    const headers = { ...passed, origin: 'https://games.test' };
    expect((await send('POST /init', headers)).status).toBe(200);
    expect(await upgrade(headers)).toBe(101);
  });
});

describe('the page behind a request', () => {
  test.each([
    { origin: 'http://localhost:5173' },
    { origin: 'http://127.0.0.1:8080' },
    { origin: 'https://[::1]' },
    { origin: 'https://pupils.test' },
    { origin: 'http://192.0.2.7:3000', host: '192.0.2.7:3000' },
    { referer: 'http://192.0.2.7:3000/new', host: '192.0.2.7:3000', ...BROWSER },
    { referer: 'http://localhost:8080/', 'sec-fetch-site': 'cross-site', ...BROWSER },
    { 'sec-fetch-site': 'same-origin', ...BROWSER },
    { 'sec-fetch-site': 'none', ...BROWSER },
    { 'user-agent': 'Mozilla/5.0 (Windows NT 10.0) WindowsPowerShell/5.1' },
  ])('may be %j', async (headers) => expect(await statuses(headers)).toEqual(WELCOME));

  test.each([
    { origin: ELSEWHERE },
    { origin: 'null' },
    { origin: 'http://localhost.elsewhere.test' },
    { origin: 'http://pupils.test' },
    { origin: 'http://192.0.2.7:8080', host: '192.0.2.7:3000' },
    { origin: ELSEWHERE, referer: 'http://localhost/', 'sec-fetch-site': 'same-origin' },
    { origin: ELSEWHERE, authorization: 'Bearer junk' },
    { referer: `${ELSEWHERE}/page` },
    { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'no-cors' },
    { 'sec-fetch-site': 'same-site' },
  ])('may not be %j', async (headers) => {
    expect(await statuses(headers)).toEqual([403, 403, 403, 403]);
  });

  test.each([
    ['pl,de-CH;q=0.9,en;q=0.8', /lang="de".*>Weiter</s],
    ['ar', /dir="rtl"/],
    ['pl', />Go on</],
  ])('that a link opened asks first, in a language of %s', async (language, words) => {
    const link = { ...BROWSER, referer: ELSEWHERE, accept: 'text/html' };
    const { status, text } = await send('GET /game', { ...link, 'accept-language': language });
    expect([status, text]).toEqual([403, expect.stringMatching(words)]);
  });

  test('is named once to whoever runs the server', async () => {
    const origin = 'https://twice.test';
    for (const _ of [1, 2]) await send('GET /api/v1/front', { origin }, servers.viewer);
    const lines = terminal.mock.calls.flat().filter((line) => line.includes(origin));
    expect(lines).toEqual([expect.stringContaining(`--allow-origin ${origin}`)]);
  });

  test('is checked on every route: by the door, or else by its token', async () => {
    const { paths } = (await servers.main.request('GET', '/openapi.json')).body;
    const { id } = await newMatch(servers.main.client);
    const headers = { origin: ELSEWHERE, authorization: 'Bearer junk' };
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { security }]) => ({
        route: `${method.toUpperCase()} ${path.replace(/\{\w+\}/g, id)}`,
        needsToken: security?.length === 1,
      })),
    );
    const others = [
      'GET /api/v1/site',
      'POST /%61pi/v1/matches',
      'GET /metrics',
      'PUT /battleship',
    ];
    for (const { route, needsToken } of [...routes, ...others.map((route) => ({ route }))]) {
      const { status, text } = await send(route, headers);
      expect(status, route).toBeGreaterThanOrEqual(400);
      expect(text.includes(`--allow-origin ${ELSEWHERE}`), route).toBe(!needsToken);
    }
  });

  test('may be anywhere if it holds the token that a route needs', async () => {
    const { id, seats } = await newMatch(servers.main.client);
    const route = `/api/v1/matches/${id}/resign`;
    const asking = (named) => ({
      origin: ELSEWHERE,
      'access-control-request-method': 'POST',
      'access-control-request-headers': named,
    });
    expect((await send(`OPTIONS ${route}`, asking('authorization'))).status).toBe(204);
    for (const path of ['/api/v1/matches', '/create-game']) {
      const { status, headers } = await send(`OPTIONS ${path}`, asking('content-type'));
      expect([status, headers['access-control-allow-origin']]).toEqual([403, undefined]);
    }
    const authorization = `Bearer ${seats[0].token}`;
    expect(await send(`POST ${route}`, { origin: ELSEWHERE, authorization })).toMatchObject({
      status: 200,
      headers: { 'access-control-allow-origin': '*' },
    });
  });

  test('may link to a page or a download, but changes and records nothing in a room', async () => {
    const link = { ...BROWSER, referer: ELSEWHERE, accept: 'text/html' };
    for (const path of ['/m/x', '/rooms/linked', '/api/v1/openapi.json']) {
      expect((await send(`GET ${path}`, link)).status).toBe(200);
    }
    for (const headers of [link, BROWSER]) {
      expect((await send('GET /rooms/linked/game', headers)).status).toBe(403);
      await send('GET /rooms/linked/mistyped', headers);
    }
    await send('GET /rooms/linked/get-game');
    const page = await openLive(servers.main.url);
    page.watch('linked', undefined, 'room');
    await expect
      .poll(page.latest)
      .toMatchObject({ games: [], requests: [{ path: '/get-game', status: 200 }] });
  });

  test('may be any with *, and uses up no creations with a wrong token', async () => {
    const open = await startTestServer({ allowOrigin: ['*'], creationsPerMinute: 2 });
    onTestFinished(open.close);
    const { id } = await newMatch(open.client);
    for (const headers of [{}, { authorization: 'Bearer junk' }]) {
      await send(`POST /api/v1/matches/${id}/rematch`, headers, open);
    }
    expect(await send('POST /rooms/new/init', { origin: 'null' }, open)).toMatchObject({
      status: 200,
      headers: { 'access-control-allow-origin': '*' },
    });
  });
});

test('the flags may be repeated or hold lists, and say what is wrong with a value', () => {
  const parse = (...args) => {
    const command = new Command().exitOverride().configureOutput({ writeErr() {} });
    for (const option of doorOptions()) command.addOption(option);
    return command.parse(args, { from: 'user' }).opts();
  };
  expect(parse('--allow-origin', 'HTTPS://A.test:443/, null', '--allow-origin', '*')).toEqual({
    allowOrigin: ['https://a.test', 'null', '*'],
  });
  expect(parse('--allow-host', 'Hall.test:80,b').allowHost).toEqual(['hall.test', 'b']);
  for (const origin of ['a.test', 'a.test:80', 'https://a.test/game', 'https://*.a.test']) {
    expect(() => parse('--allow-origin', origin)).toThrow('with no path');
  }
  expect(() => parse('--allow-host', 'https://a.test')).toThrow('one whole name');
});
