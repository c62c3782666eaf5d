import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { FORMATS } from '../../src/tournament/log.ts';
import { Roster } from '../../src/wire/roster-schemas.ts';
import { startTestServer } from '../support/server.ts';
import { sized } from '../support/sized.ts';
import { newTournament, refusalOf } from '../support/tournaments.ts';

let server = null;
beforeAll(async () => {
  server = await startTestServer({ creationsPerMinute: 0 });
});
afterAll(() => server.close());

const create = (request) => refusalOf(newTournament(server.client, { count: 2, ...request }));

test.each([
  [{ count: 2 }, { count: 1 }, '422 too-few-entrants'],
  [{ count: 2 }, { count: 4097 }, '422 invalid-value'],
  [{ count: 4096 }, { count: 4096, entrants: [{ name: 'More' }] }, '422 too-many-entrants'],
  [{ format: 'swiss', count: 512 }, { count: 513 }, '422 too-many-entrants'],
  [{ format: 'round-robin', count: 64 }, { count: 65 }, '422 too-many-entrants'],
  [{ format: 'swiss', count: 7, rounds: 4 }, { rounds: 5 }, '422 invalid-setting'],
  [{ bestOf: 99 }, { bestOf: 101 }, '422 invalid-setting'],
  [{ bestOf: 1 }, { bestOf: 2 }, '422 invalid-setting'],
  [{ name: 'x'.repeat(80) }, { name: 'x'.repeat(81) }, '422 invalid-value'],
  [{ preset: 'classic' }, { preset: 'solo' }, '422 solo-rules'],
  [{ preset: 'classic' }, { brokenRows: true }, '422 invalid-setting'],
  [{ format: 'swiss' }, { format: 'ladder' }, '422 invalid-value'],
  [{ entrants: [] }, { entrants: [{}] }, '400 malformed'],
])('%j is made, but not with %j', async (within, beyond, refusal) => {
  expect([await create(within), await create({ ...within, ...beyond })]).toEqual([
    'granted',
    refusal,
  ]);
});

test('the last place is given once, and again after a withdrawal', async () => {
  const cup = await newTournament(server.client, {
    format: 'round-robin',
    count: 63,
    joining: true,
  });
  const join = () => server.client.joinTournament(cup.id, { invite: cup.invite, name: 'Kim' });
  const answers = await Promise.all([join(), join(), cup.desk.add({ name: 'Lu' })].map(refusalOf));
  expect(answers.sort()).toEqual(['422 too-many-entrants', '422 too-many-entrants', 'granted']);
  await cup.desk.withdraw('e1');
  expect(await refusalOf(join())).toBe('granted');
});

test('a roster is read whatever its content type, up to 2 MB', async () => {
  const { client } = server;
  for (const type of ['', 'application/json', 'text/csv; charset=utf-8']) {
    const file = new Blob(['Name;Alias\nKim;K9'], { type });
    const roster = await client.readRoster(file);
    expect(Roster.parse(roster)).toMatchObject({ names: ['Kim'], column: 'Name' });
    expect((await client.readRoster(file, { column: 'B' })).names).toEqual(['K9']);
  }
  const sized = (size) => refusalOf(client.readRoster(Buffer.from('Kim'.padEnd(size, '\n'))));
  expect(await sized(2 ** 21)).toBe('granted');
  expect(await sized(2 ** 21 + 1)).toBe('413 too-large');
  expect(await refusalOf(client.readRoster(new Uint8Array()))).toBe('422 empty-roster');
});

test('no run of requests is answered with a fault', async () => {
  const odd = fc.constantFrom('', 'e0', 'p0', 'e1.0', 'p1e0', 'bye', '__proto__', 'x-1', 7, null);
  const numbered = (letter) =>
    fc.oneof({ weight: 6, arbitrary: fc.integer({ min: 1, max: 6 }).map((n) => letter + n) }, odd);
  const [entrant, pairing] = [numbered('e'), numbered('p')];
  const name = fc.string({ unit: 'binary', maxLength: 4 });
  const step = (path, fields) =>
    fc.tuple(path, fc.oneof({ weight: 8, arbitrary: fc.record(fields) }, fc.jsonValue()));
  const steps = fc.oneof(
    step(fc.constantFrom('start', 'start', 'pause', 'resume'), {}),
    step(fc.constantFrom('award', 'award', 'correct'), { pairing, winner: entrant }),
    step(fc.constant('replay'), { pairing }),
    step(fc.constant('again'), { entrants: fc.array(fc.record({ entrant }), { maxLength: 3 }) }),
    step(fc.constantFrom('withdraw', 'reissue', 'reinstate', 'mark-absent'), { entrant }),
    step(fc.constant('rename'), { entrant, name }),
    step(fc.constant('entrants'), { name }),
    step(fc.constant('joining'), { open: fc.boolean() }),
    step(fc.constant('join'), { invite: name, name }),
    step(
      pairing.map((id) => `pairings/${id}/start`),
      { rules: fc.record({ pins: fc.integer({ min: -1, max: 3 }) }) },
    ),
  );
  const settings = fc.record({
    format: fc.constantFrom(...FORMATS),
    pace: fc.constantFrom('automatic', 'manual'),
    count: fc.integer({ min: 2, max: 5 }),
  });
  const run = fc.array(steps, { minLength: 25, maxLength: 25 });
  await fc.assert(
    fc.asyncProperty(settings, run, async (request, calls) => {
      const {
        id,
        organiserToken: token,
        desk,
      } = await newTournament(server.client, {
        ...request,
        ...(request.format === 'timed' && { pace: 'automatic', durationSeconds: 60 }),
      });
      for (const [path, body] of calls) {
        const answer = await server.request('POST', `/tournaments/${id}/${path}`, { token, body });
        expect(answer.status).toBeLessThan(500);
      }
      await desk.view();
      for (const card of (await desk.cards()).entrants) {
        expect((await server.client.as(card.token).tournament(id)).you.entrant).toBe(card.id);
      }
    }),
    { numRuns: sized(10, 30) },
  );
});
