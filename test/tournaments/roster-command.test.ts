import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI } from '../support/process.ts';

const roster = (input, ...args) =>
  spawnSync(process.execPath, [CLI, 'roster', ...args], { input, encoding: 'utf8' });

test('prints names, and keeps its remarks apart', () => {
  expect(roster('Club\nName;Alias\nKim;K\nKim;Q', '-')).toMatchObject({
    status: 0,
    stdout: 'Kim\nKim\n',
    stderr: expect.stringMatching(/^Skipped row 1 .*\n"Kim" is listed 2 times.*\nRead 2 names/),
  });
  expect(roster('Name;Alias\nKim;K9', '-', '--column', 'Alias').stdout).toBe('K9\n');
});

test('says in one sentence why it cannot', () => {
  expect(roster('', 'missing.csv')).toMatchObject({
    status: 1,
    stderr: 'Cannot read missing.csv: there is no such file.\n',
  });
  expect(roster('x'.repeat(2 ** 21 + 1), '-').stderr).toBe('A roster may be at most 2 MB.\n');
});
