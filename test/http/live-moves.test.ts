import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { LiveSocket } from '../../src/client/live-socket.ts';
import { RemoteHandle } from '../../src/client/remote-handle.ts';
import { Store } from '../../src/server/store/store.ts';
import { openLive } from '../support/live.ts';
import { placedMatch } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';

let server = null;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const until = (read) => expect.poll(read, { timeout: 20_000, interval: 5 });

/** A page's handle, and the size of each message that it receives. */
async function openPage(id, tokens) {
  const sizes = [];
  class CountedSocket extends WebSocket {
    constructor(url) {
      super(url);
      this.on('message', (data) => sizes.push(data.length));
    }
  }
  const { url } = server;
  const live = new LiveSocket({ url, WebSocket: CountedSocket });
  const handle = new RemoteHandle({ url, live, id, tokens });
  onTestFinished(handle.subscribe(() => {}));
  await until(() => handle.state().seen.length).toBe(1);
  return { handle, sizes, ply: () => handle.state().seen[0].view.ply };
}

async function tournamentMatch(choices) {
  const event = { name: 'Cup', format: 'round-robin', count: 2, ...choices };
  const { id, organiserToken, entrants } = await server.client.createTournament(event);
  await server.client.as(organiserToken).desk(id).start();
  const turns = [];
  for (const { token } of entrants) {
    const player = server.client.as(token);
    const [turn] = (await player.turns({ wait: 20 })).turns;
    await player.move(turn, { place: 'random' });
    turns[turn.you] = { ...turn, token };
  }
  return turns;
}

test('a shot costs each page one message of at most 500 bytes, and no request', async () => {
  // The largest change: with a clock, in a tournament, and telling where a sunk ship lay.
  const rules = { onSink: 'cells', onHit: 'name' };
  const seats = await tournamentMatch({ preset: 'classic', rules, secondsPerMove: 6000 });
  const [{ id, first }] = seats;
  const held = [...seats.map(({ token }) => [token]), []];
  const pages = await Promise.all(held.map((tokens) => openPage(id, tokens)));
  const carrierOf = (seat) => pages[seat].handle.state().seen[0].view.view.boards[seat].ships[0];

  const requests = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => requests.mockRestore());
  for (const { sizes } of pages) sizes.length = 0;
  for (let shot = 0; shot < 10; shot++) {
    const seat = (first + shot) % 2;
    await pages[seat].handle.play(seat, { fire: carrierOf(1 - seat).cells[shot >> 1] });
    await until(() => pages.map(({ ply }) => ply())).toEqual([3, 3, 3].map((ply) => ply + shot));
  }
  expect(requests).not.toHaveBeenCalled();
  for (const [index, { handle, sizes }] of pages.entries()) {
    expect(sizes).toHaveLength(10);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(500);
    const { moves } = handle.state().seen[0];
    expect(moves.at(-1).shots).toMatchObject([{ result: 'sunk', ship: 'Carrier' }]);
    expect(moves).toEqual(await server.client.as(held[index][0]).moves(id));
  }
});

async function openSeat(id, token) {
  const live = await openLive(server.url);
  onTestFinished(() => live.socket.close());
  live.watch(id, token);
  await until(live.latest).toBeDefined();
  const move = async (move, revision) => {
    const count = live.messages.length;
    live.send({ type: 'move', key: id, move, revision });
    await until(() => live.messages.length).toBeGreaterThan(count);
    return live.messages.at(-1);
  };
  return { ...live, move };
}

test('a move is answered by its change, and is made once when it is sent again', async () => {
  const { id, seats } = await placedMatch(server.client);
  const first = await openSeat(id, seats[0].token);
  expect(await first.move({ fire: 'a1' }, 2)).toEqual({
    type: 'change',
    key: id,
    answer: true,
    change: {
      revision: 3,
      toMove: [1],
      move: { seat: 0, shots: [{ cell: 'A1', result: 'hit' }], volley: 1 },
    },
  });
  const again = await openSeat(id, seats[0].token);
  expect(await again.move({ fire: 'A1' }, 2)).toEqual({ type: 'answer', key: id });
  expect((await server.client.match(id)).revision).toBe(3);
});

test('a refused move is answered with its problem, and the watch goes on', async () => {
  const { id, seats } = await placedMatch(server.client);
  const [north, south, spectator] = await Promise.all(
    [...seats, {}].map(({ token }) => openSeat(id, token)),
  );
  const codeOf = async (page, ...move) => (await page.move(...move)).problem.code;
  expect(await codeOf(spectator, { fire: 'A1' }, 2)).toBe('token-required');
  expect(await codeOf(south, { fire: 'A1' }, 2)).toBe('out-of-turn');
  expect(await codeOf(north, { fire: 'A1' }, 1)).toBe('stale-revision');
  expect(await codeOf(north, { fire: 'K1' }, 2)).toBe('invalid-cell');
  expect(await codeOf(north, null, 2)).toBe('not-a-move');
  expect((await north.move({ fire: 'A1' }, 2)).answer).toBe(true);
  north.send({ type: 'unwatch', key: id });
  expect(await codeOf(north, { fire: 'A2' }, 3)).toBe('not-watching');
});

/** A tournament's only game, and the entrant who is to move in it. */
async function startCup() {
  const event = { name: 'Cup', preset: 'kayles', format: 'round-robin', count: 2 };
  const { id, organiserToken, entrants } = await server.client.createTournament(event);
  const desk = server.client.as(organiserToken).desk(id);
  await desk.start();
  const owed = await Promise.all(
    entrants.map(({ token }) => server.client.as(token).turns({ wait: 1 })),
  );
  const mover = owed.findIndex(({ turns }) => turns.length > 0);
  return { desk, entrant: entrants[mover], match: owed[mover].turns[0].id };
}

test('a token that was replaced cannot move on the socket that it opened', async () => {
  const { desk, entrant, match } = await startCup();
  const page = await openSeat(match, entrant.token);
  await desk.reissue(entrant.id);
  await until(() => page.latest().you).toBeNull();
  const { revision } = page.latest();
  expect((await page.move({ knock: [0] }, revision)).problem.code).toBe('wrong-token');
});

test('a socket that opens while its token is being replaced is not shown the seat', async () => {
  const { desk, entrant, match } = await startCup();
  const { commit } = Store.prototype;
  let opened = null;
  // The tournament has the new token by now, and the match still has the old one.
  const commits = vi.spyOn(Store.prototype, 'commit').mockImplementation(async function (change) {
    if (change.append?.id === match) {
      opened ??= openSeat(match, entrant.token);
      await opened;
    }
    return commit.call(this, change);
  });
  onTestFinished(() => commits.mockRestore());
  await desk.reissue(entrant.id);
  const { messages } = await opened;
  expect(messages[0].state.view.you).toBeNull();
});
