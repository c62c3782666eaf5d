import { readFileSync, writeFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { merged } from '../../src/classes/kept.ts';
import { MAX_SOURCE_KB, MAX_VERSIONS } from '../../src/classes/limits.ts';
import { ClassWork } from '../../src/client/class-work.ts';
import { openStore } from '../../src/server/store/open.ts';
import { readClass } from '../../src/submissions/class.ts';
import { seal } from '../../src/wire/parcel.ts';
import { newClass } from '../support/classes.ts';
import { JS_STARTER, regatta, scratchFile } from '../support/command.ts';
import { openLive } from '../support/live.ts';
import { hasPostgres, sharedPostgres } from '../support/postgres.ts';
import { startTestServer } from '../support/server.ts';

const bot = (source) => ({ language: 'python', source });
const markOf = (points) => ({
  points,
  pointsInterval: [points - 2, points + 2],
  measure: 'shots',
  mean: 60.5,
  interval: [58, 63],
  band: 'finishing ships',
  games: 100,
  faults: 0,
});
const codeOf = (asking) => asking.catch(({ code }) => code);

async function classroom(urls, names) {
  const group = await newClass(urls, names);
  const workOf = (token, url = urls[0]) => new ClassWork({ url, token }, group.id);
  const pupils = [];
  for (const { id } of group.members) {
    const { token, workKey } = (await group.attempt(id)).body;
    const keep = (device, count, value, more = {}) =>
      workOf(undefined, urls.at(-1)).deliver(
        id,
        seal(workKey, { name: 'notes', device, count, replaces: [], value, ...more }),
      );
    pupils.push({ id, token, workKey, keep, work: workOf(token, urls.at(-1)) });
  }
  return { group, workOf, teacher: workOf(group.teacherToken), pupils };
}

describe.each(['SQLite', ...(hasPostgres ? ['two servers on PostgreSQL'] : [])])('%s', (kind) => {
  let servers = [];
  let urls = [];
  beforeAll(async () => {
    if (kind === 'SQLite') servers = [await startTestServer()];
    else {
      const database = await sharedPostgres().newDatabase();
      servers = await Promise.all([0, 1].map(() => startTestServer({ database })));
    }
    urls = servers.map(({ url }) => url);
  });
  afterAll(() => Promise.all(servers.map((server) => server.close())));

  it('ties a mark to its version, and shows it to the teacher and its member alone', async () => {
    const { group, workOf, teacher, pupils } = await classroom(urls, ['Ada', 'Kim', 'Bo']);
    const [ada, kim] = pupils;
    const page = await openLive(urls.at(-1));
    page.watch(group.id, ada.token, 'class');
    await expect.poll(page.latest).toMatchObject({ tasks: [] });
    expect(await codeOf(ada.work.setTask({ name: 'Mine' }))).toBe('teacher-only');
    const task = await teacher.setTask({ name: '=Hunt', preset: 'quick', key: 'k' });
    expect(await teacher.setTask({ name: '=Hunt', key: 'k' })).toEqual(task);
    await expect.poll(() => page.latest().tasks).toEqual([task]);

    const first = await ada.work.handIn('t1', bot('one\0 \ud800 ё'));
    expect(first).toMatchObject({ version: 1, late: false, mark: null });
    expect(await ada.work.handIn('t1', bot('one\0 \ud800 ё'))).toEqual(first);
    await teacher.changeTask('t1', { deadline: first.at });
    expect(await codeOf(ada.work.mark(first, markOf(98)))).toBe('teacher-only');
    expect(await codeOf(teacher.mark({ ...first, version: 2 }, markOf(9)))).toBe(
      'hand-in-not-found',
    );
    expect(await codeOf(teacher.handIn('t1', bot('x')))).toBe('members-only');
    await teacher.mark(await kim.work.handIn('t1', bot('kim')), markOf(40));
    // Ada hands in again while her first version is being marked.
    await ada.work.handIn('t1', bot('two'));
    await teacher.mark(first, markOf(70));

    const desk = await teacher.task('t1');
    expect(desk.handIns).toMatchObject([
      { member: 'm1', version: 2, late: true, mark: null, earlier: { version: 1, points: 70 } },
      { member: 'm2', version: 1, late: true, mark: { points: 40 } },
    ]);
    expect(await ada.work.handIns('m1')).toMatchObject([{ mark: { points: 70 } }, { mark: null }]);
    expect((await teacher.read(first)).source).toBe('one\0 \ud800 ё');
    const guest = workOf((await group.teach('POST', '/sharing', { open: true })).you.guestToken);
    for (const other of [kim.work, guest]) {
      const asked = [
        other.read(first),
        other.handIns('m1'),
        other.task('t1'),
        other.copies('m1', 'notes', []),
      ];
      expect(new Set(await Promise.all(asked.map(codeOf)))).toEqual(new Set(['teacher-only']));
    }
    const zip = await group.ask('GET', `/classes/${group.id}/tasks/t1/hand-ins.zip`, kim.token);
    expect(zip.body.code).toBe('teacher-only');
    expect(JSON.stringify(page.messages)).not.toMatch(new RegExp(`${desk.secret}|finishing|"two"`));

    const progress = { reviewed: 3, shotsLost: 4.25, levels: [{ level: 'easy', won: 2, lost: 1 }] };
    await kim.keep('a', 1, [], { progress });
    const csv = await group.text(`/classes/${group.id}/gradebook.csv`);
    const [titles, ...rows] = csv.trim().split('\r\n');
    expect(titles).toMatch(
      /Season points,"?'=Hunt \(.*\)"?,.*: late"?,Shots lost a game,Won against easy/,
    );
    expect(rows.map((row) => row.split(',').slice(3, 8).join())).toEqual([
      'not marked,late,,,',
      '40,late,4.3,2,1',
      'missing,,,,',
    ]);
    const extended = await teacher.changeTask('t1', { deadline: null });
    expect(extended.handIns.map(({ late }) => late)).toEqual([false, false]);
  });

  it('numbers hand-ins that come at once, up to the limits', async () => {
    const { workOf, teacher, pupils } = await classroom(urls, ['Ada']);
    const [ada] = pupils;
    await teacher.setTask({ name: 'Hunt' });
    const tooLarge = bot('é'.repeat(MAX_SOURCE_KB * 512 + 1));
    await expect(ada.work.handIn('t1', tooLarge)).rejects.toMatchObject({
      values: { cause: 'source' },
    });
    await expect(ada.work.handIn('t1', bot(' \n'))).rejects.toThrow('source is empty');
    const versions = [];
    for (let round = 0; round < MAX_VERSIONS / 5; round++) {
      const sent = [0, 1, 2, 3, 4].map((n) =>
        workOf(ada.token, urls[n % urls.length]).handIn('t1', bot(`${round} ${n}`)),
      );
      versions.push(...(await Promise.all(sent)).map(({ version }) => version));
    }
    expect(new Set(versions).size).toBe(MAX_VERSIONS);
    await expect(ada.work.handIn('t1', bot('more'))).rejects.toMatchObject({
      values: { cause: 'versions' },
    });
    await expect(ada.keep('a', 1, 'x'.repeat(600_000))).rejects.toMatchObject({
      values: { cause: 'kept' },
    });
  });

  it("keeps both of two devices' copies, and takes work after its sign-in has ended", async () => {
    const { group, teacher, pupils } = await classroom(urls, ['Ada', 'Kim']);
    const [ada, kim] = pupils;
    const read = (known = []) => teacher.copies('m1', 'notes', known);
    const union = (mine, theirs) => [...new Set([...mine, ...theirs])].sort();
    const start = { device: 'school', count: 1 };
    await ada.keep('school', 1, ['start']);
    await ada.keep('home', 1, ['home'], { replaces: [start] });
    expect(merged(['start'], await read([start]), union)).toEqual(['home']);

    await group.nextLesson();
    await ada.keep('school', 3, ['school']);
    await ada.keep('school', 2, ['overtaken']);
    const home = [{ device: 'home', count: 1 }];
    expect(merged(['home'], await read(home), union)).toEqual(['home', 'school']);
    await ada.keep('home', 2, ['home again'], { replaces: [start] });
    expect(merged([], await read(), union)).toEqual(['home again', 'school']);

    const forged = seal(kim.workKey, {
      name: 'notes',
      ...start,
      count: 9,
      replaces: [],
      value: [],
    });
    expect(await codeOf(kim.work.deliver('m1', forged))).toBe('wrong-seal');
    expect(await codeOf(kim.work.deliver('m1', 'no seal'))).toBe('wrong-seal');
    await group.teach('POST', '/members/m1/reset-pin');
    expect(await codeOf(ada.keep('school', 4, []))).toBe('wrong-seal');
    expect(await read()).toHaveLength(2);
  });

  it("exports a member's work, and deletes it with the task, the member or the class", async () => {
    const { group, teacher, pupils } = await classroom(urls, ['Ada', 'Kim']);
    for (const name of ['One', 'Two']) await teacher.setTask({ name });
    for (const { id, work, keep } of pupils) {
      for (const task of ['t1', 't2']) await work.handIn(task, bot(`secret of ${id} ${task}`));
      await keep('a', 1, `draft of ${id}`);
    }
    expect(await group.teach('GET', '/members/m1/export')).toMatchObject({
      handIns: [{ source: 'secret of m1 t1' }, { source: 'secret of m1 t2' }],
      kept: [{ name: 'notes', value: 'draft of m1' }],
    });
    const stored = async () => {
      const store = await openStore(servers[0].database, 'visitor');
      const handIns = await store.work.readHandIns(group.id, {});
      const kept = await Promise.all(
        pupils.map(({ id }) => store.work.copies(group.id, { member: id })),
      );
      await store.close();
      return [
        ...handIns.map(({ source }) => source),
        ...kept.flat().map(({ value }) => value),
      ].sort();
    };
    await teacher.deleteTask('t1');
    await group.teach('DELETE', '/members/m1');
    expect(await codeOf(pupils[0].keep('a', 2, 'late'))).toBe('wrong-seal');
    expect(await stored()).toEqual(['draft of m2', 'secret of m2 t2']);
    expect((await teacher.setTask({ name: 'Three' })).id).toBe('t3');
    await group.teach('DELETE', '');
    expect(await stored()).toEqual([]);
  });
});

it('gives a zip that the league reads as it is, with names, lateness and rules', async ({
  onTestFinished,
}) => {
  const server = await startTestServer();
  onTestFinished(server.close);
  const names = ['Kim', 'Kim', '../a/b\\c', 'نور الهدى', '_1_234_x.py', '🙂'];
  const { group, teacher, pupils } = await classroom([server.url], names);
  const source = readFileSync(JS_STARTER[1], 'utf8');
  const download = async () => {
    const response = await fetch(`${server.url}/api/v1/classes/${group.id}/tasks/t1/hand-ins.zip`, {
      headers: { authorization: `Bearer ${group.teacherToken}` },
    });
    const file = scratchFile('task.zip');
    writeFileSync(file, new Uint8Array(await response.arrayBuffer()));
    return file;
  };
  await teacher.setTask({ name: 'Small', preset: 'quick', rules: { rows: 6 } });
  await pupils[1].work.handIn('t1', bot('an earlier version'));
  expect((await readClass(await download())).submissions).toMatchObject([{ name: 'Kim (2)' }]);
  let last = { at: 0 };
  for (const { id, work } of pupils) {
    if (id === 'm6') await teacher.changeTask('t1', { deadline: last.at });
    last = await work.handIn('t1', { language: 'javascript', source: `${source}// ${id}\n` });
  }

  const zip = await download();
  expect(Object.keys(unzipSync(readFileSync(zip))).join('\n')).not.toMatch(/\.\.|\\/);
  const run = await regatta([
    'league',
    zip,
    '--games=0',
    '--mark-games=2',
    '--json',
    '--no-sandbox',
  ]);
  expect(run.status, run.stderr).toBe(0);
  const { entries, preset, scale, leftOut } = JSON.parse(run.stdout);
  expect([preset, scale.worst, leftOut]).toEqual(['quick', 42, []]);
  expect(entries.toSorted((a, b) => a.id.localeCompare(b.id))).toMatchObject(
    group.members.map(({ id, label }) => ({
      id,
      name: label,
      late: id === 'm6',
      problem: null,
      markFaults: [],
    })),
  );
});
