import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { newClass } from '../support/classes.ts';
import { openLive } from '../support/live.ts';
import { FLEET, newMatch } from '../support/matches.ts';
import { startServerProcess } from '../support/process.ts';
import { request, startTestServer } from '../support/server.ts';

/** Everything that seat 0 and a spectator can learn of a match in which seat 1 lays this fleet. */
async function observe(server, preset, fleet) {
  const { id, seats, move } = await newMatch(server.client, { preset });
  const tokens = [seats[0].token, undefined];
  const sockets = await Promise.all(tokens.map(() => openLive(server.url)));
  for (const [index, live] of sockets.entries()) live.watch(id, tokens[index]);
  await expect.poll(() => sockets.every((live) => live.latest())).toBe(true);

  const seen = [];
  const ask = async (method, path, body) => {
    for (const token of tokens) {
      const answer = await server.request(method, path, { token, body });
      seen.push([answer.status, answer.headers.get('content-length'), answer.body]);
    }
  };
  const attempt = (move) => ask('POST', `/matches/${id}/moves`, { move });
  await move(1, { place: fleet });
  await attempt({ fire: 'A5' });
  await attempt({ place: FLEET });
  for (const [turn, cell] of ['A3', 'J1', 'B3', 'C3', 'A1'].entries()) {
    for (const fire of ['K1', ['A5', 'J10'], cell, 'A5']) await attempt({ fire });
    await move(1, { fire: `J${turn + 1}` });
    await attempt({ fire: cell });
    for (const path of ['', '/moves', '?at=1', '?at=3']) await ask('GET', `/matches/${id}${path}`);
    await ask('GET', '/turns');
  }
  await expect.poll(() => sockets.map((live) => live.latest().ply)).toEqual([12, 12]);
  for (const live of sockets) {
    live.send({ type: 'move', key: id, move: { fire: 'A5' }, revision: 1 });
    await expect.poll(() => live.messages.at(-1).type).toBe('answer');
  }
  return JSON.stringify([seen, sockets.map(({ messages }) => messages)]).replaceAll(id, 'ID');
}

it('tells nothing of an unhit ship', async () => {
  const server = await startTestServer();
  onTestFinished(server.close);
  for (const preset of ['classic', 'contest', 'tabletop']) {
    const seen = await observe(server, preset, FLEET);
    expect(seen).toContain('"result":"sunk"');
    expect(seen).toContain('"type":"change"');
    expect(await observe(server, preset, FLEET.with(4, ['J9', 'J10'])), preset).toBe(seen);
  }
});

it("tells a class nothing of a member's ships, and its log and metrics nothing of the class", async () => {
  const server = await startServerProcess({ args: ['--log-level', 'info'] });
  onTestFinished(server.close);
  const group = await newClass([server.url], ['Zebedee', 'Yolanda', 'Xavier'], {
    preset: 'classic',
  });
  const tokens = await Promise.all(group.members.map(({ id }) => group.signIn(id)));
  const { guestToken } = (await group.teach('POST', '/sharing', { open: true })).you;
  for (const token of tokens.slice(0, 2))
    await group.must('POST', `/classes/${group.id}/challenge`, token);
  const match = `/matches/${(await group.view(tokens[0])).you.match}`;
  await group.must('POST', `${match}/moves`, tokens[0], {
    move: { place: FLEET.with(4, ['J9', 'J10']) },
  });
  await group.must('POST', `${match}/moves`, tokens[1], { move: { place: FLEET } });

  const paths = [
    match,
    `${match}/moves`,
    `${match}?at=1`,
    `/classes/${group.id}/members/m1/export`,
  ];
  const seenBy = async (token) =>
    (await Promise.all(paths.map((path) => group.text(path, token)))).join();
  expect(await seenBy(tokens[0])).toContain('"J10"');
  for (const token of [tokens[1], tokens[2], group.teacherToken, guestToken]) {
    const seen = await seenBy(token);
    expect(seen).toContain('Zebedee');
    expect(seen).not.toContain('"J10"');
  }
  const told =
    server.stdout + server.stderr + (await (await fetch(`${server.url}/metrics`)).text());
  expect(told).toContain('/sign-in');
  for (const secret of ['Zebedee', group.code, group.teacherToken, guestToken, ...tokens]) {
    expect(told).not.toContain(secret);
  }
});

it('keeps tokens and invites out of the database, the log and the metrics', async () => {
  const server = await startServerProcess({ args: ['--log-level', 'info'] });
  onTestFinished(server.close);
  const post = async (path, options) => (await request(server.url, 'POST', path, options)).body;
  const players = [{ name: 'North' }, { invite: true }];
  const { id, seats } = await post('/matches', { body: { preset: 'kayles', players } });
  const { token } = await post(`/matches/${id}/join`, { body: { ...seats[1], name: 'South' } });
  await post(`/matches/${id}/resign?token=${token}`, { token });
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  await server.stop();

  const lines = server.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ route: 'POST /api/v1/matches/:id/resign', status: 200 }),
  );
  expect(metrics).toContain('regatta_matches_ended_total{reason="resigned"} 1');
  const kept = readFileSync(server.database, 'latin1') + server.stdout + server.stderr + metrics;
  expect(kept).toContain(id);
  for (const secret of [seats[0].token, seats[1].invite, token]) expect(kept).not.toContain(secret);
});
