import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { regatta, scratchFile, startCommand } from '../support/command.ts';

const RELEASED = 'test/fixtures/release-1.0.0-arena.jsonl';

test('joined files with Windows line ends and a torn line give every whole game', async () => {
  const lines = readFileSync(RELEASED, 'utf8').trim().split('\n');
  const file = scratchFile('games.jsonl');
  writeFileSync(file, `\ufeff${[...lines, '', lines[0].slice(0, 99), lines[2]].join('\r\n')}`);
  const { output } = startCommand(['replay', file, '--game=4', '--move=2']);
  await expect.poll(() => output.stdout).toMatch(/running at \S+\/games\/4\?move=2\n/);
  expect(output.stderr).toBe('Left out 1 damaged line, from line 5 on.\n');
  const get = async (path) => (await fetch(new URL(path, /http\S+/.exec(output.stdout)[0]))).json();
  expect((await get('/api/v1/front')).games.map(({ game }) => game)).toEqual([1, 2, 3, 4]);
  expect(await get('/api/v1/games/4')).toEqual({
    ...JSON.parse(lines[2]),
    id: 'game-4',
    bots: ['A', 'B'],
    stderr: {},
  });
});

test.each([
  [['no-such-file'], 'There is no file no-such-file.'],
  [['docs'], 'docs is a folder'],
  [['package.json'], 'package.json holds no game'],
  [[RELEASED, '--game=9'], 'has no game 9.'],
])('a mistake gets one line: %j', async (args, words) => {
  const { status, stderr } = await regatta(['replay', ...args]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
});
