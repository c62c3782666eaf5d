import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { expect, test } from 'vitest';
import { descendantsOf } from '../../src/system/descendants.ts';
import { regatta, scratchFile, startCommand } from '../support/command.ts';
import { folderOf, league, leagueArgs, linesOf, put, shellBot } from './league-folder.ts';

const CLASSIC = ['--preset=classic', '--seed=1', '--mark-games=3'];

/** It fires in an order that it draws, and does `deed` on placing its first fleet. */
const shooter = (deed = ':') => `
RANDOM=7; letters=ABCDEFGHIJ
while read -r line; do
  if [[ $line = *'"placing"'* ]]; then
    [[ $line = *mark-1* ]] && { ${deed}; } >&2
    at=$((RANDOM % 100)); echo '{"place": "random"}'
  else
    at=$(((at + 37) % 100)); echo "{\\"fire\\": [\\"\${letters:at % 10:1}$((at / 10 + 1))\\"]}"
  fi
done`;

/** It first fires at the fleet that it was dealt in its last game, which it also keeps in a file. */
const REMEMBERING = `
import json, os, sys
known = json.load(open('fleet')) if os.path.exists('fleet') else []
for line in sys.stdin:
    match = json.loads(line)
    if match['view']['phase'] == 'placing':
        order = list(dict.fromkeys(known + [c + str(r) for c in 'ABCDEFGHIJ' for r in range(1, 11)]))
        print('{"place": "random"}', flush=True)
        continue
    known = [cell for ship in match['view']['boards'][match['you']]['ships'] for cell in ship['cells']]
    json.dump(known, open('fleet', 'w'))
    print(json.dumps({'fire': [order.pop(0)]}), flush=True)`;

const markOf = ({ mark, band, shotsToSink, shotsInterval, markFaults }) => ({
  mark,
  band,
  shotsToSink,
  shotsInterval,
  markFaults,
});
const nameOf = (pid) => linesOf(`/proc/${pid}/comm`)[0];
const gamesIn = (file) => linesOf(file).map((line) => JSON.parse(line));
const fleetsIn = (games) =>
  games.flatMap(({ view }) => view.boards.map(({ ships }) => JSON.stringify(ships)));

test('a hostile class reads nothing, leaves nothing running, and changes no honest mark', async () => {
  const home = put(scratchFile('home'), { 'answers.txt': 'the-secret' });
  const folder = folderOf({ 'honest.sh': `${shooter()} # the-secret` });
  const nap = `sleep 30.${randomInt(1e9)}`;
  put(folder, {
    'pries.sh': shooter(
      `echo "pried $PASSWORD"; cat '${home}/answers.txt' '${folder}/honest.sh' '${folder}'/.regatta/versions/honest*/*`,
    ),
    'deletes.sh': shooter(`rm -rf '${home}' '${folder}'`),
    'forks.sh': shooter(`for n in {1..150}; do setsid ${nap} & done`),
    'fills.sh': shooter('head -c 600M /dev/zero > filler'),
    'remembers.py': REMEMBERING,
  });
  const saved = scratchFile('games.jsonl');
  const args = leagueArgs(
    folder,
    ...CLASSIC,
    '--games=0',
    '--seconds-to-start=1',
    '--seconds-per-move=2',
  );
  const { stdout } = await regatta([...args, '--jobs=2', '--save', saved], {
    env: { PASSWORD: 'the-secret' },
  });
  expect(readFileSync(saved, 'utf8')).toContain('pried');
  expect(stdout + readFileSync(saved, 'utf8')).not.toContain('the-secret');
  expect([readdirSync(home).length, readdirSync(folder).length]).toEqual([1, 7]);
  expect(String(execFileSync('ps', ['-A', '-o', 'args']))).not.toContain(nap);

  const among = (name) => JSON.parse(stdout).entries.find((entry) => entry.name === name);
  expect(among('remembers').shotsToSink).toBeGreaterThan(60);
  const apart = folderOf({ 'other name.sh': readFileSync(join(folder, 'honest.sh')) });
  const [alone] = (await league(apart, ...CLASSIC, '--games=0', '--jobs=1')).entries;
  expect(markOf(among('honest'))).toEqual(markOf(alone));
  expect(alone).toMatchObject({ band: 'random fire', markGames: 3, markFaults: [] });
});

test('no fleet is dealt twice: to copies, to the computer, or to a resubmission', async () => {
  const folder = folderOf({ 'a.sh': shooter(), 'copy.sh': shooter() });
  const play = async (...options) => {
    const saved = scratchFile('games.jsonl');
    const { named } = await league(
      folder,
      ...CLASSIC,
      '--mark-games=1',
      '--save',
      saved,
      ...options,
    );
    return { named, games: gamesIn(saved) };
  };
  const { named, games } = await play('--games=2', '--with=computer:easy');
  expect(games.slice(0, 2).map(({ bots, first }) => `${bots} ${first}`)).toEqual([
    'a,copy 0',
    'copy,a 0',
  ]);
  expect(named.a).toMatchObject({ sameAs: ['copy'], ...markOf(named.copy) });

  put(folder, { 'copy.sh': `${shooter()} # changed` });
  const marks = await play('--games=0');
  const fleets = fleetsIn([...games, ...marks.games]);
  expect([fleets.length, new Set(fleets).size]).toEqual([16, 16]);
});

test('a killed sandbox costs its bot nothing: the mark is as it would have been', async () => {
  const bot = shooter().replace('at=$((RANDOM', '[[ $line = *mark-2* ]] && sleep 2; $&');
  const options = [...CLASSIC, '--games=0', '--seconds-per-move=60'];
  const undisturbed = league(folderOf({ 'a.sh': bot }), ...options);
  const { child, ended } = startCommand(leagueArgs(folderOf({ 'a.sh': bot }), ...options));
  const named = (name) => descendantsOf(child.pid).find((pid) => nameOf(pid) === name);
  await expect.poll(() => named('sleep'), { interval: 200 }).toBeDefined();
  process.kill(named('bwrap'), 'SIGKILL');
  const { marksPlayed, entries } = JSON.parse((await ended).stdout);
  expect(marksPlayed).toBe(3);
  expect(markOf(entries[0])).toEqual(markOf((await undisturbed).entries[0]));
});

test.each([
  ['under load is played again alone', 1000, []],
  ["on a quiet machine is the bot's", 0, [{ reason: 'timeout', count: 1 }]],
])('a timeout %s', async (_, load, markFaults) => {
  const stalled = scratchFile('stalled');
  const stall = `[[ $line = *mark-2* && ! -e '${stalled}' ]] && { touch '${stalled}'; sleep 30; }`;
  const gauge = put(scratchFile('gauge'), {
    'load.cjs': `require('os').loadavg = () => [${load}]`,
  });
  const options = ['--games=0', '--no-sandbox', '--seconds-per-move=1'];
  const { stdout } = await regatta(
    leagueArgs(folderOf({ 'a.sh': shellBot('left', stall) }), ...options),
    {
      env: { NODE_OPTIONS: `--require ${gauge}/load.cjs` },
    },
  );
  expect(existsSync(stalled)).toBe(true);
  expect(JSON.parse(stdout).entries).toMatchObject([{ markGames: 2, markFaults }]);
});

test("a platform's zip gives a row for each student, in the marks and in the gradebook", async () => {
  const writer = new ZipWriter(new Uint8ArrayWriter());
  for (const [path, text] of Object.entries({
    'byronada_5101_880011_bot.sh': shellBot(),
    'libo_LATE_5102_880012_essay.pdf': '%PDF',
    'ngdi_5103_880013_a.sh': shellBot(),
    'ngdi_5103_880014_b.sh': shellBot('right'),
    'ozed_5104_880015_bot.py': 'import absent_library',
    'puflo_5105_880016_bot.js': "require('absent-library')",
    'rogus_5106_880017_regatta.json': '{"build": "absent-compiler", "run": "./bot"}',
    'suhal_5107_880018_regatta.json': '{"run": "absent-language bot"}',
  })) {
    await writer.add(path, new TextReader(text));
  }
  const grades =
    'Student,ID,SIS Login ID,Section\n"Byron, Ada",5101,ab,1\n"Li, Bo",5102,bl,1\n"Ng, Di",5103,dn,1\n';
  const zip = scratchFile('submissions.zip');
  const folder = put(dirname(zip), {
    'submissions.zip': await writer.close(),
    'grades.csv': grades,
  });
  const outputs = ['--csv', join(folder, 'marks.csv'), '--gradebook', join(folder, 'grades.csv')];
  const options = ['--games=0', '--with=computer:expert', '--separator=semicolon', ...outputs];
  const { status, stdout, stderr } = await regatta(leagueArgs(zip, ...options));
  const [expert, ada, bo, ...waiting] = JSON.parse(stdout).entries;
  expect([status, expert, ada, bo]).toMatchObject([
    0,
    { mark: 100, band: 'perfect play', positionsWon: 1, shotsToSink: null, rank: 1 },
    { id: '5101', late: false, runs: 'bot.sh', markGames: 2 },
    { id: '5102', late: true, runs: null, mark: 0, rankRange: [3, 3] },
  ]);
  expect(waiting.map(({ mark }) => mark)).toEqual(Array(5).fill(null));
  const [headings, , row] = linesOf(join(folder, 'marks.csv')).map((line) => line.split(';'));
  expect(Object.fromEntries(headings.map((heading, at) => [heading, row[at]]))).toMatchObject({
    Id: '5101',
    Mark: String(ada.mark),
    Band: ada.band,
    Late: 'no',
    File: 'bot.sh',
    'Win share': '',
    'Ms per move': expect.not.stringContaining('.'),
  });
  expect(readFileSync(join(folder, 'grades.csv'), 'utf8')).toBe(grades);
  expect(readFileSync(join(folder, 'grades-marked.csv'), 'utf8')).toMatch(
    new RegExp(`5101,ab,1,${ada.mark}\\s.*5102,bl,1,0\\s.*5103,dn,1,\\s`, 's'),
  );
  expect(stderr).toMatch(/^libo has 0: It has nothing.*\nngdi has no mark: Its bot could be/m);
  expect(readdirSync(`${zip}.regatta`)).toContain('league.db');
});
