import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readClass } from '../../src/submissions/class.ts';
import { regatta } from '../support/command.ts';
import { example, folderOf, kaylesBot, put } from './league-folder.ts';

const BOT = kaylesBot();
const C_BOT = `#include <stdio.h>
int pin(char *line);
int main(void) {
  static char line[9999];
  while (fgets(line, sizeof line, stdin)) printf("{\\"knock\\":[%d]}\\n", pin(line)), fflush(stdout);
}`;
const C_PART = `#include <string.h>
int pin(char *line) { return strcspn(strstr(line, "\\"row\\":") + 7, "!"); }`;

const arena = (bot, options) =>
  regatta(['arena', bot, 'computer:easy', '--preset=kayles', '--games=2', '--json'], options);

test('the arena builds a folder, and says which file it runs', async () => {
  const folder = folderOf({
    'x/README.md': '',
    'x/src/Ана Л.java': `package school;\n${example('Bot.java')}`,
  });
  const { status, stdout, stderr } = await arena(join(folder, 'x'), {
    env: { ...process.env, CLASSPATH: folder },
  });
  expect([status, JSON.parse(stdout).faults]).toEqual([0, []]);
  expect(stderr).toContain('running src/Ана Л.java.');
});

test('an entry that cannot be built is an error', async () => {
  const { status, stderr } = await arena(
    join(folderOf({ 'x/a.js': BOT, 'x/b.py': 'input()' }), 'x'),
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('Its bot could be a.js or b.py')]);
});

test("an executable is still a command, which runs in the user's folder", async () => {
  const source = kaylesBot(undefined, "fs.writeFileSync('notes', '')");
  const cwd = folderOf({ 'bot.js': `#!${process.execPath}\n${source}` });
  chmodSync(join(cwd, 'bot.js'), 0o755);
  await arena('./bot.js', { cwd });
  expect(readdirSync(cwd)).toEqual(['bot.js', 'notes']);
});

test('a class names its entries, and passes over what is none', async () => {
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
  const { submissions, leftOut } = await readClass(folder);
  expect(submissions.map(({ name }) => name)).toEqual([
    '#1',
    'M.O',
    'Zoë 李',
    'ada.js',
    'ada.py',
    'license-to-sink',
    'rust',
  ]);
  expect(submissions.at(-1).problem).toMatchObject([{ code: 'nothingToRun' }]);
  expect(leftOut).toEqual(['README', '_old', 'marks.csv']);
});

test('what an author builds or an editor leaves is no change, and a helper file is one', async () => {
  const folder = folderOf({
    'lone.c': `${C_BOT}\n${C_PART}`,
    'c/main.c': C_BOT,
    'c/pin.c': C_PART,
    'js/bot.js': BOT,
  });
  const prints = async () => (await readClass(folder)).submissions.map((each) => each.fingerprint);
  const [c, js, lone] = await prints();
  const products = ['lone', 'a.out', 'c/main', 'c/a.out', 'c/pin.o', 'c/build/main.exe'];
  const litter = ['js/.bot.js.swp', 'js/__pycache__/a.pyc', 'js/bot.js~', 'js/.git/HEAD'];
  put(folder, Object.fromEntries([...products, ...litter].map((name) => [name, '\x7fELF'])));
  expect(await prints()).toEqual([c, js, lone]);
  expect((await readClass(folder)).leftOut).toEqual(['a.out', 'lone']);
  put(folder, { 'js/openings.txt': '' });
  expect(await prints()).toEqual([c, expect.not.stringMatching(js), lone]);
});
