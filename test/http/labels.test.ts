import { afterAll, beforeAll, expect, test } from 'vitest';
import { presets } from '../../src/games/catalog.ts';
import { startTestServer } from '../support/server.ts';

let server = null;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

async function call(path, token, body) {
  const response = await fetch(`${server.url}/api/v1${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  return response.json();
}

const players = [{ name: 'Ada' }, { computer: 'easy' }];

test('a match and its rematch keep their labels, which change no rule', async () => {
  const wish = { preset: 'quick', players, labels: 'pairs' };
  const { id, seats } = await call('/matches', undefined, wish);
  await call(`/matches/${id}/resign`, seats[0].token, {});
  const { next } = await call(`/matches/${id}/rematch`, seats[0].token, {});
  const { labels, rules } = await call(`/matches/${next}`);
  expect([labels, rules]).toEqual(['pairs', presets.quick.rules]);
  const refused = await call('/matches', undefined, { ...wish, labels: 'alphabet' });
  expect(refused.detail).toMatch(/labels.* must be .*latin/);
});

test('a tournament gives its labels to its matches', async () => {
  const wish = { name: 'Cup', preset: 'quick', entrants: players, labels: 'rows' };
  const { id, organiserToken, entrants } = await call('/tournaments', undefined, wish);
  await call(`/tournaments/${id}/start`, organiserToken, {});
  expect((await call(`/tournaments/${id}`)).labels).toBe('rows');
  const { turns } = await call('/turns?wait=20', entrants[0].token);
  expect(turns[0].labels).toBe('rows');
});
