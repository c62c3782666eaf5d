import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRESET_NAMES } from '../../src/games/catalog.ts';
import { JS_STARTER, PYTHON_STARTER, regatta, scripted } from '../support/command.ts';

const check = (bot, ...options) => regatta(['bot', 'check', ...options, '--', ...bot]);

test.each([
  ['JavaScript', JS_STARTER],
  ['Python', PYTHON_STARTER],
  ['Java', ['examples/Bot.java']],
  ['C++', ['examples/bot.cpp']],
])('the %s starter is legal on every preset', async (_, bot) => {
  const { status, stdout } = await check(bot, '--results');
  expect(stdout.match(/^\w+(?= +ok$)/gm)).toEqual(PRESET_NAMES);
  expect(status).toBe(0);
});

test('needs no -- before a program with options, and still names a mistyped option', async () => {
  const program = ['python3', '-u', PYTHON_STARTER[1]];
  const passed = await regatta(['bot', 'check', '--preset', 'kayles', ...program]);
  expect(passed).toMatchObject({ status: 0, stdout: expect.stringMatching(/kayles +ok/) });
  const mistyped = await regatta(['bot', 'check', '--prest', 'kayles', ...program]);
  expect(mistyped.stderr).toBe("Unknown option '--prest': did you mean --preset?\n");
});

test("the manual's own bot is legal, and is told how to play better", async () => {
  const manual = readFileSync(new URL('../../docs/bots.md', import.meta.url), 'utf8');
  const [, source] = /```python\n(.*?)```/s.exec(manual);
  const { status, stdout } = await check(['python3', '-c', source], '--preset', 'classic');
  expect(status).toBe(0);
  expect(stdout).toContain('No faults in 1 preset, over 2 games.');
  expect(stdout).toContain('It left a wounded ship. After a hit, fire beside it');
});

test('--games finds a rare fault', async () => {
  const bot = scripted('crash-in-game-5');
  expect(await check(bot, '--preset=kayles', '--games=20')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('FAULT: exited'),
  });
});

test('a bug is told once, with the board and an input line that reproduces it', async () => {
  const [program, ...args] = scripted('stubborn');
  const { status, stdout } = await check([program, ...args], '--game', 'battleship');
  expect(status).toBe(1);
  expect(stdout).toContain('Its move `{"fire":["A1"]}` was refused. A1 was already shot.');

  expect(stdout).toMatch(/^ +1 +[oX] +· +·/m);
  const [input, ...more] = stdout.match(/^\{.*\n/gm);
  expect([more, stdout.length < 4000]).toEqual([[], true]);
  expect(JSON.parse(input).view.boards[1].shots).toMatchObject([{ cell: 'A1' }]);
  expect(String(spawnSync(program, args, { input }).stdout)).toBe('{"fire":["A1"]}\n');
});

test('a bot that knows one game is pointed to --game', async () => {
  const bot = scripted('battleship-only');
  const { status, stdout } = await check(bot, '--games=1');
  expect(status).toBe(1);
  expect(stdout).toContain('last words');
  expect(stdout).toContain('check it with --game battleship');
  expect(stdout).toMatch(/^classic +ok$/m);
});

test('a bot that never answers is waited for once in each game', async () => {
  const limits = ['--seconds-per-move=0.1', '--seconds-to-start=0.1'];
  const { status, stdout } = await check(scripted('silent'), ...limits);
  expect(status).toBe(1);
  expect(stdout.match(/^\w+(?= +FAULT: timeout)/gm)).toEqual(['classic', 'kayles']);
  expect(stdout).not.toContain('--game');
});
