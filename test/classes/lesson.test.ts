import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { readCode } from '../../src/classes/code.ts';
import { pointsFor } from '../../src/classes/season.ts';
import { classLedger } from '../../src/server/classes/class-ledger.ts';
import { replaceHostToken } from '../../src/server/host/key.ts';
import { newId } from '../../src/server/ledger/secrets.ts';
import { openStore } from '../../src/server/store/open.ts';
import { tournamentLedger } from '../../src/server/tournaments/tournament-ledger.ts';
import { FORMATS } from '../../src/tournament/log.ts';
import { newClass } from '../support/classes.ts';
import { openLive } from '../support/live.ts';
import { startTestServer } from '../support/server.ts';

let server = null;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

async function withStore(database, work) {
  const store = await openStore(database, 'visitor');
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

async function present(names, settings = {}, url = server.url) {
  const group = await newClass([url], names, settings);
  return [group, await Promise.all(group.members.map(({ id }) => group.signIn(id)))];
}

it('gives 10 points for first place down to 1 for last', () => {
  expect([1, 2, 15, 29, 30, 0].map((rank) => pointsFor(rank, 30))).toEqual([10, 9, 5, 1, 1, 0]);
  expect(pointsFor(2, 1)).toBe(1);
});

it('reads a code in any case, and from a Russian, Arabic or Chinese keyboard', () => {
  for (const typed of ['ack-3x9', ' АСК 3Х9', 'аск3х9', 'ack٣x٩', 'ＡＣＫ３Ｘ９']) {
    expect(readCode(typed), typed).toBe('ACK3X9');
  }
});

it('lets 35 pupils behind one address in together, each after a mistyped code', async () => {
  const names = Array.from({ length: 35 }, (_, index) => `Pupil ${index}`);
  const group = await newClass([server.url], names);
  await Promise.all(
    group.members.map(async ({ id }) => {
      expect((await group.attempt(id, '1234', { code: 'OOOOOO' })).status).toBe(403);
      await group.signIn(id);
    }),
  );
  expect((await group.view()).members.filter((member) => member.present)).toHaveLength(35);
});

it('starts every format at once, and admits a latecomer where there is a place', async () => {
  const group = await newClass([server.url], ['Ada', 'Kim', 'Bo', 'Late']);
  const none = await group.ask('POST', `/classes/${group.id}/events`, group.teacherToken);
  expect(none.body.code).toBe('too-few-entrants');
  expect(none.body.detail).toContain('signed in to this lesson');
  const tokens = await Promise.all(['m1', 'm2', 'm3'].map((id) => group.signIn(id)));
  await group.teach('POST', '/settings', { labels: 'pairs' });
  for (const format of FORMATS) {
    const own = format === 'timed' ? { durationSeconds: 600 } : {};
    const id = await group.startEvent({ format, key: format, ...own });
    expect(await group.startEvent({ key: format })).toBe(id);
    const views = await Promise.all(tokens.map(group.view));
    expect(
      views.filter(({ you }) => you.match),
      format,
    ).toHaveLength(2);
    const late = await group.signIn('m4');
    const { you, labels } = await group.must('GET', `/tournaments/${id}`, late);
    expect(labels).toBe('pairs');
    expect(you?.role, format).toBe(format === 'double-elimination' ? undefined : 'entrant');
    await group.must('POST', '/sign-out', late);
  }
  const { current } = await group.teach('POST', '/members/m1/remove');
  const { entrants } = await group.must('GET', `/tournaments/${current.id}`, group.teacherToken);
  expect(entrants[0].out).toBe('withdrawn');
  expect((await group.teach('POST', '/members/m1/restore')).members).toHaveLength(4);
});

it('lets members challenge each other between events, unless that is switched off', async () => {
  const [group, [ada, kim, bo]] = await present(['Ada', 'Kim', 'Bo'], { preset: 'kayles' });
  const challenge = async (token, member = undefined) =>
    (await group.ask('POST', `/classes/${group.id}/challenge`, token, { member })).body;
  await challenge(ada, 'm2');
  expect((await group.view(kim)).you.challengedBy).toEqual(['m1']);
  await group.must('POST', `/classes/${group.id}/decline`, kim, { member: 'm1' });
  expect((await group.view(ada)).you.challenging).toBeNull();
  await challenge(ada, 'm2');
  const { match } = (await challenge(kim, 'm1')).you;
  expect((await group.view(ada)).you.match).toBe(match);
  expect((await challenge(bo, 'm1')).code).toBe('member-busy');
  expect(await group.must('GET', `/matches/${match}`, bo)).toMatchObject({
    you: null,
    game: 'kayles',
  });
  expect((await group.ask('POST', `/matches/${match}/resign`, bo)).status).toBe(403);

  await group.must('POST', `/matches/${match}/resign`, kim);
  await group.must('POST', `/matches/${match}/rematch`, kim);
  const { next } = await group.must('POST', `/matches/${match}/rematch`, ada);
  expect((await group.view(kim)).you.match).toBe(next);
  expect((await group.ask('GET', `/matches/${next}`)).status).toBe(401);
  await group.must('POST', `/matches/${next}/resign`, kim);

  await group.teach('POST', '/settings', { challenges: false });
  expect((await challenge(ada)).code).toBe('challenges-off');
  expect((await group.ask('POST', `/matches/${next}/rematch`, kim)).body.code).toBe(
    'challenges-off',
  );
  await group.teach('POST', '/settings', { challenges: true });
  await group.startEvent();
  expect((await challenge(ada)).code).toBe('event-running');
});

it('takes newcomers only in a club, and each name once', async () => {
  const group = await newClass([server.url], ['Ada']);
  const join = async (name) => (await group.attempt(undefined, '0007', { name })).body;
  expect((await join('Kim')).code).toBe('no-newcomers');
  await group.teach('POST', '/settings', { newcomers: true });
  const joined = await Promise.all(['Kim', 'Bo', 'ADA'].map(join));
  expect(joined.map(({ label, code }) => label ?? code)).toEqual(['Kim', 'Bo', 'name-in-class']);
  await group.signIn(joined[1].member, '0007');
  const addition = { members: [{ name: 'kim' }], key: 'once' };
  const added = await group.teach('POST', '/members', addition);
  expect(added.members).toEqual([{ id: 'm4', name: 'kim', label: 'kim (2)' }]);
  expect(await group.teach('POST', '/members', addition)).toEqual(added);
});

it('shows no name on any route or socket without a token of the class', async () => {
  const [group, [ada, kim]] = await present(['Zebedee', 'Zebulon'], { name: 'Zebras' });
  const [stranger, [strangers]] = await present(['Other']);
  const event = await group.startEvent({ name: 'Zebra cup', preset: 'kayles' });
  const { match } = (await group.view(ada)).you;
  await group.playOut([ada, kim]);
  const { guestToken } = (await group.teach('POST', '/sharing', { open: true })).you;
  expect(await group.text(`/matches/${match}`, guestToken)).toContain('Zebedee');
  expect(await group.text(`/tournaments/${event}/results.csv`, guestToken)).toContain('Zebedee');
  for (const token of [guestToken, kim]) {
    for (const path of ['gradebook.csv', 'members/m1/export']) {
      expect(await group.text(`/classes/${group.id}/${path}`, token)).toContain('teacher-only');
    }
    expect((await group.ask('DELETE', `/tournaments/${event}`, token)).status).toBe(403);
    expect(JSON.stringify(await group.view(token))).not.toContain(group.code);
  }
  await group.teach('POST', '/sharing', { open: false });
  await group.must('POST', '/sign-out', ada);
  const again = await group.ask('POST', `/tournaments/${event}/again`, group.teacherToken);
  expect(again.body.code).toBe('class-event');

  const ids = { matches: match, tournaments: event, classes: group.id };
  const { paths } = await group.must('GET', '/openapi.json');
  const outsiders = [undefined, ada, guestToken, strangers, stranger.teacherToken, group.code];
  let asked = 0;
  for (const [path, methods] of Object.entries(paths)) {
    const id = ids[/^\/api\/v1\/(\w+)\/\{id\}/.exec(path)?.[1]];
    if (!id) continue;
    const url = path
      .slice('/api/v1'.length)
      .replace('{id}', id)
      .replace('{version}', '1')
      .replace(/\{\w+\}/g, 'm1');
    for (const method of Object.keys(methods)) {
      for (const token of outsiders) {
        const { status, body } = await group.ask(method.toUpperCase(), url, token);
        expect([400, 401], `${method} ${path}`).toContain(status);
        expect(JSON.stringify(body)).not.toContain('Zeb');
        asked++;
      }
    }
  }
  expect(asked).toBeGreaterThan(300);

  const live = await openLive(server.url);
  const standIns = ['m1', 'teacher'].map((who) => `${group.id}\n${who}`);
  const subjects = { match, tournament: event, class: group.id };
  let watches = 0;
  for (const [subject, id] of Object.entries(subjects)) {
    for (const token of [...outsiders, ...standIns]) {
      live.send({ type: 'watch', key: String(watches++), subject, id, token });
    }
  }
  await expect.poll(() => live.messages.length).toBe(watches);
  expect(live.messages.every(({ problem }) => problem.status === 401)).toBe(true);
});

it('keeps no PIN, token or erased name on disk, and the host can recover and blank', async () => {
  const own = await startTestServer();
  onTestFinished(own.close);
  const [group, tokens] = await present(['Zebedee', 'Yolanda', 'Xavier'], {}, own.url);
  const event = await group.startEvent({ preset: 'kayles', format: 'round-robin' });
  await group.playOut(tokens);
  await group.teach('POST', '/tasks', { name: 'Hunt' });
  for (const [token, source] of [
    [tokens[0], '# by Zebedee'],
    [tokens[2], '# mine'],
  ]) {
    await group.must('POST', `/classes/${group.id}/tasks/t1/hand-ins`, token, {
      language: 'python',
      source,
    });
  }
  await group.teach('POST', '/members/m1/rename', { name: 'Zebulon' });
  await group.teach('DELETE', '/members/m1');

  const host = await withStore(own.database, replaceHostToken);
  const listed = await group.must('GET', '/host/classes?search=yolanda', host);
  expect(listed.items).toMatchObject([{ id: group.id, title: '7B' }]);
  await group.must('POST', '/host/blank', host, { name: 'yolanda', id: event });
  const { teacherToken } = await group.must('POST', `/host/classes/${group.id}/teacher`, host);
  expect((await group.ask('GET', `/tournaments/${event}/desk`, group.teacherToken)).status).toBe(
    401,
  );
  await group.must('GET', `/tournaments/${event}/desk`, teacherToken);

  const options = { keepDays: 1e-9, abandonDays: 1e-9, tournaments: 'host' };
  const loose = await own.client.createMatch({
    preset: 'kayles',
    players: [{ name: 'A' }, { name: 'B' }],
  });
  await own.restart(() => {
    const file = readFileSync(own.database, 'latin1');
    expect(file).toContain('Xavier');
    for (const secret of ['Zeb', 'zeb', 'olanda', '"1234"', teacherToken, ...tokens]) {
      expect(file.includes(secret), secret).toBe(false);
    }
  }, options);
  await expect
    .poll(async () => (await own.request('GET', `/matches/${loose.id}`)).status)
    .toBe(404);
  const { pairings } = await group.must('GET', `/tournaments/${event}`, teacherToken);
  await group.must('GET', `/matches/${pairings[0].matches[0]}`, teacherToken);
  await group.must('GET', `/classes/${group.id}/members/m3/hand-ins/t1/1`, teacherToken);
  expect((await group.ask('POST', '/classes', undefined, { name: 'X' })).status).toBe(401);
  await group.must('POST', '/classes', host, { name: 'X' });
});

it('makes up for a crash after a correction, and in the middle of an erasure', async () => {
  const [group, tokens] = await present(['Ada', 'Zebedee', 'Kim']);
  const event = await group.startEvent({ preset: 'kayles', members: ['m1', 'm2'] });
  await group.playOut(tokens);
  const abandoned = { id: newId(), at: 0, name: 'Old', teacherHash: '', settings: {}, members: [] };
  const crash = async (store) => {
    const at = Date.now();
    const append = (ledger, id, ...entries) =>
      ledger.update(id, () => ({ ok: true, value: { entries } }));
    const classes = classLedger(store);
    await append(
      classes,
      group.id,
      { type: 'ruling', at, event },
      { type: 'erase', at, member: 'm2' },
    );
    const tournaments = tournamentLedger(store);
    const winner = (await tournaments.read(event)).value.pairings[0].slots.indexOf('e2');
    await append(tournaments, event, { type: 'correct', at, pairing: 'p1', winner });
    await classes.create(abandoned, []);
  };
  await server.restart(() => withStore(server.database, crash), { abandonDays: 1 });
  await expect.poll(() => group.text(`/tournaments/${event}`)).not.toContain('Zebedee');
  expect((await group.view()).season.points).toEqual([1, null]);
  await expect
    .poll(async () => (await group.ask('GET', `/classes/${abandoned.id}`)).status)
    .toBe(404);
});
