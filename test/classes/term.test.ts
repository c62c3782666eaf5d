import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { seasonTable } from '../../src/classes/view.ts';
import { newClass } from '../support/classes.ts';
import { openLive } from '../support/live.ts';
import { hasPostgres, sharedPostgres } from '../support/postgres.ts';
import { startTestServer } from '../support/server.ts';

const from = (address) => ({ 'x-forwarded-for': address });
const tableOf = (view) => seasonTable(view).map(({ label, points }) => `${label} ${points}`);

describe.each(['SQLite', ...(hasPostgres ? ['two servers on PostgreSQL'] : [])])('%s', (kind) => {
  let servers = [];
  let urls = [];
  beforeAll(async () => {
    const options = { trustProxy: '127.0.0.1' };
    if (kind === 'SQLite') servers = [await startTestServer(options)];
    else {
      const database = await sharedPostgres().newDatabase();
      servers = await Promise.all([0, 1].map(() => startTestServer({ ...options, database })));
    }
    urls = servers.map(({ url }) => url);
  });
  afterAll(() => Promise.all(servers.map((server) => server.close())));

  it('lasts three weeks, with an absence, a forgotten PIN, namesakes and a restart', async () => {
    const group = await newClass(urls, ['Ada', 'Kim', 'Kim', '=Bo']);
    expect(group.members.map(({ label }) => label)).toEqual(['Ada', 'Kim', 'Kim (2)', '=Bo']);
    expect(group.code).toMatch(/^[^01OIL]{6}$/);
    const signIn = (...ids) => Promise.all(ids.map((id) => group.signIn(id)));

    const [ada, kim, kim2, bo] = await signIn('m1', 'm2', 'm3', 'm4');
    const page = await openLive(urls.at(-1));
    page.watch(group.id, ada, 'class');
    await expect.poll(page.latest).toMatchObject({ you: { member: 'm1', match: null } });
    const first = await group.startEvent({ name: 'One', preset: 'kayles', format: 'round-robin' });
    await expect.poll(() => page.latest().you.match).toBeTruthy();
    await group.playOut([ada, kim, kim2, bo]);
    expect(tableOf(await group.view())).toEqual(['Ada 10', 'Kim 7', 'Kim (2) 4', '=Bo 1']);
    await expect.poll(page.latest).toEqual(await group.view(ada));

    const lastWeeks = group.code;
    await group.nextLesson();
    await expect.poll(() => page.messages.at(-1).problem?.code).toBe('signed-out');
    expect((await group.ask('GET', `/classes/${group.id}`, ada)).status).toBe(401);
    expect((await group.attempt('m1', '1234', { code: lastWeeks })).body.code).toBe('wrong-code');
    expect((await group.attempt('m2', '9999')).body.values).toEqual({ triesLeft: 4 });
    await group.teach('POST', '/members/m2/reset-pin');
    const typed = ` ${group.code.slice(0, 3)}-${group.code.slice(3)}`.toLowerCase();
    const second = [
      await group.signIn('m2', '9999', { code: typed }),
      ...(await signIn('m3', 'm4')),
    ];
    const again = await group.startEvent();
    expect(await group.must('GET', `/tournaments/${again}`, second[0])).toMatchObject({
      game: 'kayles',
      format: 'round-robin',
      class: group.id,
      entrants: { length: 3 },
      you: { role: 'entrant' },
    });
    await servers[0].restart();
    await group.playOut(second);

    await group.nextLesson();
    const third = await signIn('m1', 'm4');
    await group.startEvent({ name: 'Three' });
    await group.playOut(third);
    // Ada's missed week is the one that does not count.
    expect(tableOf(await group.view())).toEqual(['Ada 20', 'Kim 17', 'Kim (2) 9', '=Bo 2']);
    const csv = await group.text(`/classes/${group.id}/gradebook.csv`);
    expect(csv.trim().split('\r\n').slice(1)).toEqual([
      'Ada,10,absent,10,2,20',
      'Kim,7,10,absent,2,17',
      'Kim (2),4,5,absent,2,9',
      `"'=Bo",1,1,1,3,2`,
    ]);
    const { games } = await group.must('GET', `/classes/${group.id}/members/m1/games`, third[0]);
    expect(games.map(({ result }) => result)).toEqual(['won', 'won', 'won', 'won']);
    expect((await group.must('GET', `/matches/${games[3].id}`, third[0])).you).toBe(games[3].seat);
    expect(await group.teach('GET', '/members/m1/export')).toMatchObject({
      lessons: { length: 2 },
      games: { length: 4 },
    });

    const { pairings } = await group.must('GET', `/tournaments/${first}`, group.teacherToken);
    const top = pairings.find(({ entrants }) => entrants.toSorted().join() === 'e1,e2');
    const correction = { pairing: top.id, winner: 'e2' };
    await group.must('POST', `/tournaments/${first}/correct`, group.teacherToken, correction);
    expect(tableOf(await group.view()).slice(0, 2)).toEqual(['Kim 20', 'Ada 17']);

    await group.teach('POST', '/settings', { hideLowerHalf: true });
    expect(await group.view(third[1])).toMatchObject({
      season: { points: [17, 20, null, null] },
      you: { points: 2 },
    });
    const without = await group.teach('POST', `/events/${first}`, { counts: false });
    expect(without.season).toMatchObject({ events: 2, best: 1, points: [10, 10, 5, 1] });
    await group.must('DELETE', `/tournaments/${again}`, group.teacherToken);
    expect((await group.view()).events).toHaveLength(2);
    await group.teach('POST', '/seasons');
    expect((await group.teach('POST', '/seasons')).season).toMatchObject({ number: 2, events: 0 });
    expect((await group.teach('GET', '/gradebook?season=1')).events).toHaveLength(2);
  });

  it('ends a token in a running game, on its socket and in a request that waits', async () => {
    const group = await newClass(urls, ['Ada', 'Kim', 'Bo']);
    const tokens = [
      await group.signIn('m1'),
      await group.signIn('m2', '1234', { ownDevice: true }),
    ];
    const event = await group.startEvent({ preset: 'kayles' });
    const { match } = (await group.view(tokens[0])).you;
    const { revision } = await group.must('GET', `/matches/${match}`, tokens[0]);
    const live = await openLive(urls.at(-1));
    live.watch(match, tokens[0]);
    await expect.poll(live.latest).toBeTruthy();
    const waiting = group.ask('GET', `/matches/${match}?after=${revision + 1}&wait=20`, tokens[0]);

    await group.must('POST', '/sign-out', tokens[0]);
    await group.must('POST', '/sign-out', tokens[0]);
    await expect.poll(() => live.messages.at(-1).problem?.code).toBe('signed-out');
    for (const [method, path] of [
      ['POST', `/matches/${match}/resign`],
      ['GET', `/tournaments/${event}`],
      ['GET', '/turns'],
    ]) {
      expect((await group.ask(method, path, tokens[0])).body.code).toBe('signed-out');
    }

    const elsewhere = await group.signIn('m1');
    const both = [elsewhere, tokens[1]];
    const owed = await Promise.all(both.map((token) => group.must('GET', '/turns', token)));
    const mover = both[owed.findIndex(({ turns }) => turns.length > 0)];
    await group.must('POST', `/matches/${match}/moves`, mover, { move: { knock: [0] } });

    // The lesson's time runs out.
    live.watch(match, elsewhere);
    await expect.poll(() => live.messages.at(-1).type).toBe('state');
    await group.ask('POST', `/classes/${group.id}/lesson`, group.teacherToken, { minutes: 0.001 });
    await expect.poll(() => live.messages.at(-1).problem?.code).toBe('signed-out');
    expect((await waiting).body.code).toBe('signed-out');
    expect(await group.view(tokens[1])).toMatchObject({
      lesson: null,
      current: { state: 'paused' },
    });
    await group.teach('POST', '/lesson');
    const arrived = await group.must('POST', `/classes/${group.id}/arrive`, tokens[1]);
    expect(arrived.members.map(({ present }) => present)).toEqual([undefined, true, undefined]);
    await group.teach('POST', '/members/m2/sign-out');
    expect((await group.ask('GET', `/classes/${group.id}`, tokens[1])).status).toBe(401);
  });

  it('stops guessing, and one press of the teacher lets the room in again', async () => {
    const group = await newClass(urls, ['Ada', 'Kim']);
    const other = await newClass(urls, ['Bo']);
    await group.signIn('m1');
    const pins = Array.from({ length: 20 }, (_, pin) => String(5000 + pin));
    const tries = await Promise.all(pins.map((pin) => group.attempt('m1', pin)));
    expect(tries.filter(({ body }) => body.code === 'wrong-pin')).toHaveLength(5);
    expect((await group.attempt('m1')).body.code).toBe('pin-locked');
    // At a computer of her own she still gets in, until fifteen guesses were made in all.
    expect((await group.attempt('m1', '1234', {}, from('192.0.2.1'))).status).toBe(200);
    await Promise.all(
      pins.map((pin, n) => group.attempt('m1', pin, {}, from(`192.0.2.${20 + n}`))),
    );
    expect((await group.attempt('m1', '1234', {}, from('192.0.2.1'))).body.code).toBe('pin-locked');

    const lookUp = async (code, address = '192.0.2.7') =>
      (await group.ask('POST', '/codes/look-up', undefined, { code }, from(address))).status;
    const statuses = await Promise.all(Array.from({ length: 90 }, () => lookUp('000000')));
    expect(statuses.filter((status) => status === 403)).toHaveLength(80);
    expect(await lookUp(group.code)).toBe(429);
    expect((await group.attempt('m2', '1234', {}, from('192.0.2.7'))).status).toBe(429);
    expect(await lookUp(group.code, '192.0.2.8')).toBe(200);
    expect(await group.view()).toMatchObject({
      members: [{ locked: true }, {}],
      you: { keptOut: true },
    });

    expect((await group.teach('POST', '/unlock')).you.keptOut).toBe(false);
    expect(await lookUp('000000')).toBe(429);
    expect((await group.attempt('m1', '1234', {}, from('192.0.2.7'))).status).toBe(200);
    // A guesser gains nothing by unlocking a class of their own.
    expect(await lookUp(other.code)).toBe(429);
  });

  it('gives an invitation and a join link a code', async () => {
    const { must, ask } = await newClass(urls, []);
    const players = [{ name: 'Ada' }, { invite: true }];
    const match = await must('POST', '/matches', undefined, { preset: 'kayles', players });
    const cup = { name: 'Cup', preset: 'kayles', joining: true };
    const event = await must('POST', '/tournaments', undefined, cup);
    for (const link of [
      { kind: 'match', id: match.id, invite: match.seats[1].invite },
      { kind: 'tournament', id: event.id, invite: event.invite },
    ]) {
      const { code } = await must('POST', '/codes', undefined, link);
      expect((await must('POST', '/codes', undefined, link)).code).toBe(code);
      const typed = { code: code.toLowerCase() };
      expect(await must('POST', '/codes/look-up', undefined, typed)).toEqual(link);
      expect((await ask('POST', '/codes', undefined, { ...link, invite: 'ab' })).status).toBe(403);
    }
  });

  it('renames and erases one namesake everywhere, and leaves the other', async () => {
    const group = await newClass(urls, ['Kimberly', 'Kimberly', 'Ada']);
    const tokens = await Promise.all(['m1', 'm2', 'm3'].map((id) => group.signIn(id)));
    const challenge = (token) => group.must('POST', `/classes/${group.id}/challenge`, token);
    await challenge(tokens[0]);
    const { match } = (await challenge(tokens[1])).you;
    await group.must('POST', `/matches/${match}/resign`, tokens[0]);
    const event = await group.startEvent({ preset: 'kayles', format: 'round-robin' });
    await group.playOut(tokens);
    const everything = async () => {
      const { pairings } = await group.must('GET', `/tournaments/${event}`, group.teacherToken);
      const matches = [match, ...pairings.flatMap((pairing) => pairing.matches)];
      const paths = [
        `/classes/${group.id}`,
        `/classes/${group.id}/gradebook.csv`,
        `/tournaments/${event}/results.csv`,
        ...matches.map((id) => `/matches/${id}`),
      ];
      return (await Promise.all(paths.map((path) => group.text(path)))).join();
    };
    const count = (text, part) => text.split(part).length - 1;
    const before = count(await everything(), 'Kimberly (2)');

    await group.teach('POST', '/members/m1/rename', { name: 'Quentin' });
    expect(count(await everything(), '"Quentin"')).toBe(5);
    await group.teach('DELETE', '/members/m1');
    const after = await everything();
    expect(after).not.toContain('Quentin');
    expect(count(after, 'Kimberly (2)')).toBe(before);
    expect(count(after, '"Removed"')).toBe(3);
    expect((await group.ask('GET', `/classes/${group.id}`, tokens[0])).status).toBe(401);

    await group.teach('DELETE', '');
    for (const path of [`/classes/${group.id}`, `/tournaments/${event}`, `/matches/${match}`]) {
      expect((await group.ask('GET', path, group.teacherToken)).status).toBe(404);
    }
  });
});
