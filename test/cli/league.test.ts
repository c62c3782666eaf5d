import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { runLeague } from '../../src/bots/league/run.ts';
import { openStoreFile } from '../../src/bots/league/store-file.ts';
import { regatta, scratchFile, startCommand } from '../support/command.ts';
import { isAlive } from '../support/is-alive.ts';
import { sized } from '../support/sized.ts';
import {
  example,
  folderOf,
  kaylesBot,
  league,
  leagueArgs,
  linesOf,
  put,
  shellBot,
} from './league-folder.ts';

const LEFT = shellBot();
const RIGHT = shellBot('right');
const atPly = (plies, deed) =>
  shellBot('left', `case $line in *'"ply":'[${plies}],*) ${deed};; esac`);

test('crashing, hanging and unbuildable entries lose, and the rest play', async () => {
  const folder = folderOf({
    'sound.sh': LEFT,
    'crashes.sh': atPly('2-9', 'echo oops >&2; exit 1'),
    'hangs.sh': atPly('4-9', 'sleep 60'),
    'typo.sh': '(',
    'unbuildable.c': 'int main( {',
    'empty/.keep': '',
  });
  const options = ['--games=2', '--mark-games=1', '--seconds-per-move=0.5', '--jobs=2'];
  const { entries, named, played } = await league(folder, ...options);
  expect(played).toBe(30);
  // Those that never make a move win nothing, even from those that fail before them.
  expect(entries.map(({ name, rank, winShare }) => [name, rank, winShare])).toEqual([
    ['sound', 1, 1],
    ['hangs', 2, 0.8],
    ['crashes', 3, 0.6],
    ['typo', 4, 0],
    ['empty', 4, 0],
    ['unbuildable', 4, 0],
  ]);
  expect(named.hangs.faultsByKind).toMatchObject([{ reason: 'timeout', count: 2 }]);
  expect(named.crashes.faultsByKind).toMatchObject([
    { reason: 'exited', count: 4, stderr: 'oops' },
  ]);
  expect(named.unbuildable).toMatchObject({ mark: 0, band: null, faults: 10 });
  expect(named.unbuildable.problem).toMatch(/^Its build failed\.\n.*unbuildable\.c:1/s);
  expect(named.typo.problem).toMatch(/^It never made a move/);
});

test('with no sandbox, a bot that floods standard error and starts programs is kept within bounds', async () => {
  const [pids, saved] = [scratchFile('pids'), scratchFile('games.jsonl')];
  const unruly = shellBot(
    'left',
    `sleep 60 & echo $! >> '${pids}'; head -c 1000000 /dev/zero | tr '\\0' x >&2`,
  );
  const { named } = await league(
    folderOf({ 'a.sh': unruly }),
    '--games=0',
    '--no-sandbox',
    '--save',
    saved,
  );
  expect(named.a.faults).toBe(0);
  expect(readFileSync(saved).length).toBeLessThan(30_000);
  expect(linesOf(pids).length).toBeGreaterThan(1);
  await expect.poll(() => linesOf(pids).filter(isAlive)).toEqual([]);
});

test('an entry that never answers, or always hangs, is not waited for in every game', async () => {
  const hangs = shellBot('left', '[ $answered ] && sleep 60; answered=1');
  const folder = folderOf({ 'mute.sh': 'sleep 60', 'hangs.sh': hangs });
  const saved = scratchFile('games.jsonl');
  const limits = ['--seconds-per-move=0.1', '--seconds-to-start=0.5', '--rule=pins=30'];
  const { named } = await league(
    folder,
    '--games=0',
    '--mark-games=12',
    '--save',
    saved,
    ...limits,
  );
  expect(named.mute).toMatchObject({ faults: 12, problem: expect.stringContaining('flush') });
  expect(named.hangs).toMatchObject({ faults: 12, mark: 0, problem: null });
  expect(readFileSync(saved, 'utf8').match(/not waited for again/g)).toHaveLength(2 * 2);
});

test('a program that dies at once is not started for every game, unless a position may be why', async () => {
  const [dead, fussy] = [scratchFile('dead'), scratchFile('fussy')];
  const folder = folderOf({
    'dead.sh': `echo start >> '${dead}'; exit 1`,
    'fussy.sh': `read -r line && echo start >> '${fussy}'; exit 1`,
  });
  const { entries } = await league(folder, '--games=0', '--mark-games=15', '--no-sandbox');
  expect(entries.map(({ faults }) => faults)).toEqual([15, 15]);
  expect([linesOf(dead).length, linesOf(fussy).length]).toEqual([11, 15]);
});

test('only new or changed entries play, and versions keep their numbers', async () => {
  const writer = shellBot('left', 'echo "$line" >> notes.txt');
  const folder = folderOf({ 'a.sh': LEFT, 'b.sh': RIGHT, 'c/bot.sh': writer });
  const run = async (...options) => {
    const { played, reused, marksPlayed, named } = await league(folder, ...options);
    const versions = named.a.versions.map(({ number, current, winShare }) => [
      number,
      current,
      winShare,
    ]);
    return { counts: `${marksPlayed} + ${played} played, ${reused} reused`, versions };
  };
  expect((await run()).counts).toBe('6 + 12 played, 0 reused');
  expect(readdirSync(join(folder, 'c'))).toEqual(['bot.sh']);

  put(folder, { 'a.sh': 'exit 1' });
  expect((await run()).counts).toBe('2 + 8 played, 4 reused');
  expect(
    readdirSync(join(folder, '.regatta/versions')).filter((name) => name.startsWith('a ')),
  ).toHaveLength(2);

  put(folder, { 'a.sh': LEFT });
  renameSync(join(folder, 'b.sh'), join(folder, 'renamed.sh'));
  expect(await run()).toEqual({
    counts: '0 + 0 played, 12 reused',
    versions: [
      [1, true, 0.5],
      [2, false, 0],
    ],
  });
  rmSync(join(folder, 'c'), { recursive: true });
  expect((await run('--games=6', '--again=a', '--mark-games=3')).counts).toBe(
    '4 + 6 played, 0 reused',
  );
  expect((await run('--games=8')).counts).toBe('0 + 2 played, 6 reused');
  expect((await run('--rule=pins=7', '--games=0')).counts).toBe('4 + 0 played, 0 reused');
});

test('with no sandbox, entries get the environment, and a tool that is installed later mends one', async () => {
  const picky = `if (process.env.NODE_EXTRA_CA_CERTS || !process.env.CLASS) throw 'wrong'`;
  const folder = folderOf({ 'a.py': example('bot.py'), 'b.js': kaylesBot(undefined, picky) });
  const env = { CLASS: '4b', NODE_EXTRA_CA_CERTS: '/dev/null', PATH: '/nowhere' };
  const { stdout } = await regatta(leagueArgs(folder, '--games=0', '--no-sandbox'), { env });
  expect(JSON.parse(stdout).entries).toMatchObject([
    { name: 'b', faults: 0, problem: null },
    { name: 'a', mark: null, problem: expect.stringContaining('It needs python3') },
  ]);
  const { named, marksPlayed } = await league(folder, '--games=0');
  expect(named.a).toMatchObject({ faults: 0, problem: null });
  // What was played with no sandbox does not count in one.
  expect([marksPlayed, named.b.mark]).toEqual([4, 0]);
});

test('the marks come first, copies are named, and the odd game favours nobody', async () => {
  const folder = folderOf({
    '=1+1.sh': LEFT,
    'copy.sh': LEFT,
    'third.sh': LEFT,
    'wreck.sh': 'exit 3',
  });
  const csv = join(folder, 'marks.csv');
  const options = ['--preset=kayles', '--games=5', '--mark-games=2', '--csv', csv];
  const { stdout } = await regatta(['league', folder, ...options]);
  expect(stdout).toMatch(/^Marks in kayles, on 2 won positions each/);
  expect(stdout).toMatch(/^ +\d+ +\d+% +\S+ to \S+ +[a-z ]+ +0 {2}copy {2}\(copy\.sh\)$/m);
  expect(stdout).toContain('These have the same files: =1+1, copy, third.');
  expect(stdout).toMatch(/^ +=1 +1 to 3 +66\.7% +\d+ to \d+% +\d+ +0 +[\d.]+ ms {2}copy$/m);
  expect(stdout).toMatch(/^[46]0 +· +[46]0 +100 {2}#2 copy$/m);
  expect(stdout).toContain('wreck lost 15 games by a fault: exited 15.');
  expect(stdout).toContain('9 games repeated an earlier one');
  expect(linesOf(csv).map((line) => line.split(',').slice(0, 3).join())).toEqual([
    'Rank,Name,Win share',
    `1,"'=1+1",0.6667`,
    '1,copy,0.6667',
    '1,third,0.6667',
    '4,wreck,0',
  ]);
});

test.each(sized(['SIGKILL'], ['SIGINT', 'SIGKILL']))(
  '%s loses no finished game, and a second run is refused meanwhile',
  async (signal) => {
    const [stall, pids] = [put(scratchFile('stall'), { a: '' }), scratchFile('pids')];
    const wait = `[[ $line = *game-3* && -e '${stall}' ]] && { echo $$ >> '${pids}'; sleep 80; }`;
    const folder = folderOf({ 'a.sh': shellBot('left', wait), 'b.sh': RIGHT });
    const options = ['--no-sandbox', '--seconds-per-move=80', '--csv', join(folder, 'marks.csv')];
    const { child, ended } = startCommand(leagueArgs(folder, ...options));
    await expect.poll(() => linesOf(pids)).toHaveLength(1);
    expect(await regatta(leagueArgs(folder, '--no-sandbox'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('another `regatta league` is running in this folder'),
    });
    child.kill(signal);
    expect((await ended).status).toBe(signal === 'SIGINT' ? 130 : null);
    await expect.poll(() => linesOf(pids).filter(isAlive)).toEqual([]);
    expect(existsSync(join(folder, 'marks.csv'))).toBe(false);
    rmSync(stall, { recursive: true });
    expect(await league(folder, ...options)).toMatchObject({
      marksPlayed: 0,
      played: 2,
      reused: 2,
    });
  },
);

test('--serve waits in an empty folder, and plays entries as they arrive', async () => {
  const folder = folderOf({ '.keep': '' });
  const options = ['--preset=kayles', '--games=2', '--mark-games=2', '--serve', '--port=0'];
  const { output } = startCommand(['league', folder, ...options]);
  await expect.poll(() => output.stdout).toContain('Waiting for two entries.');
  put(folder, { 'a.sh': LEFT, 'b.sh': RIGHT });
  await expect.poll(() => output.stdout).toContain('for each pair: 2 played');
});

test('a damaged or newer store is refused, and left as it is', () => {
  const file = scratchFile('league.db');
  const sound = readFileSync('test/fixtures/league-format-1.sqlite');
  writeFileSync(file, sound);
  const sqlite = new DatabaseSync(file);
  sqlite.exec('pragma user_version = 99');
  sqlite.close();
  for (const [bytes, words] of [
    [readFileSync(file), 'a newer Regatta wrote it, in format 99'],
    [sound.subarray(0, 9000), 'it is damaged'],
    [Buffer.from('Not a store at all. '.repeat(50)), 'it is damaged'],
  ]) {
    const spoilt = scratchFile('league.db');
    writeFileSync(spoilt, bytes);
    expect(() => openStoreFile(spoilt)).toThrow(words);
    expect(readFileSync(spoilt).equals(bytes)).toBe(true);
  }
});

test.each([
  [{ with: [] }, 'A league needs two entries'],
  [{ with: ['bot.py'] }, '--with takes computer:LEVEL'],
  [{ preset: 'solo' }, 'two players'],
  [{ again: ['nobody'] }, 'There is no entry "nobody".'],
  [{ csv: 'same', save: './same' }, 'would be overwritten'],
])('a mistake is refused before anything is played: %j', async (mistake, words) => {
  const options = {
    preset: 'kayles',
    games: 2,
    markGames: 2,
    with: ['computer:easy'],
    sandbox: false,
  };
  const run = runLeague(
    folderOf({ 'a.sh': LEFT }),
    { ...options, ...mistake },
    new AbortController().signal,
  );
  await expect(run).rejects.toThrow(words);
});
