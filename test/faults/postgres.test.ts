// Most of these wait for a timeout, so they wait together, each with a database of its own.
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openStore } from '../../src/server/store/open.ts';
import { PostgresPool } from '../../src/server/store/postgres-pool.ts';
import { newMatch } from '../support/matches.ts';
import { hasPostgres, query, sharedPostgres } from '../support/postgres.ts';
import { startRelay } from '../support/relay.ts';
import { startTestServer } from '../support/server.ts';

const UNAVAILABLE = { name: 'StoreUnavailable' };
const log = (id) => ({ kind: 'match', id, setup: {}, schedule: { dueAt: null, endedAt: null } });
const append = (id, after) => ({ append: { id, after, entries: ['entry'] } });

describe.runIf(hasPostgres).concurrent('on PostgreSQL', () => {
  let postgres = null;
  const closing = [];
  const kept = (opened) => {
    closing.unshift(() => (opened.close ?? opened.end).call(opened));
    return opened;
  };
  beforeAll(() => {
    postgres = sharedPostgres();
  });
  afterAll(async () => {
    for (const close of closing) await close();
  });

  async function storeBehindRelay() {
    const database = await postgres.newDatabase();
    const relay = kept(await startRelay(database));
    const store = kept(await openStore(relay.url, 'server'));
    await store.commit({ open: [log('a')] });
    await Promise.all(Array.from({ length: 16 }, () => store.readBeats()));
    return { database, relay, store };
  }

  /** Takes the first revision of some logs and does not commit, as a hung writer would. */
  async function lockLogs(database, ids) {
    const client = kept(new pg.Client(database));
    await client.connect();
    await client.query('begin');
    await client.query("insert into entries select unnest($1::text[]), 1, '{}'", [ids]);
    return () => client.query('rollback');
  }

  const slowCommits = (database, seconds) =>
    query(
      database,
      `create function stall() returns trigger language plpgsql
       as 'begin perform pg_sleep(${seconds}); return new; end';
       create constraint trigger stall after insert on entries initially deferred
       for each row execute function stall()`,
    );

  it('the next player is not charged for a slow commit', async () => {
    const server = kept(await startTestServer({ database: await postgres.newDatabase() }));
    const { id, move } = await newMatch(server.client, { preset: 'kayles', secondsPerMove: 600 });
    await slowCommits(server.database, 2);
    const began = performance.now();
    await move(0, { knock: [0] });
    const charged = 600_000 - (await server.client.match(id)).clock.remainingMs;
    expect(charged).toBeLessThan(performance.now() - began - 1900);
  });

  it('what is answered after a hang is committed', async () => {
    const { database, relay, store } = await storeBehindRelay();
    const release = relay.hold();
    const underWay = [store.deleteEnded(0), store.commit(append('a', 0))];
    await Promise.all(underWay.map((write) => expect(write).rejects.toMatchObject(UNAVAILABLE)));
    release();
    for (let revision = 1; revision <= 8; revision++) {
      await store.writeRoom({ room: 'a', dialect: 'b' }, { revision, document: {} });
      expect(await query(database, 'select revision from rooms')).toEqual([{ revision }]);
    }
  });

  it('a connection that comes back inside a transaction is not lent again', async () => {
    const pool = kept(new PostgresPool({ connectionString: await postgres.newDatabase() }));
    const pidOf = async (lender) => (await lender.query({ text: 'select pg_backend_pid()' })).rows;
    const connection = await pool.connect();
    const first = await pidOf(connection);
    await connection.query({ text: 'begin' });
    connection.release();
    expect(await pidOf(pool)).not.toEqual(first);
  });

  it('one silent connection is enough to give up the others', async () => {
    const { relay, store } = await storeBehindRelay();
    relay.silence();
    await expect(store.commit(append('a', 0))).rejects.toMatchObject(UNAVAILABLE);
    expect(await store.commit(append('a', 0))).toBe(true);
  });

  it('a write that is committed after it was given up becomes news', async ({ expect }) => {
    const { database, store } = await storeBehindRelay();
    await slowCommits(database, 6);
    let seen = [];
    store.onChange(() => {
      void store.entriesAfter('a', 0).then(
        (entries) => {
          seen = entries;
        },
        () => {},
      );
    });
    await expect(store.commit(append('a', 0))).rejects.toMatchObject(UNAVAILABLE);
    await expect.poll(() => seen).toEqual(['entry']);
  });

  it('a held lock stops only the changes that meet it, and they go ahead after it', async () => {
    const database = await postgres.newDatabase();
    const store = kept(await openStore(database, 'server'));
    const ids = [...'abcdefgh'];
    await store.commit({ open: ids.map(log) });
    const unlock = await lockLogs(database, ['c']);
    const outcomes = await Promise.allSettled(ids.map((id) => store.commit(append(id, 0))));
    expect(ids.filter((_, index) => !outcomes[index].value)).toEqual(['c']);
    await store.checkCommits();

    const waiting = store.commit(append('c', 0));
    await store.commit(append('a', 1));
    await unlock();
    expect(await waiting).toBe(true);
  });

  it("a lock on one match stops that match's clock, and no other", async () => {
    const server = kept(await startTestServer({ database: await postgres.newDatabase() }));
    const timed = (secondsPerMove) => newMatch(server.client, { preset: 'kayles', secondsPerMove });
    const locked = await timed(600);
    const unlock = await lockLogs(server.database, [locked.id]);
    const before = (await server.client.match(locked.id)).clock.remainingMs;
    const refused = expect(locked.move(0, { knock: [0] })).rejects.toMatchObject({ status: 503 });
    const idle = await timed(0.5);
    const { status } = await server.client.match(idle.id, { after: 0, wait: 60 });
    expect(status.reason).toBe('timeout');
    await refused;
    const { clock } = await server.client.match(locked.id);
    expect(before - clock.remainingMs).toBeLessThan(2000);
    await unlock();
  });

  it.for([
    [
      'read-only',
      'alter database NAME set default_transaction_read_only = on',
      'alter database NAME reset all',
    ],
    ['missing a table', 'alter table tokens rename to away', 'alter table away rename to tokens'],
  ])('health fails while the database is %s', async ([, harm, mend], { expect }) => {
    const database = await postgres.newDatabase();
    const server = kept(await startTestServer({ database, logLevel: 'silent' }));
    const health = async () => (await server.request('GET', '/health')).status;
    const run = (statement) =>
      query(
        `${database}?options=-c default_transaction_read_only=off`,
        `${statement.replace('NAME', new URL(database).pathname.slice(1))}; commit;
         select pg_terminate_backend(pid, 5000) from pg_stat_activity
         where datname = current_database() and application_name = 'regatta'`,
      );
    await run(harm);
    await expect
      .poll(() => server.request('GET', `/matches/${'0'.repeat(33)}`))
      .toMatchObject({ status: 404 });
    expect(await health()).toBe(503);
    await run(mend);
    await expect.poll(health).toBe(200);
  });
});
