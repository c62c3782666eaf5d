import { afterAll, beforeAll, expect, it } from 'vitest';
import { openLive } from '../support/live.ts';
import { newMatch } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';

let server = null;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

async function openSockets() {
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  return Number(/^regatta_websockets (\d+)/m.exec(metrics)[1]);
}

it('sends the present state and each change, for several matches, until told to stop', async () => {
  const [one, two] = await Promise.all(
    [1, 2].map(() => newMatch(server.client, { preset: 'kayles' })),
  );
  await one.move(0, { knock: [0] });
  const live = await openLive(server.url);
  live.watch(one.id, one.seats[1].token);
  await expect.poll(() => live.messages.length).toBe(1);
  live.watch(two.id);
  await expect.poll(() => live.messages.length).toBe(2);
  await one.move(1, { knock: [1] });
  live.send({ type: 'unwatch', key: one.id });
  live.send({ type: 'ping' });
  await expect.poll(() => live.messages.at(-1).type).toBe('pong');
  await one.move(0, { knock: [2] });
  await two.move(0, { knock: [3] });
  await expect.poll(() => live.messages.length).toBe(5);
  expect(
    live.messages.map(({ key, state, change }) => [key, state?.view.you, change?.revision]),
  ).toEqual([
    [one.id, 1, undefined],
    [two.id, null, undefined],
    [one.id, undefined, 2],
    [undefined, undefined, undefined],
    [two.id, undefined, 1],
  ]);
  live.socket.close();
});

it('makes a move that is sent together with the goodbye', async () => {
  const { id, seats } = await newMatch(server.client, { preset: 'kayles', first: 0 });
  const live = await openLive(server.url);
  live.watch(id, seats[0].token);
  await expect.poll(live.latest).toBeDefined();
  live.send({ type: 'move', key: id, move: { knock: [0] }, revision: 0 });
  live.socket.close();
  expect((await server.client.match(id, { after: 0, wait: 20 })).ply).toBe(1);
});

it('makes no move that follows a message for which it closes the socket', async () => {
  const { id, seats } = await newMatch(server.client, { preset: 'kayles', first: 0 });
  const live = await openLive(server.url);
  live.watch(id, seats[0].token);
  await expect.poll(live.latest).toBeDefined();
  live.send({ type: 'nonsense' });
  live.send({ type: 'move', key: id, move: { knock: [0] }, revision: 0 });
  expect(await live.closed).toBe(1008);
  expect((await server.client.match(id, { after: 0, wait: 1 })).ply).toBe(0);
});

it('names the problem with a watch, and bounds their number', async () => {
  const { id } = await newMatch(server.client);
  const live = await openLive(server.url);
  live.watch(id, id);
  live.watch('nothing');
  const problems = () => live.messages.flatMap(({ problem }) => problem?.code ?? []).sort();
  await expect.poll(problems).toEqual(['match-not-found', 'wrong-token']);
  for (let key = 0; key < 65; key++)
    live.send({ type: 'watch', key: `${key}`, subject: 'match', id });
  await expect.poll(() => live.messages.length).toBe(67);
  expect(problems()).toEqual(['match-not-found', 'too-many-watches', 'wrong-token']);
  live.socket.close();
});

it('takes a message of 512 KB, and closes on a longer one or on nonsense', async () => {
  const live = await openLive(server.url);
  live.socket.send('{"type":"ping"}'.padEnd(512 * 1024));
  await expect.poll(() => live.messages).toEqual([{ type: 'pong' }]);
  live.socket.send('{"type":"ping"}'.padEnd(512 * 1024 + 1));
  expect(await live.closed).toBe(1009);
  const confused = await openLive(server.url);
  confused.socket.send('hello');
  expect(await confused.closed).toBe(1008);
});

it('cuts off a client that floods it', async () => {
  const live = await openLive(server.url);
  for (let count = 0; count < 10_000; count++) live.send({ type: 'ping' });
  await live.closed;
  expect(live.messages.length).toBeLessThanOrEqual(2000);
});

it('cuts off a client that stops reading, while the match goes on', async () => {
  const { id, players, move } = await newMatch(server.client, {
    preset: 'kayles',
    rules: { pins: 1000, down: Array.from({ length: 900 }, (_, pin) => 100 + pin) },
    rewind: true,
  });
  await expect.poll(openSockets).toBe(0);
  const live = await openLive(server.url);
  for (let key = 0; key < 64; key++)
    live.send({ type: 'watch', key: `${key}`, subject: 'match', id });
  await expect.poll(() => live.messages.length).toBe(64);
  live.socket.pause();
  await move(0, { knock: [0] });
  // Each rewind is sent as a whole state.
  for (let n = 0; n < 400 && (await openSockets()) > 0; n++) await players[0].rewind({ id }, n % 2);
  expect(await openSockets()).toBe(0);
  expect((await players[0].rewind({ id }, 1)).ply).toBe(1);
  live.socket.terminate();
});
