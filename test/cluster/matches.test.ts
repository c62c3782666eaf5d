import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startPair } from '../support/cluster.ts';
import { openLive } from '../support/live.ts';
import { newMatch } from '../support/matches.ts';
import { hasPostgres, query, startPostgres } from '../support/postgres.ts';
import { startServerProcess } from '../support/process.ts';
import { Rally } from '../support/rally.ts';
import { request } from '../support/server.ts';

describe.runIf(hasPostgres)('two servers on one PostgreSQL', () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.close());

  it('never serve or accept a stale move, and wake each other', async () => {
    const { clients, servers } = await startPair(postgres);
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
    const { servers } = await startPair(postgres);
    const send = (node, method, body) =>
      fetch(`${servers[node].url}/rooms/shared/battleship`, { method, body: JSON.stringify(body) });
    await send(0, 'POST', { ships: [{ x: 0, y: 0, size: 10, direction: 'H' }] });
    const shots = Array.from({ length: 10 }, async (_, x) =>
      (await send(x % 2, 'PUT', { x, y: 0 })).json(),
    );
    const results = (await Promise.all(shots)).map(({ result }) => result);
    expect(results.sort()).toEqual([...Array(9).fill('HIT'), 'SINK']);
  });

  it("finish each other's computer turns and timeouts, once, and keep clocks over a restart", async () => {
    const { clients, servers, database } = await startPair(postgres);
    const slow = await newMatch(clients[0], { preset: 'kayles', secondsPerMove: 600 });
    const quick = await newMatch(clients[0], { preset: 'kayles', secondsPerMove: 2 });
    const robots = await newMatch(clients[0], {
      players: [{ computer: 'easy' }, { computer: 'easy' }],
    });
    await servers[0].stop('SIGKILL');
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
    const { clients, servers, database } = await startPair(postgres);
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
    const { clients, servers } = await startPair(postgres);
    const health = () =>
      Promise.all(servers.map(async ({ url }) => (await request(url, 'GET', '/health')).status));
    const rally = await Rally.open(clients[0], 10);
    const playing = rally.playUntilFailure(clients);
    await rally.waitForMoves(100);
    await postgres.stop();
    await playing;
    expect(await health()).toEqual([503, 503]);
    await expect(newMatch(clients[0])).rejects.toMatchObject({ status: 503 });
    expect((await fetch(`${servers[0].url}/get-game`)).status).toBe(503);
    await postgres.start();
    await expect.poll(health).toEqual([200, 200]);
    for (const client of clients) await rally.expectNothingLost(client);
  });

  it('refuse a wrong URL or a newer schema in one sentence, without the password', async () => {
    const database = (await postgres.newDatabase()).replace('regatta@', 'regatta:secret@');
    const failure = (database) => startServerProcess({ database }).catch(({ message }) => message);
    expect(await failure(`${database}x`)).toMatch(
      /^Cannot use the database postgres:\/\/127\S+: database "\w+" does not exist\.\n$/,
    );
    await query(
      database,
      'create table migrations (version integer); insert into migrations values (99)',
    );
    expect(await failure(database)).toMatch(
      /^Cannot use the database postgres:\/\/127\S+: .*newer Regatta.*\n$/,
    );
  });
});
