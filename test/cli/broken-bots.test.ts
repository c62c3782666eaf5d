import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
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

describe('a broken bot loses each game, with a named reason', () => {
  test.each([
    ['crash', 'exited', 'exited with status 3'],
    ['chatter', 'not-a-move', 'It printed `thinking…`, which is not JSON'],
    ['wrong-shape', 'not-a-move', 'A Battleship move is'],
    ['twice', 'not-a-move', '`and more` when no move was due'],
    ['endless', 'line-too-long', 'without ending the line'],
    ['off-board', 'illegal-move', '"Z99" is not a cell'],
    ['stubborn', 'illegal-move', 'A1 was already shot'],
  ])('%s', async (habit, reason, words) => {
    const { wins, faults, stderr } = await arena(scripted(habit));
    const fault = { bot: 0, reason, detail: expect.stringContaining(words) };
    expect(wins).toEqual([0, 2]);
    expect(faults).toMatchObject([fault, fault]);
    expect(stderr).toContain(words);
    expect(stderr).not.toContain('\x1b');
  });

  test.each([
    ['never answers', scripted('silent')],
    ['ends no line', scripted('no-newline')],
    ['does not flush', ['python3', '-E', '-c', 'import sys\nfor _ in sys.stdin: print(1)']],
  ])('one that %s is told to flush', async (_, bot) => {
    const limits = ['--seconds-per-move', '0.2', '--seconds-to-start', '0.5'];
    const { wins, faults } = await arena(bot, ...limits);
    const fault = { reason: 'timeout', detail: expect.stringContaining('flush its output') };
    expect(wins).toEqual([0, 2]);
    expect(faults).toMatchObject([fault, fault]);
  });
});

test('there is a time limit without any option for one', async () => {
  const { faults } = await arena(scripted('silent'), '--games', '1', '--seconds-to-start', '0.1');
  expect(faults[0].detail).toContain('no move in 5.1 s');
});

test('a fault keeps the end of standard error, and the bot is restarted', async () => {
  const { faults, moves } = await arena(scripted('crash-once', scratchFile('crashed')));
  expect(faults).toMatchObject([{ game: 1, reason: 'exited', stderr: 'last words' }]);
  expect(moves).toBeGreaterThan(34);
});

test('a slow start has an allowance of its own', async () => {
  const options = ['--preset', 'kayles', '--seconds-per-move', '2'];
  expect((await arena(scripted('slow-start'), ...options)).faults).toEqual([]);
});

test('a flood on standard error is harmless', async () => {
  const { faults, stderr } = await arena(scripted('flood'), '--preset', 'kayles');
  expect({ faults, stderr }).toEqual({ faults: [], stderr: '' });
});

test('copying a hidden fleet on open boards is no fault', async () => {
  const bot = quoted(scripted('fixed-fleet'));
  const { stdout } = await regatta(['arena', bot, bot, '--preset=parallax', '--games=2', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, faults: [] });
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
