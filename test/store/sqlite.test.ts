import { copyFileSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { beforeEach, expect, it } from 'vitest';
import { openStore } from '../../src/server/store/open.ts';
import { backUpSqlite, openSqlite } from '../../src/server/store/sqlite.ts';
import { scratchFolder } from '../support/scratch.ts';

let file = '';
beforeEach(() => {
  const folder = scratchFolder();
  file = join(folder.path, 'regatta.db');
  return folder.remove;
});

function runInFile(statement) {
  const sqlite = new DatabaseSync(file);
  sqlite.exec(statement);
  sqlite.close();
}

it('keeps a new file and its backup from the machine’s other users', async () => {
  const { close } = await openSqlite(file, 'server');
  backUpSqlite(file, `${file}.copy`);
  const modes = ['', '-wal', '.copy'].map((end) => statSync(file + end).mode & 0o777);
  await close();
  expect(modes).toEqual([0o600, 0o600, 0o600]);
});

it('syncs fully on a reopened WAL file too', async () => {
  await (await openSqlite(file, 'server')).close();
  const { database, close } = await openSqlite(file, 'server');
  expect((await sql`pragma journal_mode`.execute(database)).rows).toEqual([
    { journal_mode: 'wal' },
  ]);
  expect((await sql`pragma synchronous`.execute(database)).rows).toEqual([{ synchronous: 2 }]);
  expect((await sql`pragma fullfsync`.execute(database)).rows).toEqual([{ fullfsync: 1 }]);
  await close();
});

it('leaves everything in the one file when it closes', async () => {
  const room = { room: 'a', dialect: 'b' };
  const store = await openStore(file, 'server');
  await store.writeRoom(room, { revision: 1, document: 'kept' });
  await store.close();
  copyFileSync(file, `${file}.copy`);
  const copy = await openStore(`${file}.copy`, 'server');
  expect((await copy.readRoom(room)).document).toBe('kept');
  await copy.close();
});

it('refuses a newer schema', async () => {
  await (await openStore(file, 'server')).close();
  runInFile('insert into migrations values (99)');
  await expect(openStore(file, 'server')).rejects.toThrow(/newer Regatta \(schema 99.*upgrade/);
});

it('refuses a second server under any name of the file, but not a visitor', async () => {
  const first = await openStore(file, 'server');
  symlinkSync(file, `${file}.alias`);
  await expect(openStore(file, 'server')).rejects.toThrow('another Regatta server is using it');
  await expect(openStore(`${file}.alias`, 'server')).rejects.toThrow('another Regatta server');
  await (await openStore(file, 'visitor')).close();
  await first.close();
  await (await openStore(file, 'server')).close();
});

it("leaves other programs' files as they are", async () => {
  runInFile('create table grades (name text)');
  const before = readFileSync(file);
  await expect(openStore(file, 'server')).rejects.toThrow("another program's data");
  expect(readFileSync(file)).toEqual(before);

  writeFileSync(file, 'Notes on the lesson, which are long enough to be read as a header.');
  await expect(openStore(file, 'server')).rejects.toThrow('not a SQLite database');
});

it('creates no file for a visitor', async () => {
  await expect(openStore(file, 'visitor')).rejects.toThrow('there is no such file');
});

it('reads on while another program holds the write lock, and writes once it lets go', async () => {
  const store = await openStore(file, 'server');
  const other = new DatabaseSync(file);
  const room = { room: 'a', dialect: 'b' };
  const schedule = { dueAt: 0, endedAt: null };
  other.exec('begin immediate');
  await expect(store.checkCommits()).rejects.toMatchObject({ name: 'StoreUnavailable' });

  const writes = [
    store.commit({ open: [{ kind: 'match', id: 'a', setup: {}, schedule }] }),
    store.writeRoom(room, { revision: 1, document: {} }),
  ];
  // The lock is let go by this very thread, which a wait inside SQLite would block.
  await sleep(100);
  expect(await store.dueLogs(0)).toEqual([]);
  other.close();
  expect(await Promise.all(writes)).toEqual([true, true]);
  await store.close();
});

it('drops what lay in the free space of a file that was written without overwriting', async () => {
  await (await openStore(file, 'server')).close();
  runInFile(`pragma auto_vacuum = none; vacuum; pragma secure_delete = off;
    insert into host values (1, '${'Zebedee '.repeat(1000)}'); delete from host;
    pragma wal_checkpoint(truncate)`);
  expect(readFileSync(file, 'latin1')).toContain('Zebedee');
  await (await openStore(file, 'server')).close();
  expect(readFileSync(file, 'latin1')).not.toContain('Zebedee');
});

const opening = {
  open: [{ kind: 'match', id: 'a', setup: {}, schedule: { dueAt: 0, endedAt: 0 } }],
};

it('keeps its journal short, and no name that was deleted from it or from the entries', async () => {
  const store = await openStore(file, 'server');
  await store.commit(opening);
  const entries = Array(2500).fill({ name: 'Zebedee' });
  await store.commit({ append: { id: 'a', after: 0, entries } });
  const other = new DatabaseSync(file);
  expect(other.prepare('select count(*) as rows from journal').get().rows).toBe(500);
  other.close();
  await store.erasure.deleteLogs(['a']);
  expect(readFileSync(file, 'latin1') + readFileSync(`${file}-wal`)).not.toContain('Zebedee');
  await store.close();
});

it('does not count an entry whose commit failed', async () => {
  const store = await openStore(file, 'server');
  await store.commit(opening);
  const append = { id: 'a', after: 0, entries: [1] };
  await expect(store.commit({ append, ...opening })).rejects.toThrow('not available');
  expect(await store.commit({ append: { ...append, after: 1 } })).toBe(false);
  expect(await store.commit({ append })).toBe(true);
  await store.close();
});

it('has a visitor write where the server of an earlier release reads', async () => {
  await (await openStore(file, 'server')).close();
  const visitor = await openStore(file, 'visitor');
  await visitor.commit(opening);
  await visitor.commit({ append: { id: 'a', after: 0, entries: ['reissued'] } });
  await visitor.close();
  const other = new DatabaseSync(file);
  expect(other.prepare('select body from entries').all()).toEqual([{ body: '"reissued"' }]);
  other.close();
});
