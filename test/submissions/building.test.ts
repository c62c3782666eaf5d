import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { buildSubmission, copyOf, MissingTool } from '../../src/submissions/build.ts';
import { seekServer } from '../../src/submissions/finding/seek.ts';
import { chooseSandbox } from '../../src/submissions/sandbox/choice.ts';
import { finish } from '../../src/submissions/sandbox/run.ts';
import { start } from '../../src/submissions/sandbox/start.ts';
import { readSubmission } from '../../src/submissions/submission.ts';
import { folderOf, python } from './folders.ts';

const fromWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
const SAY = 'console.log("hello")';

let sandbox = null;
beforeAll(async () => {
  if (process.platform === 'linux') sandbox = await chooseSandbox({}, { many: true, hidden: [] });
});

const outputOf = async (program) => (await finish(start(program), { seconds: 60 })).output.trim();
const built = async (files, options) =>
  buildSubmission(await readSubmission(folderOf(files), options), sandbox);

test.each([
  [
    'Java in packages, in Latin-1 and from Windows, beside a module, a test and a draft',
    {
      'src/module-info.java': 'module bot { requires absent; }',
      'src/school/Ана Л.java': fromWindows(`package school;
import school.sea.Grid;
/* public class Old { */
class Zoë {}
public class Bot { public static void main(String[] a) { System.out.println(Grid.say()); } }`),
      'src/school/sea/Grid-1.java': Buffer.from(
        'package school.sea; // Zoë\npublic class Grid { static String größe = "hello"; public static String say() { return größe + target.HitTester.END; } }',
        'latin1',
      ),
      'src/target/HitTester.java':
        'package target; public class HitTester { public static String END = ""; }',
      'old/Grid.java': 'class Grid { oops',
      'src/school/Draft.java': 'class Draft { oops',
      'test/BotTest.java': 'import org.junit.Test; class BotTest {}',
    },
  ],
  [
    'C++ under src/, with an included source and headers elsewhere',
    {
      'src/main.cpp':
        '#include "grid.cpp"\n#include "target/hunt.h"\nint main() { grid(); hunt(); }',
      'src/target/hunt.h': 'void hunt();',
      'src/target/hunt.cpp': 'void hunt() {}',
      'src/grid.cpp': '#include "say.h"\nvoid grid() { say(); }',
      'src/io/say.cpp': '#include <stdio.h>\nvoid say() { puts("hello"); }',
      'include/say.h': 'void say();',
      'tests/check.cpp': 'oops',
    },
  ],
  [
    'C in two files, beside a draft and a stale program',
    {
      'main.c': 'void say(void);\nint main(void) { say(); }',
      'say.c': '#include <stdio.h>\nvoid say(void) { puts("hello"); }',
      'old.c': 'int main() {}',
      main: '\x7fELF',
    },
  ],
  ['Python in UTF-16', { 'a.py': Buffer.from(fromWindows(python()), 'utf16le') }],
  [
    'Python named after a library',
    { 'random.py': python('hello', 'import random, grid; random.choice'), 'grid.py': '' },
  ],
  ['Python with a name like an option', { '-bot.PY': python() }],
  [
    'Python whose module was uploaded twice',
    { 'bot.py': 'import grid', 'grid.py': '', 'grid-1.py': python() },
  ],
  [
    'Python that opens data from the folder above',
    { 'src/ai.py': 'print(open("a.txt").read())', 'a.txt': 'hello' },
  ],
  ['a Python package', { 'w/app/main.py': 'from app.grid import *', 'w/app/grid.py': python() }],
  [
    'Python with relative imports',
    { 'ai/__main__.py': 'from . import grid', 'ai/grid.py': python() },
  ],
  ['a script from Windows', { a: fromWindows(`#!/usr/bin/env python3\n${python()}`) }],
  ['a shell script with Windows line ends', { 'bot.sh': 'node b.js\r\n', 'b.js': SAY }],
  ['CommonJS, two folders deep', { 'a/a/bot.js': "require('./brain.js')", 'a/a/brain.js': SAY }],
  ['a module that is named .js', { 'bot.js': `import 'node:fs'; ${SAY}` }],
  [
    'commands of its own',
    { 'regatta.json': '\ufeff{"build": "cp a.txt a.js", "run": "node a.js"}', 'a.txt': SAY },
  ],
])('builds and runs %s', async (_, files) => {
  expect(await outputOf(await built(files))).toBe('hello');
});

test("a server's start script is run by npm", async () => {
  const files = { 'w/package.json': '{"scripts": {"start": "node s.js"}}', 'w/s.js': SAY };
  expect(await outputOf(await built(files, { seek: seekServer }))).toMatch(/hello$/);
});

test('a failed build shows its output', async () => {
  const files = { 'regatta.json': '{"build": "echo oh dear; false", "run": "a"}' };
  await expect(built(files)).rejects.toThrow('Its build failed.\noh dear');
});

test.each([
  [true, 'a.c', '#include <absent/json.h>\nint main() {}'],
  [false, 'a.c', 'int main() { oops'],
  [true, 'A.java', 'import com.absent.Json;\nclass A { void main() {} }'],
])(
  'a build that fails for want of a library is told apart: %s, %s',
  async (isLacking, path, text) => {
    const error = await built({ [path]: text }).catch((error) => error);
    expect([error instanceof MissingTool, error.message]).toEqual([
      isLacking,
      expect.stringMatching(/^Its build/),
    ]);
  },
);

test("a helper's own trial does not keep a beginner's file from the kit", async () => {
  const files = {
    'ai.py': 'import grid\ndef fire(board): pass',
    'grid.py': 'if __name__ == "__main__":\n    print(1)\n\n    input("Cell?")\n',
  };
  expect((await built(files)).games).toEqual(['battleship']);
});

test('with no sandbox, Node does not climb to the package.json of a project above', async () => {
  const project = folderOf({ 'package.json': '{"type": "module"}' });
  const submission = await readSubmission(folderOf({ 'bot.js': `require('fs'); ${SAY}` }));
  cpSync(copyOf(submission), join(project, 'copy'), { recursive: true });
  expect(
    await outputOf({ command: [process.execPath, 'bot.js'], folder: join(project, 'copy') }),
  ).toBe('hello');
});
