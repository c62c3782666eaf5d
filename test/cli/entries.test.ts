import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { regatta } from '../support/command.ts';
import { example, folderOf, kaylesBot, league, put } from './league-folder.ts';

const BOT = kaylesBot();
const C_BOT = `#include <stdio.h>
int pin(char *line);
int main(void) {
  static char line[9999];
  while (fgets(line, sizeof line, stdin)) printf("{\\"knock\\":[%d]}\\n", pin(line)), fflush(stdout);
}`;
const C_PART = `#include <string.h>
int pin(char *line) { return strcspn(strstr(line, "\\"row\\":") + 7, "!"); }`;

const fromWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

const arena = (bot, options) =>
  regatta(['arena', bot, 'computer:easy', '--preset=kayles', '--games=2', '--json'], options);

test.each([
  [
    'Java from Windows, whose public class has another name',
    'Ана Л.java',
    { 'Ана Л.java': fromWindows(`package school;\n${example('Bot.java')}`) },
  ],
  [
    'Java in Latin-1',
    'a.java',
    { 'a.java': Buffer.from(`// Zoë\n${example('Bot.java')}`, 'latin1') },
  ],
  ['Python in UTF-16', 'a.py', { 'a.py': Buffer.from(fromWindows(example('bot.py')), 'utf16le') }],
  ['Python that is named after a library', 'json.py', { 'json.py': example('bot.py') }],
  [
    'a script from Windows',
    'a',
    { a: fromWindows(`#!/usr/bin/env python3\n${example('bot.py')}`) },
  ],
  ['a shell script with Windows line ends', 'a', { 'a/bot.sh': 'node b.js\r\n', 'a/b.js': BOT }],
  [
    'C in two files, beside a draft and a stale program',
    'c',
    { 'c/main.c': C_BOT, 'c/pin.c': C_PART, 'c/old.c': C_BOT, 'c/main': '\x7fELF' },
  ],
  ['Python with no run bit', '-bot.PY', { '-bot.PY': example('bot.py') }],
  ['a script with no run bit', 'script', { script: `#!${process.execPath}\n${BOT}` }],
  [
    'the file named bot, unpacked two deep',
    'zip',
    { 'zip/zip/bot.js': "require('./brain.js')", 'zip/zip/brain.js': BOT },
  ],
  [
    'commands of its own',
    'own',
    {
      'own/regatta.json': '\ufeff{"build": "cp a.txt a.js", "run": "node a.js"}',
      'own/a.txt': BOT,
    },
  ],
])('the arena runs %s', async (_, entry, files) => {
  const { status, stdout } = await arena(join(folderOf(files), entry));
  expect([status, JSON.parse(stdout).faults]).toEqual([0, []]);
});

test.each([
  [{ 'x/a.js': BOT, 'x/b.py': '' }, 'Its bot could be a.js or b.py'],
  [{ 'x/notes.txt': '' }, 'It has nothing to run'],
  [{ 'x/bot.zip': '' }, 'It is an archive'],
  [{ 'x/.keep': '' }, 'It is empty'],
  [{ 'x/regatta.json': '{"start": "node a.js"}' }, 'Its regatta.json must be like'],
  [{ 'x/regatta.json': '{"build": "echo oh dear; false", "run": "a"}' }, 'oh dear'],
])('an entry that cannot be built is an error (%#)', async (files, words) => {
  const { status, stderr } = await arena(join(folderOf(files), 'x'));
  expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
});

test("an executable is still a command, which runs in the user's folder", async () => {
  const source = kaylesBot(undefined, "fs.writeFileSync('notes', '')");
  const cwd = folderOf({ 'bot.js': `#!${process.execPath}\n${source}` });
  chmodSync(join(cwd, 'bot.js'), 0o755);
  await arena('./bot.js', { cwd });
  expect(readdirSync(cwd)).toEqual(['bot.js', 'notes']);
});

test('a league names its entries, and passes over what is none', async () => {
  const litter = ['.DS_Store', 'Thumbs.db', '__pycache__/a.pyc', 'ada.js~', '#ada.js#', 'a.js.bak'];
  const others = ['README', '_old/bot.js', 'marks.csv'];
  const folder = folderOf({
    ...Object.fromEntries([...litter, ...others].map((name) => [name, ''])),
    'ada.js': BOT,
    'ada.py': example('bot.py'),
    'Zoe\u0308 李/bot.js': BOT,
    'rust.rs': '',
    '#1.js': BOT,
    'M.O/bot.js': BOT,
    'license-to-sink.js': BOT,
  });
  const { named, leftOut } = await league(folder, '--games=1');
  expect(Object.keys(named).sort()).toEqual([
    '#1',
    'M.O',
    'Zoë 李',
    'ada.js',
    'ada.py',
    'license-to-sink',
    'rust',
  ]);
  expect(named.rust.problem).toContain('It has nothing to run');
  expect(leftOut).toEqual(['README', '_old', 'marks.csv']);
});

test('what an author builds or an editor leaves is no change, and a helper file is one', async () => {
  const folder = folderOf({
    'lone.c': `${C_BOT}\n${C_PART}`,
    'c/main.c': C_BOT,
    'c/pin.c': C_PART,
    'js/bot.js': BOT,
  });
  await league(folder, '--games=1');
  const products = ['lone', 'a.out', 'c/main', 'c/a.out', 'c/pin.o', 'c/build/main.exe'];
  const litter = ['js/.bot.js.swp', 'js/__pycache__/a.pyc', 'js/bot.js~', 'js/.git/HEAD'];
  put(folder, Object.fromEntries([...products, ...litter].map((name) => [name, '\x7fELF'])));
  expect(await league(folder, '--games=1')).toMatchObject({
    played: 0,
    reused: 3,
    leftOut: ['a.out', 'lone'],
  });
  put(folder, { 'js/openings.txt': '' });
  expect(await league(folder, '--games=1')).toMatchObject({ played: 2, reused: 1 });
});
