import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { regatta, scratchFile, startCommand } from '../support/command.ts';
import { isAlive } from '../support/is-alive.ts';
import { example, folderOf, kaylesBot, league, leagueArgs, put } from './league-folder.ts';

const LEFT = kaylesBot();
const RIGHT = kaylesBot("row.lastIndexOf('!')");
const linesOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : []);

test('crashing, hanging and unbuildable entries lose, the rest play, and nothing is left running', async () => {
  const pids = scratchFile('pids');
  const note = `fs.appendFileSync(${JSON.stringify(pids)}, process.pid + '\\n')`;
  const folder = folderOf({
    'sound.js': kaylesBot(undefined, note),
    'crashes.js': kaylesBot(undefined, `${note}; if (match.ply > 1) throw new Error('oops')`),
    'hangs.js': kaylesBot(
      undefined,
      `${note}; if (match.ply > 3) return setInterval(() => {}, 1000)`,
    ),
    'unbuildable.c': 'int main( {',
    'empty/.keep': '',
  });
  const { entries, named, played } = await league(folder, '--games=2', '--seconds-per-move=1.5');
  expect(played).toBe(20);
  expect(entries.map(({ name, winShare, faults }) => [name, winShare, faults])).toEqual([
    ['sound', 1, 0],
    ['hangs', 0.75, 2],
    ['crashes', 0.5, 4],
    ['empty', 0, 8],
    ['unbuildable', 0, 8],
  ]);
  expect([named.empty.rank, named.unbuildable.rank]).toEqual([4, 4]);
  expect(named.hangs.faultsByKind).toMatchObject([{ reason: 'timeout', count: 2 }]);
  expect(named.crashes.faultsByKind).toMatchObject([{ reason: 'exited', count: 4 }]);
  expect(named.unbuildable.problem).toMatch(/^Its build failed\.\n.*unbuildable\.c:1/s);
  expect(linesOf(pids).length).toBeGreaterThan(0);
  await expect.poll(() => linesOf(pids).filter(isAlive)).toEqual([]);
  expect(await league(folder, '--games=2', '--seconds-per-move=1.5')).toMatchObject({
    played: 0,
    reused: 20,
  });
});

test('an entry that never makes a move wins nothing, even from those that fail before it', async () => {
  const folder = folderOf({ 'a.js': LEFT, 'typo.js': '(', 'typo2.js': ')', 'unknown.rs': '' });
  const { entries } = await league(folder, '--games=2');
  expect(entries.map(({ name, rank, wins, winShare }) => [name, rank, wins, winShare])).toEqual([
    ['a', 1, 6, 1],
    ['typo', 2, 0, 0],
    ['typo2', 2, 0, 0],
    ['unknown', 2, 0, 0],
  ]);
});

test('the odd game of each pair does not favour a name', async () => {
  const folder = folderOf({ 'a.js': LEFT, 'b.js': LEFT, 'c.js': LEFT });
  const { entries } = await league(folder, '--games=1');
  expect(entries.map(({ winShare }) => winShare)).toEqual([0.5, 0.5, 0.5]);
});

test('a bot that floods standard error and starts programs is kept within bounds', async () => {
  const [pids, saved] = [scratchFile('pids'), scratchFile('games.jsonl')];
  const unruly = `fs.appendFileSync(${JSON.stringify(pids)},
    require('child_process').spawn('sleep', ['60']).pid + '\\n'); console.error('x'.repeat(1e6))`;
  const folder = folderOf({ 'a.js': kaylesBot(undefined, unruly), 'b.js': RIGHT });
  expect((await league(folder, '--games=2', '--save', saved)).named.a.faults).toBe(0);
  expect(readFileSync(saved).length).toBeLessThan(30_000);
  expect(linesOf(pids)).toHaveLength(10);
  await expect.poll(() => linesOf(pids).filter(isAlive)).toEqual([]);
});

test('an entry that never answers is not waited for in every game', async () => {
  const folder = folderOf({ 'mute.sh': 'sleep 60' });
  const limits = ['--seconds-per-move=0.5', '--seconds-to-start=0.5'];
  const { named } = await league(folder, '--with=computer:easy', '--games=400', ...limits);
  expect(named.mute).toMatchObject({ faults: 400, problem: expect.stringContaining('flush') });
});

test('only new or changed entries play, and earlier versions are kept', async () => {
  const writer = kaylesBot(undefined, "fs.appendFileSync(__dirname + '/notes.txt', line)");
  const folder = folderOf({ 'a.js': LEFT, 'b.js': RIGHT, 'c/bot.js': writer });
  const counts = async (...options) => {
    const { played, reused } = await league(folder, ...options);
    return `${played} played, ${reused} reused`;
  };
  expect(await counts()).toBe('12 played, 0 reused');
  expect(await counts()).toBe('0 played, 12 reused');
  expect(readdirSync(join(folder, 'c'))).toEqual(['bot.js']);

  put(folder, { 'a.js': 'process.exit(1)' });
  const { played, reused, named } = await league(folder);
  expect([played, reused]).toEqual([8, 4]);
  expect(named.a.versions.map(({ winShare }) => winShare)).toEqual([0.5, 0]);
  expect(
    readdirSync(join(folder, '.regatta/versions')).filter((name) => name.startsWith('a ')),
  ).toHaveLength(2);

  put(folder, { 'a.js': LEFT });
  renameSync(join(folder, 'b.js'), join(folder, 'renamed.js'));
  expect(await counts()).toBe('0 played, 12 reused');
  rmSync(join(folder, 'c'), { recursive: true });
  expect(await counts('--games=6')).toBe('2 played, 4 reused');
  expect(await counts('--rule=pins=7')).toBe('4 played, 0 reused');
  expect(await counts('--again=a')).toBe('4 played, 0 reused');
});

test('entries get the environment, but for the certificates that slow Node down', async () => {
  const picky = "if (process.env.NODE_EXTRA_CA_CERTS || !process.env.CLASS) throw 'wrong'";
  const folder = folderOf({ 'a.js': kaylesBot(undefined, picky), 'b.js': RIGHT });
  const env = { CLASS: '4b', NODE_EXTRA_CA_CERTS: '/dev/null' };
  const { stdout } = await regatta(leagueArgs(folder), { env });
  expect(JSON.parse(stdout).entries.map(({ faults }) => faults)).toEqual([0, 0]);
});

test('a compiler that is installed later mends an entry', async () => {
  const folder = folderOf({ 'a.py': example('bot.py'), 'b.js': LEFT });
  const { stdout } = await regatta(leagueArgs(folder), { env: { PATH: '/nowhere' } });
  expect(JSON.parse(stdout).entries[1].problem).toContain('It needs python3');
  expect((await league(folder)).named.a).toMatchObject({ faults: 0, problem: null });
});

test('every pair meets the same fleets from both sides, whatever the number of jobs', async () => {
  // It draws from a generator of its own, which only a fresh process sets back.
  const seededBot = example('bot.py').replace('def choose', 'random.seed(1)\ndef choose');
  const ownFleet = example('bot.mjs').replace("'random'", "[['A1','D1'],['A2','C2'],['A3','B3']]");
  const play = async (jobs) => {
    const file = scratchFile('games.jsonl');
    const folder = folderOf({ 'a.py': seededBot, 'b.py': seededBot, 'own.mjs': ownFleet });
    await league(folder, '--preset=quick', '--seed=1', `--jobs=${jobs}`, '--save', file);
    return linesOf(file).map((line) => JSON.parse(line));
  };
  const games = await play(1);
  expect(games.slice(0, 4).map(({ bots, first }) => `${bots} ${first}`)).toEqual([
    'a,b 0',
    'b,a 0',
    'a,b 1',
    'b,a 1',
  ]);
  const drawn = games.flatMap(({ bots, view }, index) =>
    [0, 1]
      .filter((seat) => bots[seat] !== 'own')
      .map((seat) => JSON.stringify([(index % 4) >> 1, seat, view.boards[seat].ships])),
  );
  expect(new Set(drawn).size).toBe(4);
  const copies = (played) => played.slice(0, 4).map(({ moves }) => moves);
  expect(copies(await play(3))).toEqual(copies(games));
});

test('deterministic copies share a rank, and the table and the marks say what happened', async () => {
  const folder = folderOf({ '=1+1.js': LEFT, 'copy.js': LEFT, 'crash.js': 'process.exit(3)' });
  const csv = join(folder, 'marks.csv');
  const { stdout } = await regatta([
    'league',
    folder,
    '--preset=kayles',
    '--games=8',
    '--csv',
    csv,
  ]);
  expect(stdout).toMatch(/^ +=1 +75\.0% +\d+ to \d+% +\d+ +0 +[\d.]+ ms {2}copy$/m);
  expect(stdout).toMatch(/^50 +· +100 {2}#2 copy$/m);
  expect(stdout).toContain('crash lost 16 games by a fault: exited 16.');
  expect(stdout).toContain('6 games repeated an earlier one');
  expect(linesOf(csv).map((line) => line.split(',').slice(0, 3).join())).toEqual([
    'Rank,Name,Win share',
    `1,"'=1+1",0.75`,
    '1,copy,0.75',
    '3,crash,0',
  ]);
});

test.each(['SIGINT', 'SIGKILL'])(
  '%s loses no finished game, and a second run is refused meanwhile',
  async (signal) => {
    const [stall, pids] = [put(scratchFile('stall'), { a: '' }), scratchFile('pids')];
    const wait = `if (match.id === 'game-3' && fs.existsSync(${JSON.stringify(stall)}))
    return fs.appendFileSync(${JSON.stringify(pids)}, process.pid + '\\n')`;
    const folder = folderOf({ 'a.js': kaylesBot(undefined, wait), 'b.js': RIGHT });
    const options = ['--seconds-per-move=80', '--csv', join(folder, 'marks.csv')];
    const { child, ended } = startCommand(leagueArgs(folder, ...options));
    await expect.poll(() => linesOf(pids)).toHaveLength(1);
    expect(await regatta(leagueArgs(folder))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('another `regatta league` is running in this folder'),
    });
    child.kill(signal);
    expect((await ended).status).toBe(signal === 'SIGINT' ? 130 : null);
    await expect.poll(() => linesOf(pids).filter(isAlive)).toEqual([]);
    expect(existsSync(join(folder, 'marks.csv'))).toBe(false);
    rmSync(stall, { recursive: true });
    expect(await league(folder, ...options)).toMatchObject({ played: 2, reused: 2 });
  },
);

test('--serve waits in an empty folder, and plays entries as they arrive', async () => {
  const folder = folderOf({ '.keep': '' });
  const { output } = startCommand([
    'league',
    folder,
    '--preset=kayles',
    '--games=2',
    '--serve',
    '--port=0',
  ]);
  await expect.poll(() => output.stdout).toContain('Waiting for two entries.');
  put(folder, { 'a.js': LEFT, 'b.js': RIGHT });
  await expect.poll(() => output.stdout).toContain('2 played');
});

test('a damaged or newer store is refused, and left as it is', async () => {
  const folder = folderOf({ 'a.js': LEFT, 'b.js': RIGHT });
  const file = join(folder, '.regatta/league.db');
  await league(folder);
  const sound = readFileSync(file);
  const sqlite = new DatabaseSync(file);
  sqlite.exec('pragma user_version = 99');
  sqlite.close();
  for (const [bytes, words] of [
    [readFileSync(file), 'a newer Regatta wrote it, in format 99'],
    [sound.subarray(0, 9000), 'it is damaged'],
    [Buffer.from('Not a store at all. '.repeat(50)), 'it is damaged'],
  ]) {
    writeFileSync(file, bytes);
    const { status, stderr } = await regatta(leagueArgs(folder));
    expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
    expect(readFileSync(file).equals(bytes)).toBe(true);
  }
});

test.each([
  [[], 'A league needs two entries'],
  [['--with=bot.py'], '--with takes computer:LEVEL'],
  [['--with=computer:easy', '--preset=solo'], 'two players'],
  [['--with=computer:easy', '--again=nobody'], 'There is no entry "nobody".'],
])('a mistake gets one line: %j', async (options, words) => {
  const { status, stdout, stderr } = await regatta(
    leagueArgs(folderOf({ 'a.js': LEFT }), ...options),
  );
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining(words)]);
});
