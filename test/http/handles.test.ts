import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { LiveSocket } from '../../src/client/live-socket.ts';
import { LocalHandle } from '../../src/client/local-handle.ts';
import { RemoteHandle } from '../../src/client/remote-handle.ts';
import { chooseMove } from '../../src/computer/choose-move.ts';
import { chooseVariant } from '../../src/games/catalog.ts';
import { refusal } from '../support/local-play.ts';
import { FLEET } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';

let server = null;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const PEOPLE = [{ name: 'North' }, { name: 'South' }];
const AGAINST_COMPUTER = [{ name: 'North' }, { computer: 'easy' }];
const DONE = { ok: true, value: undefined };
const think = async ({ turn, ...options }) => chooseMove(turn, options);
const until = (read) => expect.poll(read, { timeout: 20_000 });
const viewOf = (handle) => handle.state().seen[0]?.view;

/** Asks for a path at which the server takes no WebSocket, as a school's filter would have it. */
class BlockedSocket extends WebSocket {
  constructor(url) {
    super(url.replace('/live', '/blocked'));
  }
}

function follow(handle) {
  onTestFinished(handle.subscribe(() => {}));
  return handle;
}

function local({ preset, ...wish }, options = {}) {
  const variant = chooseVariant(preset).value;
  return LocalHandle.create({ variant, players: PEOPLE, first: 0, ...wish }, { think, ...options });
}

function connect(id, tokens, Socket = WebSocket) {
  const { url } = server;
  const live = new LiveSocket({ url, WebSocket: Socket });
  return follow(new RemoteHandle({ url, live, id, tokens }));
}

async function remote(wish, Socket) {
  const request = { players: PEOPLE, first: 0, rewind: true, ...wish };
  const { id, seats } = await server.client.createMatch(request);
  const handle = connect(
    id,
    seats.flatMap(({ token }) => token ?? []),
    Socket,
  );
  await until(() => viewOf(handle)).toBeDefined();
  return handle;
}

describe.each([
  ['in this process', 'live', async (wish) => follow(local(wish))],
  ['on the socket', 'live', (wish) => remote(wish, WebSocket)],
  ['without WebSockets', 'polling', (wish) => remote(wish, BlockedSocket)],
])('a match %s', (_, connection, open) => {
  test('is played, looked through, rewound and resigned at one screen', async () => {
    const handle = await open({ preset: 'classic' });
    await until(handle.state).toMatchObject({ held: [0, 1], connection });
    for (const seat of [0, 1]) expect(await handle.play(seat, { place: FLEET })).toEqual(DONE);
    expect(await handle.play(1, { fire: 'A1' })).toMatchObject(refusal('out-of-turn'));
    expect(await handle.play(0, { fire: 'A1' })).toEqual(DONE);

    const [north, south] = handle.state().seen;
    expect([north.view.ply, south.view.ply]).toEqual([3, 3]);
    expect(north.moves.map(({ move }) => move)).toEqual([
      { place: FLEET },
      { place: null },
      { fire: ['A1'] },
    ]);
    expect(south.view.view.boards[0].ships).toBeNull();
    expect((await handle.viewAt(2, 1)).value).toMatchObject({ you: 1, ply: 2 });
    expect(await handle.viewAt(9)).toMatchObject(refusal('no-such-ply'));

    expect(await handle.rewind(2)).toEqual(DONE);
    expect(viewOf(handle)).toMatchObject({ ply: 2, plies: 3 });
    expect(await handle.rematch()).toMatchObject(refusal('match-not-over'));
    expect(await handle.resign(1)).toEqual(DONE);
    expect(viewOf(handle).status).toEqual({ state: 'over', winner: 0, reason: 'resigned' });
    expect(await handle.rematch()).toEqual(DONE);
    expect(viewOf(handle).next).toEqual(expect.any(String));
  });

  test("has the computer's answer, and cannot play its seat", async () => {
    const handle = await open({ preset: 'kayles', players: AGAINST_COMPUTER });
    expect(await handle.play(1, { knock: [0] })).toMatchObject(refusal('seat-not-held'));
    await handle.play(0, { knock: [0] });
    await until(() => handle.state().seen[0].moves.map(({ seat }) => seat)).toEqual([0, 1]);
  });

  test('is lost on time', async () => {
    const handle = await open({ preset: 'kayles', secondsPerMove: 0.05 });
    await until(() => viewOf(handle).status).toEqual({
      state: 'over',
      winner: 1,
      reason: 'timeout',
    });
  });
});

describe.each([
  ['on the socket', WebSocket],
  ['without WebSockets', BlockedSocket],
])('a remote match %s', (_, Socket) => {
  test('makes a move once, though the server was away when it was asked for', async () => {
    const handle = await remote({ preset: 'kayles' }, Socket);
    let played = null;
    await server.restart(async () => {
      await until(() => handle.state().connection).toBe('lost');
      played = handle.play(0, { knock: [0] });
    });
    expect(await played).toEqual(DONE);
    expect(viewOf(handle)).toMatchObject({ revision: 1, ply: 1 });
  });

  test('says why it cannot be opened', async () => {
    const handle = connect('nothing', [], Socket);
    await until(() => handle.state().problem).toMatchObject({
      status: 404,
      code: 'match-not-found',
    });
  });
});

describe('a local match', () => {
  test('is saved at every change, and goes on from its JSON', async () => {
    const stored = new Map();
    const onSave = (saved) => stored.set(saved.setup.id, JSON.stringify(saved));
    const load = (id) => LocalHandle.load(JSON.parse(stored.get(id)), { think, onSave }).value;
    const first = local({ preset: 'quick', players: AGAINST_COMPUTER }, { onSave });
    await first.play(0, { place: 'random' });

    const second = load(first.id);
    expect(second.state().seen).toEqual(first.state().seen);
    follow(second);
    await until(() => viewOf(second).view.phase).toBe('firing');
    await second.resign(0);
    await second.rematch();
    expect(viewOf(load(viewOf(second).next))).toMatchObject({ ply: 0, first: 1 });
  });

  test('is not charged for the time that it lay closed', () => {
    const saved = local({ preset: 'kayles', secondsPerMove: 600 }).save();
    const old = LocalHandle.load({ ...saved, setup: { ...saved.setup, at: 0 } }).value;
    expect(viewOf(follow(old)).clock.remainingMs).toBeGreaterThan(500_000);
  });

  test('refuses what is damaged or newer', () => {
    const saved = local({ preset: 'kayles' }).save();
    const log = [{ type: 'move', at: 0, seat: 1, move: { knock: [0] } }];
    for (const damaged of [null, {}, 'text', { ...saved, log }]) {
      expect(LocalHandle.load(damaged)).toMatchObject(refusal('damaged'));
    }
    expect(LocalHandle.load({ ...saved, version: 2 })).toMatchObject(refusal('saved-by-newer'));
  });

  test('says that the computer failed, and asks it again', async () => {
    const thinkers = [() => Promise.reject(new Error('No worker.')), think];
    const wish = { preset: 'kayles', players: AGAINST_COMPUTER, first: 1 };
    const handle = follow(local(wish, { think: (question) => thinkers.shift()(question) }));
    await until(() => handle.state().problem?.detail).toContain('No worker.');
    handle.retry();
    await until(() => viewOf(handle).ply).toBe(1);
  });

  test('drops an answer to a position that was taken back', async () => {
    const answers = [];
    const slowly = () => new Promise((resolve) => answers.push(resolve));
    const handle = follow(
      local({ preset: 'kayles', players: AGAINST_COMPUTER }, { think: slowly }),
    );
    await handle.play(0, { knock: [0] });
    await handle.rewind(0);
    await handle.play(0, { knock: [1] });
    answers[0]({ knock: [5] });
    answers[1]({ knock: [6] });
    await until(() => handle.state().seen[0].moves.map(({ move }) => move.knock[0])).toEqual([
      1, 6,
    ]);
  });
});

test('a held clock does not run, and the first of two to place loses on time', async () => {
  const handle = local({ preset: 'classic', secondsPerMove: 0.01 });
  handle.holdClock(true);
  follow(handle);
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(viewOf(handle)).toMatchObject({ status: { state: 'playing' }, clock: { running: false } });
  handle.holdClock(false);
  await until(() => viewOf(handle).status).toEqual({ state: 'over', winner: 1, reason: 'timeout' });
});
