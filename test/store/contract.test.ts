import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { openStore } from '../../src/server/store/open.ts';
import { hasPostgres, query, sharedPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';
import { sized } from '../support/sized.ts';

async function sqliteFiles() {
  const folder = scratchFolder();
  let files = 0;
  return { newDatabase: async () => join(folder.path, `${++files}.db`), close: folder.remove };
}

const IDLE = { dueAt: null, endedAt: null };
const log = (id, more = {}) => ({ kind: 'match', id, setup: { id }, schedule: IDLE, ...more });
const append = (id, after, entries, schedule) => ({ append: { id, after, entries, schedule } });

for (const [name, available, start] of [
  ['SQLite', true, sqliteFiles],
  ['PostgreSQL', hasPostgres, sharedPostgres],
]) {
  describe.runIf(available)(`the store on ${name}`, () => {
    let host = null;
    let location = '';
    let store = null;
    beforeAll(async () => {
      host = await start();
    });
    afterAll(() => host.close?.());
    beforeEach(async () => {
      location = await host.newDatabase();
      store = await openStore(location, 'server');
      await store.commit({ open: [log('a')] });
    });
    afterEach(() => store.close());

    it('keeps a log, with any text in it, over a reopening', async () => {
      const entries = [{ name: "'); drop table logs; -- \u0000 李 \ud800" }, { at: 2 ** 52 }];
      expect(await store.commit(append('a', 0, entries))).toBe(true);
      await store.close();
      store = await openStore(location, 'server');
      expect(await store.readLog({ kind: 'match', id: 'a' })).toEqual({
        setup: { id: 'a' },
        entries,
      });
      expect(await store.entriesAfter('a', 1)).toEqual([entries[1]]);
      expect(await store.entriesAfter('a', 2)).toEqual([]);
    });

    it('finds no log under a wrong id or kind', async () => {
      expect(await store.readLog({ kind: 'match', id: 'b' })).toBeUndefined();
      expect(await store.readLog({ kind: 'tournament', id: 'a' })).toBeUndefined();
      expect(await store.entriesAfter('b', 0)).toBeUndefined();
    });

    it('sees at once what was done to a log that it wrote last, by itself or by another', async () => {
      const rival = await openStore(location, 'visitor');
      const news = (id, known) => (store.endsAt(id, known) ? [] : store.entriesAfter(id, known));
      for (const [id, writer] of Object.entries({ own: store, other: rival })) {
        await store.commit({ open: [log(id)] });
        await store.commit(append(id, 0, [{ name: 'Ada', at: 1 }]));
        expect(await news(id, 1)).toEqual([]);
        await writer.erasure.rename([id], () => 'Someone');
        expect(await news(id, 1)).toEqual([{ type: 'rewritten', at: 1 }]);

        await store.commit(append(id, 2, ['ours']));
        await writer.commit(append(id, 3, ['theirs']));
        expect(await store.commit(append(id, 3, ['late']))).toBe(false);
        expect(await news(id, 3)).toEqual(['theirs']);

        await store.commit(append(id, 4, ['last']));
        await writer.erasure.deleteLogs([id]);
        expect(await news(id, 5)).toBeUndefined();
      }
      await rival.close();
    });

    it("finds a token's logs afresh after any change to them, by itself or by another", async () => {
      const rival = await openStore(location, 'visitor');
      for (const [hash, writer] of Object.entries({ own: store, other: rival })) {
        const [first, second] = [`${hash}1`, `${hash}2`];
        const found = async () => (await store.logsOfToken(hash)).map((log) => [log.id, log.ended]);
        expect(await found()).toEqual([]);
        await writer.commit({ open: [log(first)], tokens: [{ hash, id: first }] });
        expect(await found()).toEqual([[first, false]]);
        await writer.commit({
          open: [log(second, { schedule: { dueAt: null, endedAt: 5 } })],
          tokens: [{ hash, id: second }],
        });
        expect((await found())[1]).toEqual([second, true]);
        await writer.commit(append(second, 0, ['taken back'], IDLE));
        expect((await found())[1]).toEqual([second, false]);
        await writer.erasure.deleteLogs([first]);
        expect(await found()).toEqual([[second, false]]);
      }
      await rival.close();
    });

    it('reads, renames and deletes long logs that grew side by side', async () => {
      const ids = ['b', 'c', 'd'];
      const entryAt = (at, name = 'Ada') => ({ at, name });
      const entries = Array.from({ length: 900 }, (_, at) => entryAt(at));
      await store.commit({ open: ids.map((id) => log(id)) });
      for (let after = 0; after < entries.length; after += 75) {
        const part = entries.slice(after, after + 75);
        await Promise.all(ids.map((id) => store.commit(append(id, after, part))));
      }
      await store.erasure.rename(['c'], () => 'Someone');
      await store.erasure.deleteLogs(['d']);
      await store.close();
      store = await openStore(location, 'server');

      expect(await store.entriesAfter('b', 0)).toEqual(entries);
      expect(await store.inventory.touchedAt('b')).toBe(899);
      expect(await store.entriesAfter('c', 0)).toEqual([
        ...entries.map(({ at }) => entryAt(at, 'Someone')),
        { type: 'rewritten', at: 899 },
      ]);
      const tries = [append('b', 899, [1]), append('c', 900, [1]), append('d', 900, [1])];
      for (const stale of tries) expect(await store.commit(stale)).toBe(false);
      expect(await store.commit(append('b', 900, [1]))).toBe(true);
      expect(await store.commit(append('c', 901, [1]))).toBe(true);
    });

    it('lets one of several racing appends win, and writes nothing of the others', async () => {
      const rival = await openStore(location, 'visitor');
      const outcomes = await Promise.all(
        [store, store, rival, rival].map((writer, n) =>
          writer.commit({
            ...append('a', 0, [n, n], { dueAt: n, endedAt: null }),
            open: [log(`child${n}`)],
            tokens: [{ hash: 'h', id: `child${n}` }],
          }),
        ),
      );
      await rival.close();
      const winner = outcomes.indexOf(true);
      expect(outcomes.filter(Boolean)).toHaveLength(1);
      expect(await store.entriesAfter('a', 0)).toEqual([winner, winner]);
      expect(await store.dueLogs(9)).toEqual([{ kind: 'match', id: 'a', dueAt: winner }]);
      expect(await store.logsOfToken('h')).toEqual([
        { kind: 'match', id: `child${winner}`, ended: false },
      ]);
    });

    it('commits more rows than one statement can carry', async () => {
      const ids = Array.from({ length: sized(1200, 12_000) }, (_, n) => `m${n}`);
      await store.commit({ open: ids.map((id) => log(id)) });
      const ended = { dueAt: null, endedAt: 5 };
      const outcomes = await Promise.all(ids.map((id) => store.commit(append(id, 0, [1], ended))));
      expect(outcomes).not.toContain(false);
      expect(await store.endedAmong([...ids, 'a'])).toHaveLength(ids.length);
    });

    it('lists what is due, until it is rescheduled', async () => {
      const dueAt = Date.now();
      await store.commit(append('a', 0, [1], { dueAt, endedAt: null }));
      await store.commit(append('a', 1, [2]));
      expect(await store.dueLogs(dueAt - 1)).toEqual([]);
      expect(await store.dueLogs(dueAt)).toEqual([{ kind: 'match', id: 'a', dueAt }]);
      await store.commit(append('a', 2, [3], IDLE));
      expect(await store.dueLogs(dueAt)).toEqual([]);
    });

    it("deletes what ended long ago, and a tournament's matches only with it", async () => {
      const ended = (endedAt) => ({ schedule: { dueAt: null, endedAt } });
      await store.commit({
        open: [
          log('old', ended(10)),
          log('recent', ended(30)),
          log('running', { kind: 'tournament' }),
          log('of-running', { ...ended(10), parent: 'running' }),
          log('finished', { ...ended(10), kind: 'tournament' }),
          log('of-finished', { ...ended(10), parent: 'finished' }),
        ],
        tokens: [{ hash: 'h', id: 'old' }],
      });
      expect(await store.deleteEnded(20)).toBe(3);
      expect(await store.deleteEnded(20)).toBe(0);
      expect(await store.logsOfToken('h')).toEqual([]);
      expect(await store.commit(append('old', 0, [1]))).toBe(false);
      const left = await store.endedAmong([
        'old',
        'recent',
        'of-running',
        'finished',
        'of-finished',
      ]);
      expect(left.sort()).toEqual(['of-running', 'recent']);
    });

    it('leaves no row of a log that is deleted while it is written to and renamed', {
      timeout: 900_000,
    }, async () => {
      const rival = await openStore(location, 'visitor');
      for (let race = 0; race < sized(25, 1000); race++) {
        const id = `t${race}`;
        await store.commit({ open: [log(id, { kind: 'tournament', setup: { name: 'Kim' } })] });
        const write = (after) =>
          rival.commit({
            ...append(id, after, [{ name: `Lee ${after}` }]),
            open: [log(`${id}-${after}`, { parent: id, setup: { name: 'Ann' } })],
            tokens: [{ hash: `h${after}`, id }],
          });
        const writing = async () => {
          for (let after = 0; after < 20 && (await write(after)); after++);
        };
        const renaming = () => rival.erasure.rename([id], (name) => `${name}!`);
        await Promise.all([race % 4 ? writing() : renaming(), store.erasure.deleteLogs([id])]);
        await rival.commit({ tokens: [{ hash: 'late', id }] });
      }
      await rival.close();
      await store.erasure.deleteLogs(['a']);
      const rows =
        'select id from logs union all select log_id from all_entries union all select log_id from tokens union all select log_id from names';
      const left =
        name === 'SQLite'
          ? new DatabaseSync(location).prepare(rows).all()
          : await query(location, rows);
      expect(left).toEqual([]);
    });

    it('writes each revision of a room once', async () => {
      const room = { room: 'class-1', dialect: 'pins' };
      const write = (revision, document) => store.writeRoom(room, { revision, document });
      expect([await write(1, 'a'), await write(1, 'b')]).toEqual([true, false]);
      expect([await write(2, 'c'), await write(2, 'd')]).toEqual([true, false]);
      expect(await store.readRoom(room)).toEqual({ revision: 2, document: 'c' });
      expect(await store.readRoom({ ...room, dialect: 'other' })).toBeUndefined();
    });

    it("keeps each server's last beat", async () => {
      const beat = {
        server: 's',
        beatAt: Date.now(),
        restartedAt: 1,
        delays: [{ from: 2, to: 3 }],
        stopped: true,
      };
      await store.writeBeat({ ...beat, beatAt: 0 });
      await store.writeBeat(beat);
      expect(await store.readBeats()).toEqual([beat]);
      await store.deleteBeats(['s']);
      expect(await store.readBeats()).toEqual([]);
    });

    it('finishes the writes under way when it closes', async () => {
      const written = store.commit(append('a', 0, [1]));
      await store.close();
      expect(await written).toBe(true);
      await expect(store.readBeats()).rejects.toMatchObject({ name: 'StoreUnavailable' });
      store = await openStore(location, 'server');
      expect(await store.entriesAfter('a', 0)).toEqual([1]);
    });
  });
}
