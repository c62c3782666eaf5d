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

test('the same seed gives the same games on any number of cores, even for expert, and another seed does not', async () => {
  const play = (...options) =>
    savedGames(LEGAL, 'computer:expert', '--preset=quick', '--games=4', ...options);
  const { games } = await play('--seed=1', '--jobs=1');
  expect((await play('--seed=1', '--jobs=2')).games).toEqual(games);
  expect((await play('--seed=2', '--jobs=1', '--games=1')).games[0]).not.toEqual(games[0]);
});

test('starts alternate, every fleet is drawn anew, and the summary adds up the games', async () => {
  const { summary, games } = await savedGames(LEGAL, LEGAL, '--games=4', '--seed=1', '--jobs=1');
  expect(games.map(({ first }) => first)).toEqual([0, 1, 0, 1]);
  const fleets = games.flatMap(({ view }) => view.boards.map(({ ships }) => JSON.stringify(ships)));
  expect(new Set(fleets).size).toBe(8);

  const won = (seat) => games.filter(({ status }) => status.winner === seat).length;
  const shotsOfA = games.flatMap(({ view }) => view.boards[1].shots);
  expect(summary).toMatchObject({
    games: 4,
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
    '--games=8',
    '--jobs=1',
    '--seed=1',
  ]);
  expect(stdout).toMatch(/\nB +8 +\d\d\.\d% +[\d.]+ ms +computer:hard\n/);
  expect(stdout).toMatch(/\nB is stronger: it won 100% \(63 to 100%\)\.\n$/);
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
  const args = [
    'computer:easy',
    'computer:easy',
    '--games=1000000',
    '--jobs=1',
    '--json',
    '--save',
    file,
  ];
  const { child, ended } = startCommand(['arena', ...args]);
  await expect.poll(() => existsSync(file) && readFileSync(file).length > 0).toBe(true);
  child.kill('SIGINT');
  const { status, stdout } = await ended;
  expect(status).toBe(130);
  expect(linesOf(file)).toHaveLength(JSON.parse(stdout).games);
});

test('repeated games are not evidence, and the report says so', async () => {
  const options = ['--preset=kayles', '--games=40', '--jobs=1'];
  const { stdout } = await regatta(['arena', LEGAL, LEGAL, ...options]);
  expect(stdout).toMatch(
    /38 games repeated an earlier one.*\nIt is too close to call: A won 50% \(1 to 99%\)/,
  );
});

test('a move that runs out of time counts towards the time per move', async () => {
  const options = ['--games=1', '--seconds-per-move=0.5'];
  const { summary } = await savedGames(quoted(scripted('hang-later')), 'computer:easy', ...options);
  expect(summary.bots[0].msPerMove).toBeGreaterThan(240);
});

test("a saved game has the bots' names, and each move's standard error within bounds", async () => {
  const bots = ['think-aloud', 'flood'].map((habit) => quoted(scripted(habit)));
  const { games } = await savedGames(...bots, '--preset=kayles', '--rule=pins=4', '--games=1');
  const [{ bots: names, stderr }] = games;
  expect(names).toEqual(['scripted-bot.mjs (A)', 'scripted-bot.mjs (B)']);
  expect(stderr).toMatchObject({ 1: '<b>ply 1</b>', 3: '<b>ply 3</b>' });
  expect(stderr[2]).toMatch(/^….{1990,2000}$/s);
});

test('the report names costly habits, each with a count and an example', async () => {
  const file = scratchFile('games.jsonl');
  const args = [quoted(scripted('fixed-fleet')), 'computer:easy', '--rule=fleet=4,3,3,2'];
  const { stdout } = await regatta([
    'arena',
    ...args,
    '--games=4',
    '--seed=1',
    '--jobs=1',
    '--save',
    file,
  ]);
  expect(stdout).toContain(
    `A hid its fleet in the same place 3 times: regatta replay ${file} --game 2 --move 2\n`,
  );
  expect(stdout).toMatch(/^A left a wounded ship \d+ times: /m);
  expect(stdout).toMatch(/^A fired where no ship could lie \d+ times?: /m);
  expect(stdout).toMatch(/^A searched without a chequerboard .*\n {2}Search only the dark/m);
  expect(stdout).not.toMatch(/^B .* times?: /m);
});
