import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { quoted, regatta, scratchFile, scripted, startCommand } from '../support/command.ts';

const LEGAL = quoted(scripted('legal'));

const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

async function savedGames(...args) {
  const file = scratchFile('games.jsonl');
  const { stdout } = await regatta(['arena', ...args, '--save', file, '--json']);
  return { summary: JSON.parse(stdout), games: linesOf(file) };
}

test('the same seed gives the same games on any number of cores, and another seed does not', async () => {
  const play = (...options) => savedGames(LEGAL, 'computer:medium', '--games=6', ...options);
  const { games } = await play('--seed=1', '--jobs=1');
  expect((await play('--seed=1', '--jobs=3')).games).toEqual(games);
  expect((await play('--seed=2', '--jobs=1')).games).not.toEqual(games);
});

test('starts alternate, every fleet is drawn anew, and the summary adds up the games', async () => {
  const { summary, games } = await savedGames(LEGAL, LEGAL, '--games=6', '--seed=1');
  expect(games.map(({ first }) => first)).toEqual([0, 1, 0, 1, 0, 1]);
  const fleets = games.flatMap(({ view }) => view.boards.map(({ ships }) => JSON.stringify(ships)));
  expect(new Set(fleets).size).toBe(12);

  const won = (seat) => games.filter(({ status }) => status.winner === seat).length;
  const shotsOfA = games.flatMap(({ view }) => view.boards[1].shots);
  expect(summary).toMatchObject({
    games: 6,
    wins: [won(0), won(1)],
    faults: [],
    moves: games.flatMap(({ moves }) => moves).length,
  });
  const hits = shotsOfA.filter(({ result }) => result !== 'miss');
  expect(summary.bots[0].hitRate).toBe(hits.length / shotsOfA.length);
  expect(summary.bots[0].msPerMove).toBeGreaterThan(0);
});

test('it ends in a sentence', async () => {
  const { stdout } = await regatta([
    'arena',
    'computer:easy',
    'computer:hard',
    '--games=20',
    '--seed=1',
  ]);
  expect(stdout).toMatch(/\nB +20 +\d\d\.\d% +[\d.]+ ms +computer:hard\n/);
  expect(stdout).toMatch(/\nB is stronger: it won 100% \(83 to 100%\)\.\n$/);
});

test('a bot sees no hidden fleet and no seed, and with --results each ending', async () => {
  const file = scratchFile('seen.jsonl');
  const bot = quoted(scripted('record', file));
  const options = ['--games=2', '--jobs=1', '--seed=secret', '--results', '--rule=rows=6'];
  await regatta(['arena', bot, 'computer:easy', ...options]);
  const { playing, over } = linesOf(file).reduce(
    (seen, match) => {
      seen[match.status.state].push(match);
      return seen;
    },
    { playing: [], over: [] },
  );
  expect(over.map(({ id, rules }) => [id, rules.rows])).toEqual([
    ['game-1', 6],
    ['game-2', 6],
  ]);
  expect(new Set(playing.map(({ view }) => view.boards[1].ships))).toEqual(new Set([null]));
  expect(readFileSync(file, 'utf8')).not.toContain('secret');
});

test('a mistyped bot does not cost the games that were saved before', async () => {
  const file = scratchFile('games.jsonl');
  writeFileSync(file, '{"id":"old"}\n');
  const save = (bot) => regatta(['arena', bot, 'computer:easy', '--games=1', '--save', file]);
  expect((await save('no-such-program')).status).toBe(1);
  expect(linesOf(file)).toEqual([{ id: 'old' }]);
  await save('computer:easy');
  expect(linesOf(file)).toMatchObject([{ id: 'game-1' }]);
});

test('Ctrl-C reports and saves the games that have ended', async () => {
  const file = scratchFile('games.jsonl');
  const args = ['computer:easy', 'computer:easy', '--games=1000000', '--json', '--save', file];
  const { child, ended } = startCommand(['arena', ...args]);
  await expect.poll(() => existsSync(file) && readFileSync(file).length > 0).toBe(true);
  child.kill('SIGINT');
  const { status, stdout } = await ended;
  expect(status).toBe(130);
  expect(linesOf(file)).toHaveLength(JSON.parse(stdout).games);
});
