import { execFileSync, spawnSync } from 'node:child_process';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, it, onTestFinished } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { openLive } from '../support/live.ts';
import { newMatch } from '../support/matches.ts';
import { startServerProcess } from '../support/process.ts';
import { Rally } from '../support/rally.ts';
import { request } from '../support/server.ts';

async function start() {
  const server = await startServerProcess();
  onTestFinished(server.close);
  return { server, client: new Client(server.url) };
}

it('loses no acknowledged move when it is killed under load, again and again', async () => {
  const { server, client } = await start();
  const rally = await Rally.open(client, 20);
  for (let kill = 1; kill <= 8; kill++) {
    const playing = rally.playUntilFailure([client]);
    await rally.waitForMoves(40 * kill);
    await server.stop('SIGKILL');
    await playing;
    await server.start();
    await rally.expectNothingLost(client);
  }
});

it('on SIGTERM answers what it has taken, closes every connection and exits', async () => {
  const { server, client } = await start();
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

it("takes up the computer's turns after a crash", async () => {
  const { server, client } = await start();
  const { id } = await newMatch(client, { players: [{ computer: 'easy' }, { computer: 'easy' }] });
  await server.stop('SIGKILL');
  const database = new DatabaseSync(server.database);
  expect(database.prepare('select ended_at from logs').get().ended_at).toBeNull();
  database.close();
  await server.start();
  await expect.poll(async () => (await client.match(id)).status.reason).toBe('fleet-sunk');
});

// A limit on file size makes the system refuse the server's writes, as a full disk does.
it.runIf(spawnSync('prlimit', ['--version']).status === 0)(
  'answers 503 while it cannot write, and recovers by itself',
  async () => {
    const { server, client } = await start();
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

it.each([
  ['unreadable', "update entries set body = '{' where log_id = ?"],
  ['illegal', "update entries set body = replace(body, '[1]', '[0]') where log_id = ?"],
  ['missing', 'delete from entries where revision = 1 and log_id = ?'],
])('keeps serving other matches when one has an entry that is %s', async (_, damage) => {
  const { server, client } = await start();
  const damaged = await newMatch(client, { preset: 'kayles' });
  await damaged.move(0, { knock: [0] });
  await damaged.move(1, { knock: [1] });
  await server.stop();
  const database = new DatabaseSync(server.database);
  database.prepare(damage).run(damaged.id);
  database.exec('update logs set due_at = 0');
  database.close();
  await server.start();

  const answer = await request(server.url, 'GET', `/matches/${damaged.id}`);
  expect(answer).toMatchObject({ status: 500, body: { code: 'damaged' } });
  const timed = await newMatch(client, { preset: 'kayles', secondsPerMove: 0.1 });
  expect((await client.match(timed.id, { after: 0, wait: 60 })).status.reason).toBe('timeout');
});
