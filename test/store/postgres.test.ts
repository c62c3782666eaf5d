// The ways in which people set PostgreSQL up.
import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openStore } from '../../src/server/store/open.ts';
import { hasPgBouncer, startPgBouncer } from '../support/pgbouncer.ts';
import { hasPostgres, query, startPostgres } from '../support/postgres.ts';

const SCHEDULE = { dueAt: null, endedAt: null };
const ROOM = { room: 'a', dialect: 'b' };

/** Writes through one store, and hears and reads through another. */
async function expectToWork(url, text = 'Ada') {
  const [writer, reader] = [await openStore(url, 'server'), await openStore(url, 'server')];
  const heard = new Promise((resolve) => reader.onChange((ids) => ids.length > 0 && resolve(ids)));
  await writer.commit({ open: [{ kind: 'match', id: 'a', setup: text, schedule: SCHEDULE }] });
  await writer.commit({ append: { id: 'a', after: 0, entries: [text] } });
  await writer.writeRoom(ROOM, { revision: 1, document: text });
  expect(await heard).toEqual(['a']);
  expect(await reader.readLog({ kind: 'match', id: 'a' })).toEqual({
    setup: text,
    entries: [text],
  });
  expect((await reader.readRoom(ROOM)).document).toBe(text);
  await Promise.all([writer.close(), reader.close()]);
}

describe.runIf(hasPostgres)('PostgreSQL', () => {
  let postgres = null;
  let administrator = '';
  beforeAll(async () => {
    postgres = await startPostgres();
    administrator = await postgres.newDatabase();
    await query(administrator, 'create role plain login');
  });
  afterAll(() => postgres.close());

  const asPlainRole = async (settings) =>
    (await postgres.newDatabase(settings)).replace('regatta@', 'plain@');

  it('serves a role with no special rights that owns its database', async () => {
    await expectToWork(await asPlainRole('owner plain'));
  });

  it('tells a role that cannot create tables to become the owner', async () => {
    const url = await asPlainRole();
    await query(url.replace('plain@', 'regatta@'), 'revoke create on schema public from public');
    await expect(openStore(url, 'server')).rejects.toThrow('make that user its owner');
  });

  it.runIf(hasPgBouncer)('works behind PgBouncer in session mode', async () => {
    const pooler = await startPgBouncer(await asPlainRole('owner plain'), 'session');
    onTestFinished(pooler.close);
    await expectToWork(pooler.url);
  });

  it.runIf(hasPgBouncer)('refuses PgBouncer in transaction mode, which loses news', async () => {
    const pooler = await startPgBouncer(await postgres.newDatabase(), 'transaction');
    onTestFinished(pooler.close);
    await expect(openStore(pooler.url, 'server')).rejects.toThrow('pooler in session mode');
  });

  it('keeps any name in a LATIN1 database', async () => {
    const url = await postgres.newDatabase("encoding 'LATIN1' template template0");
    await expectToWork(url, 'Zoë Жанна 李 🚢');
  });

  it.each([
    (name, port, folder) => `postgres://regatta@/${name}?host=${folder}&port=${port}`,
    (name, port, folder) => `postgresql:///${name}?host=${folder}&port=${port}&user=regatta`,
    (name, port, folder) => `postgres://regatta@${encodeURIComponent(folder)}:${port}/${name}`,
  ])('connects by a socket (%#)', async (urlOf) => {
    const { pathname, port } = new URL(await postgres.newDatabase());
    await expectToWork(urlOf(pathname.slice(1), port, postgres.sockets));
  });

  it("gives sslmode PostgreSQL's own meaning", async () => {
    const [key, certificate] = ['server.key', 'server.crt'].map((name) =>
      join(postgres.data, name),
    );
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    const { uid, gid } = statSync(postgres.data);
    chownSync(key, uid, gid);
    chmodSync(key, 0o600);
    await query(administrator, 'alter system set ssl = on');
    await query(administrator, 'select pg_reload_conf()');
    await expect.poll(() => query(administrator, 'show ssl')).toEqual([{ ssl: 'on' }]);

    const secure = async (mode) =>
      `${(await postgres.newDatabase()).replace('127.0.0.1', 'localhost')}?sslmode=${mode}`;
    await expectToWork(await secure('require'));
    await expect(openStore(await secure('verify-full'), 'server')).rejects.toThrow('sslrootcert');
    await expectToWork(await secure(`verify-full&sslrootcert=${certificate}`));
  });
});
