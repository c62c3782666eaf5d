import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { replaceHostToken } from '../../src/server/host/key.ts';
import { openStore } from '../../src/server/store/open.ts';
import { advanceTo, now } from '../../src/server/time.ts';
import { openLive } from '../support/live.ts';
import { hasPostgres, query, sharedPostgres } from '../support/postgres.ts';
import { CLI } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';
import { startTestServer } from '../support/server.ts';
import { newTournament, refusalOf, startedTournament } from '../support/tournaments.ts';

async function startHosted(options = {}) {
  const server = await startTestServer(options);
  onTestFinished(server.close);
  const store = await openStore(server.database, 'visitor');
  const token = await replaceHostToken(store).finally(() => store.close());
  const asHost = (method, path, body) => server.request(method, `/host${path}`, { token, body });
  const list = async (path) => (await asHost('GET', path)).body.items;
  return { ...server, token, asHost, list };
}

const matchOf = (client, ...names) =>
  client.createMatch({
    preset: 'kayles',
    first: 0,
    players: names.map((name) => (name ? { name } : { invite: true })),
  });
const playIn = ({ url }, room) => fetch(`${url}/rooms/${room}/tournament/3`, { method: 'POST' });
const named = (...names) => names.map((name) => ({ name }));
const namesIn = ({ players, entrants }) => (players ?? entrants).map(({ name }) => name);

async function watching(url, ...watched) {
  const live = await openLive(url);
  onTestFinished(() => live.socket.close());
  live.watch(...watched);
  await expect.poll(live.latest).toBeDefined();
  return live;
}

describe.each(['SQLite', ...(hasPostgres ? ['PostgreSQL'] : [])])('on %s, the host', (engine) => {
  /** With PostgreSQL, players are on another server than the host. */
  async function start(options = {}) {
    if (engine === 'SQLite') {
      const host = await startHosted(options);
      const stored = async () =>
        ['', '-wal'].map((end) => readFileSync(host.database + end, 'utf8')).join();
      return { host, other: host, stored };
    }
    const database = await sharedPostgres().newDatabase();
    const host = await startHosted({ database, ...options });
    const other = await startTestServer({ database });
    onTestFinished(other.close);
    const tables = ['logs', 'entries', 'names', 'tokens'];
    const stored = async () =>
      JSON.stringify(await Promise.all(tables.map((table) => query(database, `table ${table}`))));
    return { host, other, stored };
  }

  test('lists and searches in pages', async () => {
    const { host, other } = await start();
    const first = await matchOf(other.client, 'Kim', null);
    await other.client.join(first.id, { invite: first.seats[1].invite, name: 'Вера Noé' });
    await Promise.all(Array.from({ length: 50 }, () => matchOf(other.client, 'Lee', '100%')));
    const cup = await newTournament(other.client, { entrants: named('Kim', 'Ann') });
    await cup.desk.add({ name: 'Latecomer' });
    await playIn(other, 'team-1');

    const { body: page } = await host.asHost('GET', '/matches');
    expect(page.items).toHaveLength(50);
    expect((await host.asHost('GET', `/matches?after=${page.next}`)).body).toMatchObject({
      items: [
        {
          id: first.id,
          title: 'Kayles · Normal',
          names: ['Guest', 'Kim', 'Вера Noé'],
          endedAt: null,
        },
      ],
      next: null,
    });
    for (const search of ['kim', 'ВЕРА', ' noe', `${host.url}/m/${first.id}#token=x`]) {
      const found = await host.list(`/matches?search=${encodeURIComponent(search)}`);
      expect(found.map(({ id }) => id)).toEqual([first.id]);
    }
    for (const search of ['k%25m', 'k_m', '%00', 'ann'])
      expect(await host.list(`/matches?search=${search}`)).toEqual([]);
    expect(await host.list('/tournaments?search=late')).toMatchObject([
      { id: cup.id, title: 'Cup', names: ['Latecomer', 'Ann', 'Cup', 'Kim'] },
    ]);
    await playIn(other, 'team-10');
    expect(await host.list('/rooms?search=team')).toHaveLength(2);
    for (const end of ['', '/', '/battleship?x=1']) {
      const link = encodeURIComponent(`${host.url}/rooms/team-1${end}`);
      expect(await host.list(`/rooms?search=${link}`)).toMatchObject([{ name: 'team-1' }]);
    }
  });

  test('blanks a name wherever it is stored, cached or shown, and play goes on', async () => {
    const { host, other, stored } = await start();
    const entrants = named('Zebedee', 'zebedee', 'Ann', 'Lee');
    const cup = await startedTournament(other.client, { entrants, order: 'listed' });
    const friendly = await matchOf(other.client, 'Zebedee', 'Ann');
    const page = await watching(other.url, cup.matches[0]);
    const projector = await watching(other.url, cup.id, undefined, 'tournament');

    const { body } = await host.asHost('POST', '/blank', {
      name: 'zebedee (2)',
      id: cup.matches[0],
    });
    expect(body).toEqual({ blanked: 2 });
    await expect.poll(() => namesIn(page.latest())).toEqual(['Removed', 'Removed']);
    await expect
      .poll(() => namesIn(projector.latest()))
      .toEqual(['Removed', 'Removed', 'Ann', 'Lee']);
    expect(namesIn(await other.client.match(friendly.id))).toEqual(['Zebedee', 'Ann']);

    await host.asHost('POST', '/blank', { name: 'Zebedee' });
    const player = other.client.as(friendly.seats[0].token);
    expect(namesIn(await player.move({ id: friendly.id, revision: 0 }, { knock: [0] }))).toEqual([
      'Removed',
      'Ann',
    ]);
    for (const { id: pairing, entrants } of (await cup.view()).pairings)
      await cup.desk.award(pairing, entrants[0]);
    expect(await stored()).toContain('Ann');
    expect(await stored()).not.toMatch(/zebedee/i);
  });

  test('deletes a match or a room, and an organiser their tournament; open pages are told', async () => {
    const { host, other, stored } = await start();
    const cup = await startedTournament(other.client, { entrants: named('Zebedee', 'Ann') });
    const friendly = await matchOf(other.client, 'Zebedee', 'Ann');
    const kept = await matchOf(other.client, 'Kim', 'Lee');
    await playIn(other, 'team-1');
    const pages = [
      await watching(other.url, friendly.id),
      await watching(other.url, cup.matches[0]),
      await watching(other.url, cup.id, undefined, 'tournament'),
    ];
    const poll = refusalOf(other.client.match(friendly.id, { after: 0, wait: 60 }));

    expect((await host.asHost('DELETE', `/matches/${cup.matches[0]}`)).status).toBe(409);
    expect((await host.asHost('DELETE', `/matches/${cup.id}`)).status).toBe(404);
    expect(await refusalOf(cup.players[0].desk(cup.id).delete())).toBe('403 wrong-token');
    await host.client.as(cup.organiserToken).desk(cup.id).delete();
    for (const path of [`/matches/${friendly.id}`, '/rooms/team-1']) {
      expect((await host.asHost('DELETE', path)).status).toBe(200);
    }

    for (const { messages } of pages) {
      await expect.poll(() => messages.at(-1).problem?.detail).toMatch(/has been deleted/);
    }
    expect(await poll).toBe('404 match-not-found');
    const move = other.client
      .as(friendly.seats[0].token)
      .move({ id: friendly.id, revision: 0 }, { knock: [0] });
    expect(await refusalOf(move)).toBe('404 match-not-found');
    expect(await host.list('/matches')).toMatchObject([{ id: kept.id }]);
    expect((await host.list('/rooms')).flatMap(({ games }) => games)).toEqual([]);
    expect(await stored()).not.toMatch(new RegExp(`Zebedee|${cup.id}|${friendly.id}`));
  });

  test('deletes what was abandoned, and keeps what is finished or in use', async () => {
    const { host } = await start();
    const { client } = host;
    const [left, used, finished] = await Promise.all(
      [0, 1, 2].map(() => matchOf(client, 'A', 'B')),
    );
    await client.as(finished.seats[0].token).resign(finished.id);
    await newTournament(client, { entrants: named('A', 'B') });
    const cup = await startedTournament(client, { entrants: named('A', 'B'), preset: 'kayles' });
    await playIn(host, 'left');

    await host.restart(() => advanceTo(now() + 10 * 24 * 60 * 60 * 1000));
    await client.as(used.seats[0].token).move({ id: used.id, revision: 0 }, { knock: [0] });
    await playIn(host, 'used');
    const turns = await Promise.all(cup.players.map((player) => player.turns()));
    const mover = turns.findIndex((each) => each.turns.length > 0);
    await cup.players[mover].move(turns[mover].turns[0], { knock: [0] });
    await host.restart(undefined, { abandonDays: 7 });

    await expect
      .poll(async () => (await host.list('/rooms')).map(({ name }) => name))
      .toEqual(['used']);
    expect(await host.list('/tournaments')).toMatchObject([{ id: cup.id }]);
    const matches = (await host.list('/matches')).map(({ id }) => id);
    expect(matches.sort()).toEqual([used.id, finished.id, cup.matches[0]].sort());
    expect(matches).not.toContain(left.id);
  });
});

test("the host's routes refuse everyone else, and a replaced link", async () => {
  const server = await startHosted();
  const { organiserToken } = await newTournament(server.client, { entrants: named('A', 'B') });
  const link = execFileSync(process.execPath, [CLI, 'host', '--database', server.database], {
    stdio: 'pipe',
  });
  const token = /^http:\/\/127\.0\.0\.1:3000\/host#token=(\w+)\n$/.exec(String(link))[1];
  expect((await server.request('GET', '/host/rooms', { token })).status).toBe(200);
  const { paths } = (await server.request('GET', '/openapi.json')).body;
  const routes = Object.entries(paths).filter(([path]) => path.includes('/host/'));
  expect(routes).toHaveLength(10);
  for (const [path, methods] of routes) {
    const statusWith = async (token) =>
      (
        await server.request(Object.keys(methods)[0].toUpperCase(), path.slice('/api/v1'.length), {
          token,
        })
      ).status;
    expect(await Promise.all([undefined, organiserToken, server.token].map(statusWith))).toEqual([
      401, 403, 403,
    ]);
  }
});

test("a ship's name is found and blanked, in a tournament and its matches too", async () => {
  const { client, asHost, list, database } = await startHosted();
  const fleet = [
    { name: 'HMS Zebedee', size: 3 },
    { name: 'Cruiser', size: 2 },
  ];
  const cup = await startedTournament(client, {
    preset: 'classic',
    rules: { fleet },
    entrants: named('A', 'B'),
  });
  expect(await list('/tournaments?search=zebedee')).toMatchObject([{ id: cup.id }]);
  expect(await list('/matches?search=zebedee')).toMatchObject([
    { names: ['HMS Zebedee', 'A', 'B'] },
  ]);
  expect((await asHost('POST', '/blank', { name: 'hms zebedee' })).body).toEqual({ blanked: 2 });
  expect((await client.match(cup.matches[0])).rules.fleet).toEqual([
    { name: '3-ship', size: 3 },
    fleet[1],
  ]);
  expect(readFileSync(database, 'latin1')).not.toMatch(/zebedee/i);
});

test('names that differ in a number are not namesakes', async () => {
  const { client, asHost } = await startHosted();
  const entrants = named('Team (1)', 'Team (2)', 'Team', 'Ann');
  const cup = await startedTournament(client, { entrants, order: 'listed' });
  await asHost('POST', '/blank', { name: 'Team' });
  await asHost('POST', '/blank', { name: 'Team (1)', id: cup.id });
  expect(namesIn(await client.match(cup.matches[0]))).toEqual(['Removed', 'Team (2)']);
  expect(namesIn(await cup.view())).toEqual(['Removed', 'Team (2)', 'Removed', 'Ann']);
});

test('a name that a reader keeps on disk is told of, and goes when the reader does', async () => {
  const { client, asHost, database } = await startHosted();
  const stored = () => ['', '-wal'].map((end) => readFileSync(database + end, 'latin1')).join();
  await matchOf(client, 'Zebedee', 'Ann');
  const reader = new DatabaseSync(database);
  reader.exec('begin; select * from logs');
  expect((await asHost('POST', '/blank', { name: 'Zebedee' })).body).toEqual({
    blanked: 1,
    lingers: true,
  });
  expect(stored()).toContain('Zebedee');
  reader.exec('commit');
  await expect.poll(() => /zebedee/i.test(stored())).toBe(false);
  reader.close();
});

test('the host can keep tournaments to themselves, and turn the exercises off', async () => {
  const { client, token, url } = await startHosted({ tournaments: 'host', exercises: false });
  const create = (creator) => refusalOf(newTournament(creator, { entrants: named('A', 'B') }));
  expect(await Promise.all([client, client.as('x'), client.as(token)].map(create))).toEqual([
    '401 token-required',
    '403 wrong-token',
    'granted',
  ]);
  for (const [method, path] of [
    ['GET', '/game/3'],
    ['POST', '/battleship'],
    ['POST', '/rooms/a/create-game'],
  ]) {
    const answer = await fetch(url + path, { method });
    expect([answer.status, await answer.text()]).toEqual([
      404,
      expect.stringContaining('turned the exercises off'),
    ]);
  }
});

test('the names that release 1.0.0 stored can be searched', async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const database = join(folder.path, 'regatta.db');
  copyFileSync('test/fixtures/release-1.0.0.sqlite', database);
  const { list, client } = await startHosted({ database });
  const matches = await list('/matches');
  expect(matches.length).toBeGreaterThan(5);
  for (const { id } of matches) {
    for (const name of namesIn(await client.match(id))) {
      const found = await list(`/matches?search=${encodeURIComponent(name)}`);
      expect(
        found.map((each) => each.id),
        name,
      ).toContain(id);
    }
  }
});
