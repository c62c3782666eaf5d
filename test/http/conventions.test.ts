// What tools expect of any HTTP server: browsers, proxies, validators and client generators.
import { get } from 'node:http';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer } from '../support/server.ts';

let server = null;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

test.each([
  ['GET', '/api/v1/matches', 'POST'],
  ['HEAD', '/api/v1/matches', 'POST'],
  ['PUT', '/api/v1/matches/x/moves', 'GET, HEAD, POST'],
  ['POST', '/api/v1/presets', 'GET, HEAD'],
  ['HEAD', '/create-game', 'POST'],
])('%s %s is answered 405, with the methods that it takes', async (method, path, allow) => {
  const { status, headers } = await fetch(server.url + path, { method });
  expect([status, headers.get('allow')]).toEqual([405, allow]);
});

test('a page on localhost may call the API, and read its refusals', async () => {
  const origin = 'http://localhost:1';
  const preflight = await fetch(`${server.url}/api/v1/tournaments/x`, {
    method: 'OPTIONS',
    headers: { origin, 'access-control-request-method': 'DELETE' },
  });
  expect(preflight.status).toBe(204);
  expect(preflight.headers.get('access-control-allow-methods')).toContain('DELETE');
  expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization, content-type');
  for (const path of ['/presets', '/matches/x', '/matches', '/nothing']) {
    const { headers } = await server.request('GET', path, { headers: { origin } });
    expect(headers.get('access-control-allow-origin'), path).toBe('*');
  }
});

test("only a page is sent the headers for other origins, and nobody's answer may be stored", async () => {
  const headersFor = async (headers) => {
    const answer = await server.request('GET', '/presets', { headers });
    return ['access-control-expose-headers', 'cache-control'].map((name) =>
      answer.headers.get(name),
    );
  };
  expect(await headersFor({ origin: 'http://localhost:1' })).toEqual(['retry-after', 'no-store']);
  expect(await headersFor({})).toEqual([null, 'no-store']);
});

test('the OpenAPI document allows answers to grow, but not requests, and names each operation', async () => {
  const { body: document } = await server.request('GET', '/openapi.json');
  const fits = ({ content }, value) =>
    new Ajv2020({ strict: false }).validate(
      { ...content['application/json'].schema, components: document.components },
      value,
    );
  const request = { preset: 'kayles', players: [{ name: 'A' }, { name: 'B' }] };
  const { id } = await server.client.createMatch(request);
  const match = await server.client.match(id);
  const answer = document.paths['/api/v1/matches/{id}'].get.responses[200];
  const status = { state: 'over', winner: 0, reason: 'rain', at: 1 };
  expect(fits(answer, { ...match, more: 1, rules: { ...match.rules, more: 1 }, status })).toBe(
    true,
  );
  expect(fits(answer, { ...match, revision: 'one' })).toBe(false);
  const { requestBody, operationId } = document.paths['/api/v1/matches'].post;
  expect([fits(requestBody, request), fits(requestBody, { ...request, more: 1 })]).toEqual([
    true,
    false,
  ]);

  const ids = Object.values(document.paths)
    .flatMap(Object.values)
    .map((each) => each.operationId);
  expect(operationId).toBe('postMatches');
  expect(new Set(ids.filter((each) => /^[a-z]+[A-Z]\w+$/.test(each))).size).toBe(ids.length);
});

test('the app travels compressed, with the licences of what is in it', async () => {
  const home = await (await fetch(server.url)).text();
  const script = server.url + /"(\/assets\/shell-[^"]+\.js)"/.exec(home)[1];
  const headersWith = (encoding) =>
    new Promise((resolve) =>
      get(script, { headers: { 'accept-encoding': encoding } }, (answer) =>
        resolve(answer.resume().headers),
      ),
    );
  const [plain, packed] = await Promise.all(['identity', 'gzip, deflate'].map(headersWith));
  expect(packed).toMatchObject({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
  expect(packed['content-length'] / plain['content-length']).toBeLessThan(0.5);

  const licences = await (await fetch(`${server.url}/licences.txt`)).text();
  for (const name of ['react-dom', 'lucide-react', 'fraunces', 'outfit', 'SIL OPEN FONT LICENSE']) {
    expect(licences).toContain(name);
  }
});
