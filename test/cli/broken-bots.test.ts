import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ProgramBot } from '../../src/bots/program-bot.ts';
import { LocalMatch } from '../../src/match/local-match.ts';
import { computerBot } from '../../src/series/computer-bot.ts';
import { playOut } from '../../src/series/play-out.ts';
import { quoted, regatta, scratchFile, scripted, startCommand } from '../support/command.ts';
import { isAlive } from '../support/is-alive.ts';

const arenaArgs = (bot, ...options) => [
  ...['arena', quoted(bot), 'computer:easy'],
  ...['--games', '2', '--jobs', '1', '--seed', '1', '--json', ...options],
];

async function arena(bot, ...options) {
  const { status, stdout, stderr } = await regatta(arenaArgs(bot, ...options));
  expect(status).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

/** The fault of a game against the computer, or null. Its first move is the bot's. */
async function faultIn(bot, preset = 'quick') {
  const match = new LocalMatch({ preset, seed: '1', first: 0 });
  return (await playOut(match, [bot, computerBot('easy', '1')])).fault;
}

function botOf(command, options = {}) {
  const bot = new ProgramBot({ command }, { secondsPerMove: 60, secondsToStart: 10, ...options });
  onTestFinished(() => bot.stop(0));
  return bot;
}

const kaylesTurn = () => new LocalMatch({ preset: 'kayles', first: 0 }).view(0);

test('a broken bot loses each game, and the arena says why', async () => {
  const { wins, faults, stderr } = await arena(scripted('chatter'));
  const words = 'It printed `thinking…`, which is not JSON';
  const fault = { bot: 0, reason: 'not-a-move', detail: expect.stringContaining(words) };
  expect(wins).toEqual([0, 2]);
  expect(faults).toMatchObject([fault, fault]);
  expect(stderr).toContain(words);
  expect(stderr).not.toContain('\x1b');
});

test.each([
  ['crash', 'exited', 'exited with status 3'],
  ['wrong-shape', 'not-a-move', 'A Battleship move is'],
  ['twice', 'not-a-move', '`and more` when no move was due'],
  ['endless', 'line-too-long', 'without ending the line'],
  ['off-board', 'illegal-move', '"Z99" is not a cell'],
  ['stubborn', 'illegal-move', 'A1 was already shot'],
])('a fault has a named reason: %s', async (habit, reason, words) => {
  const detail = expect.stringContaining(words);
  expect(await faultIn(botOf(scripted(habit)))).toMatchObject({ bot: 0, reason, detail });
});

test.each([
  ['never answers', 'sleep 30'],
  ['ends no line', 'printf {}; sleep 30'],
  ['does not flush', 'sed s/.*/1/'],
])('a bot that %s is told to flush', async (_, command) => {
  const fault = await faultIn(botOf(command, { secondsPerMove: 0.1, secondsToStart: 0.1 }));
  const detail = expect.stringContaining('flush its output');
  expect(fault).toMatchObject({ reason: 'timeout', detail });
});

test('there is a time limit without any option for one', async () => {
  const bot = botOf('sleep 30', { secondsPerMove: undefined, secondsToStart: 0.1 });
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const answer = bot.ask(kaylesTurn());
  vi.advanceTimersByTime(5100).useRealTimers();
  expect((await answer).detail).toContain('no move in 5.1 s');
});

test('a fault keeps the end of standard error, and the bot is restarted', async () => {
  const bot = botOf(scripted('crash-once', scratchFile('crashed')));
  expect(await faultIn(bot)).toMatchObject({ reason: 'exited', stderr: 'last words' });
  expect(await faultIn(bot)).toBeNull();
});

test('a slow start has an allowance of its own', async () => {
  const limits = { secondsPerMove: 0.01, secondsToStart: 60 };
  const bot = botOf(`sleep 0.1; ${quoted(scripted('legal'))}`, limits);
  expect(await bot.ask(kaylesTurn())).toHaveProperty('move');
});

test('a flood on standard error is harmless', async () => {
  const { faults, stderr } = await arena(scripted('flood'), '--preset=kayles', '--games=1');
  expect({ faults, stderr }).toEqual({ faults: [], stderr: '' });
});

test('copying a hidden fleet on open boards is no fault', async () => {
  const bots = [0, 1].map(() => botOf(scripted('fixed-fleet')));
  expect((await playOut(new LocalMatch({ preset: 'parallax' }), bots)).fault).toBeNull();
});

describe('neither a bot nor its child is left running', () => {
  const noted = (file) => (existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : []);

  const living = (file) => noted(file).filter(isAlive);

  test.each(['linger-legal', 'linger-crash'])('after the last game: %s', async (habit) => {
    const file = scratchFile('pids');
    await arena(scripted(habit, file), '--preset', 'kayles', '--games', '1');
    expect(noted(file)).toHaveLength(2);
    await expect.poll(() => living(file)).toEqual([]);
  });

  test.each([
    ['arena', 'SIGINT', 130],
    ['arena', 'SIGTERM', 143],
    ['arena', 'SIGKILL', null],
    ['check', 'SIGINT', 130],
  ])('after %s gets %s', async (command, signal, status) => {
    const file = scratchFile('pids');
    const bot = scripted('linger-silent', file);
    const limit = '--seconds-per-move=80';
    const { child, ended } = startCommand(
      command === 'arena' ? arenaArgs(bot, limit) : ['bot', 'check', limit, '--', ...bot],
    );
    await expect.poll(() => noted(file)).toHaveLength(2);
    expect(living(file)).toHaveLength(2);
    child.kill(signal);
    expect((await ended).status).toBe(status);
    await expect.poll(() => living(file)).toEqual([]);
  });
});
