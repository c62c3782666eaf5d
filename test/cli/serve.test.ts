import { execFile } from 'node:child_process';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { newClass } from '../support/classes.ts';
import { newMatch } from '../support/matches.ts';
import { CLI, startServerProcess } from '../support/process.ts';
import { Rally } from '../support/rally.ts';
import { request, startTestServer } from '../support/server.ts';

let server = null;
let folder = '';
beforeAll(async () => {
  server = await startServerProcess();
  folder = dirname(server.database);
});
afterAll(() => server.close());

const regatta = (...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [CLI, ...args], { cwd: folder }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

it.each([
  [() => ['--port', new URL(server.url).port, '--database', 'other.db'], /^Port \d+ is in use/],
  [() => ['--database', server.database], /another Regatta server is using it/],
  [() => ['--database', 'no/such/folder.db'], /its folder does not exist/],
  [() => ['--database', folder], /cannot be opened for writing/],
  [() => ['--database', 'postgres://me:secret@host:port/db'], /must look like postgres:/],
  [() => ['--database', 'postgres://me:12/secret@host/db'], /must look like postgres:/],
  [() => ['--database', 'mysql://me:secret@host/db'], /must look like postgres:/],
  [() => ['--port', '65536'], /from 0 to 65535/],
  [() => ['--public-url', 'example.org/games'], /with no path/],
  [() => ['--trust-proxy', 'yes', '--database', 'other.db'], /--trust-proxy must be/],
])('says in one sentence why it cannot serve (%#)', async (args, cause) => {
  const { status, stderr } = await regatta('serve', '--port', '0', ...args());
  expect(status).toBe(1);
  expect(stderr).toMatch(cause);
  expect(stderr).toMatch(/^.*\.\n$/);
  expect(stderr).not.toContain('secret');
});

it('reads its settings from the environment too', async () => {
  const env = { REGATTA_CREATIONS_PER_MINUTE: '1', REGATTA_LAN: 'false' };
  const limited = await startServerProcess({ env });
  onTestFinished(limited.close);
  expect((await request(limited.url, 'GET', '/site')).body.loopbackOnly).toBe(true);
  await newMatch(new Client(limited.url));
  await expect(newMatch(new Client(limited.url))).rejects.toMatchObject({ status: 429 });
});

it('prints the address for others with a QR code, and tells the web app', async () => {
  const publicUrl = 'https://games.example.org';
  const proxied = await startServerProcess({ args: ['--public-url', `${publicUrl}/`] });
  onTestFinished(proxied.close);
  expect(proxied.stdout).toMatch(/Others can join at https:\/\/games\.example\.org\n.*█/s);
  expect((await request(proxied.url, 'GET', '/site')).body).toEqual({
    publicUrl,
    loopbackOnly: false,
    hostOnly: false,
  });
});

it('takes --lan from npm, which keeps the flag when PowerShell has dropped the --', async () => {
  const open = await startServerProcess({ env: { npm_config_lan: 'true' } });
  onTestFinished(open.close);
  expect((await request(open.url, 'GET', '/site')).body.loopbackOnly).toBe(false);
});

it('backs up a database that is in use, and never overwrites a file', async () => {
  const client = new Client(server.url);
  const { id, move } = await newMatch(client, { preset: 'kayles' });
  await move(0, { knock: [4] });
  const group = await newClass([server.url], ['Ada']);
  const token = await group.signIn('m1');
  await group.teach('POST', '/tasks', { name: 'Hunt' });
  const bot = { language: 'python', source: 'pass' };
  await group.must('POST', `/classes/${group.id}/tasks/t1/hand-ins`, token, bot);
  const rally = await Rally.open(client, 2);
  const playing = rally.playUntilFailure([client]);
  expect(await regatta('backup', 'copy.db')).toMatchObject({ status: 0, stderr: '' });
  expect((await regatta('backup', 'copy.db')).stderr).toMatch(/exists already/);
  await server.restart();
  await playing;

  const restored = await startTestServer({ database: join(folder, 'copy.db') });
  onTestFinished(restored.close);
  expect((await restored.client.match(id)).view.row).toBe('!!!!x!!!!!');
  const seen = await restored.request('GET', `/classes/${group.id}`, { token });
  expect(seen.body).toEqual(await group.view(token));
  const handIn = `/classes/${group.id}/members/m1/hand-ins/t1/1`;
  expect((await restored.request('GET', handIn, { token })).body).toMatchObject(bot);
  const body = { code: group.code, member: 'm1', pin: '1234' };
  expect((await restored.request('POST', '/sign-in', { body })).status).toBe(200);
});

it('deletes only the matches that ended longer ago than --keep-days', async () => {
  const kept = await startTestServer();
  onTestFinished(kept.close);
  const [ended, live] = [await newMatch(kept.client), await newMatch(kept.client)];
  await ended.players[0].resign(ended.id);
  const statusOf = async ({ id }) => (await kept.request('GET', `/matches/${id}`)).status;
  await kept.restart(undefined, { keepDays: 1 });
  expect(await statusOf(ended)).toBe(200);
  await kept.restart(undefined, { keepDays: 1e-9 });
  await expect.poll(() => statusOf(ended)).toBe(404);
  expect(await statusOf(live)).toBe(200);
});
