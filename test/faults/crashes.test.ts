import { execFileSync, spawnSync } from 'node:child_process';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { newClass } from '../support/classes.ts';
import { openLive } from '../support/live.ts';
import { newMatch } from '../support/matches.ts';
import { startServerProcess } from '../support/process.ts';
import { Rally } from '../support/rally.ts';
import { request, startTestServer } from '../support/server.ts';
import { sized } from '../support/sized.ts';

// Each test leaves the server running for the next.
let server = null;
let client = null;
beforeAll(async () => {
  server = await startServerProcess();
  client = new Client(server.url);
});
afterAll(() => server.close());

it('loses no acknowledged move when it is killed under load, again and again', async () => {
  const rally = await Rally.open(client, 20);
  for (let kill = 1; kill <= sized(2, 8); kill++) {
    const playing = rally.playUntilFailure([client]);
    await rally.waitForMoves(40 * kill);
    await server.stop('SIGKILL');
    await playing;
    await server.start();
    await rally.expectNothingLost(client);
  }
});

it('on SIGTERM answers what it has taken, closes every connection and exits', async () => {
  const idle = await newMatch(client);
  const poll = client.match(idle.id, { after: 0, wait: 60 });
  const live = await openLive(server.url);
  const rally = await Rally.open(client, 10);
  const playing = rally.playUntilFailure([client]);
  await rally.waitForMoves(100);
  expect(await server.stop('SIGTERM')).toBe(0);
  expect((await poll).revision).toBe(0);
  await Promise.all([live.closed, playing]);
  expect(server.stderr).toBe('');
  await server.start();
  await rally.expectNothingLost(client);
});

it("takes up the computer's turns, and a class's results, after a crash", async () => {
  const group = await newClass([server.url], ['Ada', 'Kim']);
  const [ada, kim] = await Promise.all(['m1', 'm2'].map((member) => group.signIn(member)));
  await group.startEvent();
  await group.must('POST', `/matches/${(await group.view(kim)).you.match}/resign`, kim);
  const { id } = await newMatch(client, { players: [{ computer: 'easy' }, { computer: 'easy' }] });
  await server.stop('SIGKILL');
  const database = new DatabaseSync(server.database);
  expect(database.prepare('select ended_at from logs where id = ?').get(id).ended_at).toBeNull();
  database.close();
  await server.start();
  await expect.poll(async () => (await client.match(id)).status.reason).toBe('fleet-sunk');
  await expect.poll(async () => (await group.view(ada)).season.points).toEqual([10, 1]);
});

// A limit on file size makes the system refuse the server's writes, as a full disk does.
it.runIf(spawnSync('prlimit', ['--version']).status === 0)(
  'answers 503 while it cannot write, and recovers by itself',
  async () => {
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    const { id, move } = await newMatch(client, { preset: 'kayles' });
    limitFiles(1);
    const unavailable = { status: 503, code: 'database-unavailable' };
    await expect(move(0, { knock: [0] })).rejects.toMatchObject(unavailable);
    await expect(newMatch(client)).rejects.toMatchObject(unavailable);
    expect((await client.match(id)).revision).toBe(0);
    expect((await request(server.url, 'GET', '/health')).status).toBe(503);
    limitFiles('unlimited');
    expect((await move(0, { knock: [9] })).view.row).toBe('!!!!!!!!!x');
    await expect.poll(() => request(server.url, 'GET', '/health')).toMatchObject({ status: 200 });
    await server.restart('SIGKILL');
    expect((await client.match(id)).view.row).toBe('!!!!!!!!!x');
  },
);

it('keeps serving other matches when some have an unreadable, illegal or missing entry', async () => {
  const { client, database, restart, request, close } = await startTestServer({
    logLevel: 'silent',
  });
  onTestFinished(close);
  const damages = new Map();
  for (const damage of [
    "update journal set body = '{' where log_id = ?",
    "update journal set body = replace(body, '[1]', '[0]') where log_id = ?",
    'delete from journal where revision = 1 and log_id = ?',
  ]) {
    const { id, move } = await newMatch(client, { preset: 'kayles' });
    await move(0, { knock: [0] });
    await move(1, { knock: [1] });
    damages.set(id, damage);
  }
  await restart(() => {
    const file = new DatabaseSync(database);
    for (const [id, damage] of damages) file.prepare(damage).run(id);
    file.exec('update logs set due_at = 0');
    file.close();
  });

  for (const [id, damage] of damages) {
    const answer = await request('GET', `/matches/${id}`);
    expect(answer, damage).toMatchObject({ status: 500, body: { code: 'damaged' } });
  }
  const timed = await newMatch(client, { preset: 'kayles', secondsPerMove: 0.1 });
  expect((await client.match(timed.id, { after: 0, wait: 60 })).status.reason).toBe('timeout');
});
