import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { JS_STARTER, regatta, scratchFile, scripted, startCommand } from '../support/command.ts';
import { newMatch, playUntilDone } from '../support/matches.ts';
import { startTestServer } from '../support/server.ts';

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const SMALL_BATTLE = { preset: 'quick', rules: { rows: 3, columns: 3, fleet: [{ size: 2 }] } };

const connect = (link, bot, ...options) => ['bot', 'connect', link, ...options, '--', ...bot];

/** Seat 0 is the test's, and starts. */
async function invitation(request = {}, url = server.url) {
  const players = [{ name: 'Host' }, { invite: true }];
  const rules = 'preset' in request ? {} : SMALL_BATTLE;
  const match = await newMatch(server.client, { ...rules, players, ...request });
  const [host] = match.players;
  const link = `${url}/m/${match.id}#invite=${match.seats[1].invite}`;
  return { ...match, host, link, look: () => host.match(match.id) };
}

test('the files that the server offers play an invite with nothing installed', async () => {
  const cwd = dirname(scratchFile('any'));
  for (const name of ['connect.mjs', 'bot.mjs', 'bot.py']) {
    writeFileSync(join(cwd, name), await (await fetch(`${server.url}/bots/${name}`)).text());
  }
  for (const name of ['Bot.java', 'bot.cpp']) {
    const offered = await fetch(`${server.url}/bots/${name}`);
    expect(await offered.text()).toBe(readFileSync(`examples/${name}`, 'utf8'));
  }
  for (const bot of [
    ['node', 'bot.mjs'],
    ['python3', 'bot.py'],
  ]) {
    const { host, link, look } = await invitation();
    const ended = regatta([link, '--', ...bot], { script: 'connect.mjs', cwd });
    await playUntilDone(host);
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
    expect(await look()).toMatchObject({
      players: [{}, { name: bot[1] }],
      status: { reason: 'fleet-sunk' },
    });
  }
});

test('started again, it resumes its seat from a private file', async () => {
  const { host, link, look } = await invitation();
  const env = { XDG_STATE_HOME: scratchFile('state') };
  const first = startCommand(connect(link, JS_STARTER), { env });
  await expect.poll(async () => (await look()).ply).toBe(1);
  first.child.kill('SIGKILL');
  await first.ended;

  const folder = join(env.XDG_STATE_HOME, 'regatta');
  expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([
    0o600,
  ]);
  const stranger = await regatta(connect(link, JS_STARTER));
  expect(stranger).toMatchObject({ status: 1, stderr: expect.stringContaining('invite') });

  const second = regatta(connect(link, JS_STARTER), { env });
  await playUntilDone(host);
  expect(await second).toMatchObject({ status: 0, stdout: expect.stringContaining('whole fleet') });
});

test('it outlives a restart of the server, and tells the bot one result', async () => {
  const { host, link, look } = await invitation();
  const seen = scratchFile('seen.jsonl');
  const { output, ended } = startCommand(connect(link, scripted('record', seen), '--results'));
  await expect.poll(async () => (await look()).ply).toBe(1);
  await server.restart(() => expect.poll(() => output.stderr).toContain('Trying again'));
  await playUntilDone(host);
  expect((await ended).status).toBe(0);
  expect(readFileSync(seen, 'utf8').match(/"state":"over".*?\}/g)).toEqual([
    expect.stringContaining('fleet-sunk'),
  ]);
});

test('every request may fail, before or after it is carried out', async () => {
  const attempts = new Map();
  const proxy = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = Buffer.concat(await request.toArray());
    const key = `${url} ${body}`;
    const attempt = (attempts.get(key) ?? 0) + 1;
    attempts.set(key, attempt);
    if (attempt === 1) return response.writeHead(503).end('<h1>Back soon</h1>');
    const answer = await fetch(server.url + url.replace('/games', ''), {
      method,
      headers: { authorization: headers.authorization ?? '', 'content-type': 'application/json' },
      body: body.length > 0 ? body : undefined,
    });
    const text = await answer.text();
    return attempt === 2 ? response.destroy() : response.writeHead(answer.status).end(text);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => proxy.close());

  const url = `http://127.0.0.1:${proxy.address().port}/games`;
  const { host, link, look } = await invitation({ preset: 'kayles', rules: { pins: 3 } }, url);
  const ended = regatta(connect(link, JS_STARTER));
  await playUntilDone(host);
  expect((await ended).status).toBe(0);
  const { status, revision, plies } = await look();
  expect(status.reason).toBe('last-pin');
  expect(revision).toBe(plies + 1);
});

test.each([
  ['crash', 'last words', 'exited'],
  ['stubborn', 'A1 was already shot', 'illegal-move'],
])('a fault resigns the match and says why: %s', async (habit, words, fault) => {
  const { host, link, look } = await invitation({ preset: 'classic' });
  const ended = regatta(connect(link, scripted(habit)));
  // The resignation may come between the host's turn and its move.
  await playUntilDone(host).catch((error) => expect(error.code).toBe('match-over'));
  expect(await ended).toMatchObject({
    stderr: expect.stringContaining(words),
    stdout: expect.stringContaining(`(fault: ${fault})`),
  });
  expect((await look()).status).toEqual({ state: 'over', winner: 0, reason: 'resigned', fault });
});

test('two bots with the same fleet both play on open boards', async () => {
  const { id, seats } = await newMatch(server.client, { preset: 'parallax' });
  const links = seats.map(({ token }) => `${server.url}/m/${id}#token=${token}`);
  const ends = await Promise.all(
    links.map((link) => regatta(connect(link, scripted('fixed-fleet')))),
  );
  expect(ends.map(({ stderr }) => stderr)).toEqual(['', '']);
  const verdicts = ends.map(({ stdout }) => /^Your bot \w+/m.exec(stdout)[0]);
  expect(verdicts[(await server.client.match(id)).status.winner]).toBe('Your bot won');
  expect(verdicts).toContain('Your bot lost');
  expect((await server.client.match(id)).status.reason).toBe('fleet-sunk');
});

test('a program that does not exist leaves the invite unused', async () => {
  const { link, look } = await invitation();
  const { status, stderr } = await regatta(connect(link, ['no-such-program']));
  expect([status, stderr]).toEqual([
    1,
    'Cannot run `no-such-program`: there is no such program.\n',
  ]);
  expect((await look()).status).toEqual({ state: 'waiting' });
});

test('a bot that cannot start is an error, and resigns nothing', async () => {
  const { link, look } = await invitation({ preset: 'kayles', first: 1 });
  const { status, stderr } = await regatta(connect(link, [process.execPath, 'bto.mjs']));
  expect(status).toBe(1);
  expect(stderr).toMatch(/Cannot find module.*The bot cannot start, and has resigned nothing/s);
  expect((await look()).status).toEqual({ state: 'playing', toMove: [1] });
});

test('a wrong token is an error, and not the end of a game', async () => {
  const { id } = await invitation();
  const link = `${server.url}/m/${id}#token=${'x'.repeat(32)}`;
  expect(await regatta(connect(link, JS_STARTER))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^.*token.*\n$/),
  });
});

test('a bot that stops before its first turn is reported at once, and can be mended', async () => {
  const file = scratchFile('bot.mjs');
  const { host, link, look } = await invitation({ preset: 'kayles' });
  const { output, ended } = startCommand(connect(link, [process.execPath, file]));
  await expect
    .poll(() => output.stderr)
    .toMatch(/stopped before its first turn.*Cannot find module/s);
  writeFileSync(file, readFileSync(JS_STARTER[1]));
  await playUntilDone(host);
  expect((await ended).status).toBe(0);
  expect((await look()).status.reason).toBe('last-pin');
});
