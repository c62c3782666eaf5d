import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { openStore } from '../../src/server/store/open.ts';
import { openLive } from '../support/live.ts';
import { newMatch } from '../support/matches.ts';
import { hasPostgres, query, startPostgres } from '../support/postgres.ts';
import { startServerProcess } from '../support/process.ts';
import { Rally } from '../support/rally.ts';
import { request } from '../support/server.ts';
import { tournamentUnderWay } from './tournament.ts';

describe.runIf(hasPostgres)('two servers on one PostgreSQL', () => {
  // Each test leaves the database and both servers running for the next.
  let [postgres, database, servers, clients] = [null, '', [], []];
  beforeAll(async () => {
    postgres = await startPostgres();
    database = await postgres.newDatabase();
    servers = await Promise.all([0, 1].map(() => startServerProcess({ database })));
    clients = servers.map(({ url }) => new Client(url));
  });
  afterAll(async () => {
    for (const each of [...servers, postgres]) await each.close();
  });

  it('never serve or accept a stale move, and wake each other', async () => {
    const { id, seats } = await newMatch(clients[0], { preset: 'kayles', rules: { pins: 40 } });
    const knock = (node, ply, pin) =>
      clients[node].as(seats[ply % 2].token).move({ id, revision: ply }, { knock: [pin] });

    for (let ply = 0; ply < 10; ply++) {
      const rivals = await Promise.allSettled([knock(0, ply, ply), knock(1, ply, 20 + ply)]);
      expect(rivals.map(({ reason }) => reason?.status).sort()).toEqual([409, undefined]);
      const { view } = rivals.find(({ value }) => value).value;
      for (const client of clients) expect((await client.match(id)).view).toEqual(view);
    }

    const live = await openLive(servers[1].url);
    live.watch(id);
    await expect.poll(() => live.latest()?.ply).toBe(10);
    const polls = [
      clients[1].match(id, { after: 10, wait: 60 }),
      clients[1].as(seats[1].token).turns({ wait: 60 }),
    ];
    await knock(0, 10, 39);
    await expect.poll(() => live.latest().ply).toBe(11);
    expect(await Promise.all(polls)).toMatchObject([{ ply: 11 }, { turns: [{ ply: 11 }] }]);
  });

  it('lose no update to a room that both write', async () => {
    const send = (node, method, body) =>
      fetch(`${servers[node].url}/rooms/shared/battleship`, { method, body: JSON.stringify(body) });
    await send(0, 'POST', { ships: [{ x: 0, y: 0, size: 10, direction: 'H' }] });
    const shots = Array.from({ length: 10 }, async (_, x) =>
      (await send(x % 2, 'PUT', { x, y: 0 })).json(),
    );
    const results = (await Promise.all(shots)).map(({ result }) => result);
    expect(results.sort()).toEqual([...Array(9).fill('HIT'), 'SINK']);
  });

  it("finish each other's computer turns, timeouts and tournaments, once, and keep clocks over a restart", async () => {
    const slow = await newMatch(clients[0], { preset: 'kayles', secondsPerMove: 600 });
    const expectSoundEnd = await tournamentUnderWay(clients, database);
    const quick = await newMatch(clients[0], { preset: 'kayles', secondsPerMove: 1 });
    const robots = await newMatch(clients[0], {
      players: [{ computer: 'easy' }, { computer: 'easy' }],
    });
    await servers[0].stop('SIGKILL');
    await expectSoundEnd();
    const reasonOf = async ({ id }) => (await clients[1].match(id)).status.reason;
    await expect.poll(() => reasonOf(robots)).toBe('fleet-sunk');
    await expect.poll(() => reasonOf(quick)).toBe('timeout');

    const before = (await clients[1].match(slow.id)).clock.remainingMs;
    await servers[0].start();
    for (const client of clients) {
      expect((await client.match(slow.id)).clock.remainingMs).toBeLessThan(before);
    }
    const { revision, plies } = await clients[0].match(robots.id);
    expect(revision).toBe(plies);
    expect(
      await query(database, 'select revision from entries where log_id = $1', [quick.id]),
    ).toHaveLength(1);
  });

  it('catch up on what they missed while their connection was lost', async () => {
    const { id } = await newMatch(clients[0], { preset: 'kayles' });
    const live = await openLive(servers[1].url);
    live.watch(id);
    await expect.poll(() => live.latest()?.ply).toBe(0);
    // An entry written with no notice stands for one whose notice was missed.
    const entry = JSON.stringify({ type: 'move', at: Date.now(), seat: 0, move: { knock: [0] } });
    await query(database, 'insert into entries values ($1, 1, $2)', [id, entry]);
    await query(
      database,
      "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'regatta' and datname = current_database()",
    );
    await expect.poll(() => live.latest().ply).toBe(1);
  });

  it('answer 503 while the database is down, lose nothing, and recover by themselves', async () => {
    const health = () =>
      Promise.all(servers.map(async ({ url }) => (await request(url, 'GET', '/health')).status));
    await expect.poll(health).toEqual([200, 200]);
    const rally = await Rally.open(clients[0], 10);
    const playing = rally.playUntilFailure(clients);
    await rally.waitForMoves(50);
    const expectSoundEnd = await tournamentUnderWay(clients, database);
    await postgres.stop();
    await playing;
    expect(await health()).toEqual([503, 503]);
    await expect(newMatch(clients[0])).rejects.toMatchObject({ status: 503 });
    expect((await fetch(`${servers[0].url}/get-game`)).status).toBe(503);
    await postgres.start();
    await expect.poll(health).toEqual([200, 200]);
    for (const client of clients) await rally.expectNothingLost(client);
    await expectSoundEnd();
  });

  it('refuse a wrong URL or a newer schema in one sentence, without the password', async () => {
    const database = (await postgres.newDatabase()).replace('regatta@', 'regatta:secret@');
    const failure = (database) => openStore(database, 'server').catch(({ message }) => message);
    expect(await failure(`${database}x`)).toMatch(
      /^Cannot use the database postgres:\/\/127\S+: database "\w+" does not exist\.$/,
    );
    await query(
      database,
      'create table migrations (version integer); insert into migrations values (99)',
    );
    expect(await failure(database)).toMatch(
      /^Cannot use the database postgres:\/\/127\S+: .*newer Regatta.*$/,
    );
  });
});
