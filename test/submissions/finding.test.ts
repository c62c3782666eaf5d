import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isOneSolution } from '../../src/submissions/class.ts';
import { seekClass, seekProject, seekServer } from '../../src/submissions/finding/seek.ts';
import { digestOf, Starters } from '../../src/submissions/finding/starters.ts';
import { recipeOf } from '../../src/submissions/recipe.ts';
import { readSubmission } from '../../src/submissions/submission.ts';
import { example, fileOf, folderOf, python, told, zipOf } from './folders.ts';

const BOT = python();
const OTHER = python('other');
const STARTER = example('bot.py');
const read = (files, options) => readSubmission(folderOf(files), options).then(told);

describe('a bot', () => {
  test.each([
    ['main.py', { 'bot.py': BOT, 'main.py': 'import bot' }],
    [
      'play.py',
      { 'bot.py': 'def choose(): pass', 'play.py': python('a', 'from bot import choose') },
    ],
    ['a.js', { 'a.js': "require('./lib/b')", 'lib/b/index.js': 'process.stdin' }],
    ['a/b/ai.py', { 'a/b/ai.py': BOT, 'a/b/__init__.py': '', 'a/README.md': '' }],
    [
      'ai.py',
      {
        'ai.py': BOT,
        'setup.py': OTHER,
        'test_ai.py': 'import ai',
        'tests/a.py': OTHER,
        gradlew: '#!/bin/sh',
      },
    ],
    [
      'ai.py',
      {
        'ai.py': BOT,
        'run.sh': 'python ai.py',
        'old/ai.py': OTHER,
        'venv/pyvenv.cfg': '',
        'venv/a.py': OTHER,
      },
    ],
    ['ai.py', { 'ai.py': 'def fire(board): pass', 'try_it.py': 'from ai import fire' }],
    ['ai.py', { 'ai.py': BOT, 'tempCodeRunnerFile.py': OTHER }],
    ['test/ai.py', { 'test/ai.py': BOT }],
    ['test.py', { 'test.py': BOT, 'notes.md': '' }],
    ['ai.py', { 'ai.py': BOT, 'copy/ai.py': BOT }],
    ['bot.py', { 'bot.py': python('a', 'import grid'), 'grid.py': 'import bot' }],
    ['ai.py', { 'ai.py': python('a', 'import step_1'), 'step_1.py': '# import ai' }],
    [
      'src/Play.java',
      {
        'src/Play.java': 'class Play { void main() { new Grid(); } }',
        'src/Grid.java': 'class Grid { void main() {} }',
      },
    ],
    ['ai.cpp', { 'ai.cpp': 'int main() {}', 'grid.cpp': '// int main() {}' }],
    ['w/bot.py', { 'w.zip': zipOf({ 'bot.py': BOT }), 'report.pdf': '' }],
  ])('is %s, with nothing to remark (%#)', async (runs, files) => {
    expect(await read(files)).toMatchObject({ runs, problem: null, notes: [] });
  });

  test.each([
    ['bot-1.py', 'in place of bot.py', { 'bot.py': BOT, 'bot-1.py': OTHER }],
    [
      'bot (2).py',
      'in place of bot (1).py, bot.py',
      { 'bot.py': BOT, 'bot (1).py': BOT, 'bot (2).py': OTHER },
    ],
    [
      'main.py',
      'passed over: bot.py',
      { 'bot.py': `\ufeff${STARTER.replaceAll('\n', '\r\n')}`, 'main.py': BOT },
    ],
    ['bot.py', "Regatta's starter", { 'bot.py': STARTER }],
    ['bot.py', 'and not play.py', { 'bot.py': BOT, 'play.py': 'input("Your shot: ")' }],
    ['a.js', 'in place of a.ts', { 'a.js': 'process.stdin', 'a.ts': 'process.stdin' }],
    ['ai.py', 'and not sums.py', { 'ai.py': BOT, 'sums.py': 'print(1)' }],
    [
      'ai.cpp',
      'passed over: bot.cpp',
      { 'bot.cpp': example('bot.cpp'), 'ai.cpp': 'int main() { cin; }', 'grid.cpp': '' },
    ],
    ['a.py', 'b.7z is no zip', { 'a.py': BOT, 'b.7z': '' }],
    ['bot.py', 'notes.zip is damaged', { 'bot.py': BOT, 'notes.zip': 'PK' }],
  ])('is %s, with a note of "%s"', async (runs, note, files) => {
    expect(await read(files)).toMatchObject({ runs, notes: [expect.stringContaining(note)] });
  });

  test.each([
    ['could be a.py or b.py: keep just one', { 'a.py': BOT, 'b.py': OTHER }],
    ['could be bot.py or final.py', { 'bot.py': BOT, 'final.py': OTHER }],
    ['could be grid.py or Bot.ipynb', { 'grid.py': 'x = 1', 'Bot.ipynb': JSON.stringify([BOT]) }],
    [
      'could be play.py or ai.py',
      { 'ai.py': 'if __name__ == "__main__": input()', 'play.py': 'import ai\ninput("Shot?")' },
    ],
    ['could be bot.py or main.py', { 'bot.py': BOT, 'main.py': OTHER }],
    ['could be bot.py or bot_final.py', { 'bot.py': BOT, 'bot_final.py': OTHER }],
    ['could be bot.py or v2/bot.py', { 'bot.py': BOT, 'v2/bot.py': OTHER }],
    ['could be bot.py or bot~2.py', { 'bot.py': BOT, 'bot.py.txt': OTHER }],
    [
      'could be trial.py or bot.py',
      { 'bot.py': `if __name__ == "__main__": input()`, 'trial.py': 'import bot' },
    ],
    ['work.zip is damaged', { 'bot.py': STARTER, 'work.zip': 'PK' }],
    ['untouched starter, and sums.py', { 'bot.py': STARTER, 'sums.py': 'x = 1' }],
    ['untouched starter, and test.py', { 'bot.py': STARTER, 'test.py': BOT }],
    [
      'could be A.java or B.java',
      {
        'A.java': 'class A { class Point {} void main() {} }',
        'B.java': 'class B { java.awt.Point p; void main() {} }',
      },
    ],
    ['untouched starter, and work.rar', { 'bot.py': STARTER, 'work.rar': '' }],
    ['nothing to run', { gradlew: '#!/bin/sh', 'Bot.kt': '' }],
    ['It has "biuld"', { 'regatta.json': '{"biuld": "make", "run": "./bot"}' }],
  ])('has the problem "%s"', async (words, files) => {
    expect(await read(files)).toMatchObject({
      runs: null,
      problem: expect.stringContaining(words),
    });
  });

  test.each([
    [false, { 'empty/': '' }],
    [false, { 'essay.pdf': '%PDF', 'notes.txt': 'Sorry' }],
    [true, { 'a.py': BOT, 'b.py': OTHER }],
    [true, { 'bot.txt': BOT }],
    [true, { 'bot.ipynb': '{}' }],
    [true, { 'bot.dart': '' }],
    [true, { 'work.rar': '' }],
    [true, { 'work.zip': 'PK' }],
  ])('that cannot run waits for the teacher: %s (%#)', async (needsTeacher, files) => {
    expect(await read(files)).toMatchObject({ runs: null, needsTeacher });
  });

  test('that was chosen from several leaves a failure to the teacher, and a lone one does not', async () => {
    const all = [await read({ 'bot.py': 'x', 'sums.py': 'y' }), await read({ 'bot.py': 'x' })];
    expect(all).toMatchObject(
      [true, false].map((needsTeacher) => ({ runs: 'bot.py', needsTeacher })),
    );
  });

  test.each([
    ['w', 'data/a.txt'],
    ['w/src', '../data/a.txt'],
    ['w/src', 'absent.txt'],
  ])('starts in %s if it opens %s', async (folder, path) => {
    const files = { 'w/src/Bot.java': `void main() { new File("${path}"); }`, 'w/data/a.txt': '' };
    expect((await read(files)).folder).toBe(folder);
  });

  test('is not the numbered copy, if the other was edited after it', async () => {
    const folder = folderOf({ 'bot.py': BOT, 'bot (1).py': OTHER });
    utimesSync(join(folder, 'bot (1).py'), 1e9, 1e9);
    expect(told(await readSubmission(folder)).problem).toContain('could be bot (1).py or bot.py');
  });

  test('starts as a regatta.json in UTF-16 says', async () => {
    const recipe = Buffer.from('\ufeff{"run": "./x", "routes": {}}', 'utf16le');
    const submission = await read({ 'a/regatta.json': recipe, 'a/bot.py': BOT });
    expect(submission).toMatchObject({ runs: 'a/regatta.json', folder: 'a' });
    expect(recipeOf(submission)).toEqual({ run: './x', routes: {} });
  });
});

describe('a starter', () => {
  const handedOut = { 'bot.py': python('starter', 'import strategy'), 'strategy.py': 'pass' };
  const withStarter = (files) =>
    read({ ...handedOut, ...files }, { starter: [fileOf('a.zip', zipOf(handedOut))] });

  test("gives way to the student's file, under another fingerprint", async () => {
    const files = { ...handedOut, 'main.py': 'x = 1' };
    const [told, untold] = [await withStarter(files), await read(files)];
    expect([told.runs, untold.runs]).toEqual(['main.py', 'bot.py']);
    expect(told.fingerprint).not.toBe(untold.fingerprint);
  });

  test('runs where it calls what the student wrote', async () => {
    expect((await withStarter({ 'strategy.py': 'clever = 1' })).runs).toBe('bot.py');
  });

  test('does not run where it only tries out a whole bot', async () => {
    const referee = python('referee', 'import bot');
    const files = { 'referee.py': referee, 'bot.py': 'if __name__ == "__main__": input()' };
    expect((await read(files, { starter: [fileOf('a.py', referee)] })).runs).toBe('bot.py');
  });

  test('is not marked alone', async () => {
    expect((await withStarter({ 'notes.txt': 'Sorry' })).problem).toContain('only the starter');
  });

  test.each(readdirSync(new URL('../../examples', import.meta.url)))(
    'of ours is known: %s',
    (path) => {
      const file = { path, bytes: Buffer.from(example(path)) };
      expect(new Starters().has(file), `Add '${digestOf(file)}' to OUR_STARTERS`).toBe(true);
    },
  );
});

test('fingerprints are those that the leagues of 1.1.0 stored', async () => {
  const all = [
    await readSubmission(fileOf('ada.py', 'print(1)\r\n')),
    await read({ 'bot.py': 'import a', 'a.py': '', 'a/b.txt': 'x', 'B.txt': 'y', 'x.log': '' }),
    await read({ 'main.c': 'int main() {}', main: '\x7fELF' }),
  ];
  expect(all.map(({ fingerprint }) => fingerprint)).toEqual([
    'bfad20eb1bbaad68',
    'd9453f2bca5f708d',
    '69bf0143d2b6acb9',
  ]);
});

describe('other programs', () => {
  const START = '{"scripts": {"start": "node s.js"}}';
  const CLASS = 'class Battleship: pass';
  const battleship = seekClass('Battleship');

  test.each([
    [
      'w/package.json',
      'w',
      seekServer,
      { 'w/package.json': START, 'w/node_modules/a/package.json': START },
    ],
    [
      'server/package.json',
      'server',
      seekServer,
      { 'server/package.json': START, 'client/package.json': START },
    ],
    [
      's.js',
      '.',
      seekServer,
      {
        'package.json': '{}',
        's.js': 'app.listen(80)',
        'public/page.js': 'alert()',
        'regatta.json': '{"routes": {}}',
      },
    ],
    ['web.py', '.', seekServer, { 'web.py': 'import game\nHTTPServer()', 'game.py': '' }],
    [
      'app/main.py',
      'app',
      battleship,
      {
        'app/main.py': CLASS,
        'app/ship.py': '',
        'tests/test_main.py': `${CLASS} # fake`,
        'random.py': '',
      },
    ],
    [
      'w/b.mjs',
      'w',
      battleship,
      { 'w/a.js': '// class Battleship', 'w/b.mjs': 'export class Battleship {}' },
    ],
    [null, 'w', seekProject, { 'w/go.mod': '', 'w/cmd/main.go': '', 'report.pdf': '' }],
    [null, '.', seekProject, { 'app/main.py': '' }],
  ])('%s is found, to start in %s (%#)', async (runs, folder, seek, files) => {
    expect(await read(files, { seek })).toMatchObject({ runs, folder, problem: null });
  });

  test('two classes are not chosen between', async () => {
    const { problem } = await read(
      { 'a.py': CLASS, 'b.py': `${CLASS}; x = 1` },
      { seek: battleship },
    );
    expect(problem).toContain('Its class could be a.py or b.py');
  });

  test('a later copy takes the name that a command knows it by', async () => {
    const copies = { 'ai.py': BOT, 'ai-1.py': OTHER };
    const latest = { path: 'ai.py', bytes: Buffer.from(OTHER) };
    expect((await read(copies, { seek: seekProject })).files).toEqual([latest]);
    expect(
      (await read({ ...copies, 'regatta.json': '{"run": "python3 ai.py"}' })).files,
    ).toContainEqual(latest);
  });

  test('a server keeps its .env', async () => {
    const { files } = await read({ 's.js': '', '.env': '', '.git/HEAD': '' }, { seek: seekServer });
    expect(files.map(({ path }) => path)).toEqual(['.env', 's.js']);
  });

  test.each([
    [true, { 'package.json': START, 's.js': '', 'game.js': '', 'routes/index.js': '' }],
    [true, { 'app/main.py': CLASS, 'tests/test_main.py': '', 'README.md': '' }],
    [true, { 'web.py': 'import game\nfrom rules import pins', 'game.py': '', 'rules/pins.py': '' }],
    [true, { 'work/server.js': '', '__MACOSX/work/._server.js': '' }],
    [true, { 'package.json': START, 'src/s.js': '', 'game/index.js': '', 'board/index.js': '' }],
    [false, { 'bot.py': '', 'ada.py': '', 'bo.py': '', 'cy.py': '', 'di.py': '' }],
    [true, { 'empty/': '' }],
    [false, { 'ada/server.js': '', 'bo/': '' }],
    [false, { 'ada.py': CLASS, 'bo.py': CLASS }],
    [false, { 'requirements.txt': '', 'ada/app/main.py': CLASS, 'bo.zip': '' }],
    [false, { 'server.js': '', 'ada/server.js': '', 'bo/package.json': START, 'cy/app.py': '' }],
    [false, { 'all/ada/server.js': '', 'all/bo/server.js': '' }],
    [false, { 'Ada_1_assignsubmission_file_/server.js': '' }],
  ])('whether a folder is one solution: %s (%#)', async (isOne, files) => {
    expect(await isOneSolution(folderOf(files))).toBe(isOne);
  });
});
