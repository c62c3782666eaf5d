import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { newMatch } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';
import { startedTournament } from '../support/tournaments.ts';

let server = null;
beforeEach(async () => {
  // Only the clocks are replaced, and they stand still until a test moves them.
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setInterval', 'clearInterval'] });
  server = await startTestServer();
});
afterEach(async () => {
  await server.close();
  vi.useRealTimers();
});

const pass = (ms) => vi.advanceTimersByTime(ms);
const clockOf = async (id) => (await server.client.match(id)).clock;
const statusAfter = async (id, after) =>
  (await server.client.match(id, { after, wait: 60 })).status;
const KAYLES = { preset: 'kayles', secondsPerMove: 3 };

it('gives each move its time, and ends the match of a seat that runs out', async () => {
  const { id, move } = await newMatch(server.client, KAYLES);
  pass(1000);
  expect(await clockOf(id)).toMatchObject({ secondsPerMove: 3, remainingMs: 2000, paused: false });
  expect((await move(0, { knock: [0] })).clock.remainingMs).toBe(3000);
  pass(3000);
  expect(await statusAfter(id, 1)).toEqual({ state: 'over', winner: 0, reason: 'timeout' });
});

it('refuses a move that comes too late', async () => {
  const { id, move } = await newMatch(server.client, KAYLES);
  pass(3000);
  await expect(move(0, { knock: [0] })).rejects.toMatchObject({ status: 409, code: 'match-over' });
  expect(await server.client.match(id)).toMatchObject({ plies: 0, status: { winner: 1 } });
});

it('gives placing four times as long, and abandons a match that neither seat places in', async () => {
  const { id } = await newMatch(server.client, { secondsPerMove: 1 });
  expect((await clockOf(id)).remainingMs).toBe(4000);
  pass(4000);
  expect(await statusAfter(id, 0)).toEqual({ state: 'over', winner: null, reason: 'abandoned' });
});

it.each([
  [false, 1000],
  [true, 4000],
])('with rewind %s, leaves the second to place %i ms', async (rewind, remainingMs) => {
  const { move } = await newMatch(server.client, { secondsPerMove: 1, rewind });
  pass(3000);
  expect((await move(0, { place: 'random' })).clock).toMatchObject({ remainingMs });
});

it('starts no clock before the invited player has joined', async () => {
  const players = [{ name: 'North' }, { invite: true }];
  const { id, seats } = await newMatch(server.client, { ...KAYLES, players });
  pass(4000);
  await server.client.join(id, { ...seats[1], name: 'South' });
  expect(await clockOf(id)).toMatchObject({ remainingMs: 3000, running: true });
});

it.each([
  ['a long stop', () => server.restart(() => pass(3_600_000))],
  ['a short stop', () => server.restart(() => pass(2000))],
  ['a closed lid', () => vi.setSystemTime(Date.now() + 3_600_000)],
])('charges %s to nobody, and then runs on', async (_, goDown) => {
  const { id } = await newMatch(server.client, KAYLES);
  pass(2000);
  await goDown();
  await server.request('GET', '/health');
  const match = await server.client.match(id, { after: 0, wait: 1.5 });
  expect(match).toMatchObject({ status: { state: 'playing' }, clock: { remainingMs: 3000 } });
  await expect
    .poll(async () => {
      pass(100);
      return (await server.client.match(id)).status.reason;
    })
    .toBe('timeout');
});

it('in a tournament, whoever has opened the game has the walkover, though still placing', async () => {
  const cup = await startedTournament(server.client, {
    preset: 'quick',
    count: 2,
    noShowSeconds: 3,
  });
  await cup.players[1].match(cup.matches[0]);
  pass(3000);
  expect(await cup.ended()).toMatchObject({
    winner: 'e2',
    pairings: [{ outcome: 'walkover', cause: 'no-show' }],
    unplaced: [{ entrant: 'e1' }],
  });
  expect(await cup.desk.view()).toMatchObject({ replayable: ['p1'], reinstatable: [] });
  expect(await cup.desk.replay('p1')).toMatchObject({ state: 'running', unplaced: [] });
});

it('a timed event waits while the server is stopped, ends at the bell, and stops the games under way', async () => {
  const timed = { format: 'timed', durationSeconds: 3, count: 2 };
  const cup = await startedTournament(server.client, timed);
  await cup.players[0].resign(cup.matches[0]);
  expect((await cup.view()).remainingMs).toBe(3000);
  await server.restart(() => pass(60_000));
  expect(await cup.view()).toMatchObject({ state: 'running', remainingMs: 3000 });
  pass(3000);
  const { winner, runnerUp, pairings } = await cup.ended();
  expect([winner, runnerUp]).toEqual(['e2', 'e1']);
  await expect
    .poll(() => server.client.match(pairings[1].matches[0]))
    .toMatchObject({ status: { state: 'over' }, tournament: { ruling: { kind: 'bell' } } });
});
