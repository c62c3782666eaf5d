// The ways in which people set PostgreSQL up.
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openStore } from '../../src/server/store/open.ts';
import { hasPgBouncer, startPgBouncer } from '../support/pgbouncer.ts';
import { hasPostgres, query, sharedPostgres } from '../support/postgres.ts';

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
    postgres = sharedPostgres();
    administrator = await postgres.newDatabase();
    await query(administrator, 'create role plain login');
  });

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

    // As if it came from before the migration that reads every name again.
    await query(
      url,
      `update logs set setup = '{"name":"\\u674e"}';
       delete from migrations where version >= 5; drop index logs_classes;
       drop table codes, wrong_codes, hand_ins, kept, journal cascade`,
    );
    const store = await openStore(url, 'server');
    onTestFinished(() => store.close());
    expect(await store.inventory.naming('李')).toEqual(['a']);
  });

  it.each([
    (name, port, folder) => `postgres://regatta@/${name}?host=${folder}&port=${port}`,
    (name, port, folder) => `postgresql:///${name}?host=${folder}&port=${port}&user=regatta`,
    (name, port, folder) => `postgres://regatta@${encodeURIComponent(folder)}:${port}/${name}`,
  ])('connects by a socket (%#)', async (urlOf) => {
    const { pathname, port } = new URL(await postgres.newDatabase());
    const [{ unix_socket_directories }] = await query(
      administrator,
      'show unix_socket_directories',
    );
    await expectToWork(urlOf(pathname.slice(1), port, unix_socket_directories));
  });
});
