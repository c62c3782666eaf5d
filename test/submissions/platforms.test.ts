import { describe, expect, test } from 'vitest';
import { readClass } from '../../src/submissions/class.ts';
import { momentOf } from '../../src/submissions/download/dates.ts';
import { regatta } from '../support/command.ts';
import { example, fileOf, folderOf, python, told, zipOf } from './folders.ts';

const BOT = python();
const WITH_GRID = python('hello', 'import grid');
const receipt = (name, files) =>
  `Name: ${name}\r\nAssignment: Bot\r\nDate Submitted: Tuesday\r\n\r\nFiles:\r\n${files
    .map(([own, stored]) => `\tOriginal filename: ${own}\r\n\tFilename: ${stored}\r\n`)
    .join('\r\n')}`;
const repository = (name, files = {}) => ({
  [`${name}/.github/workflows/check.yml`]: '',
  [`${name}/README.md`]: 'The task',
  [`${name}/bot.py`]: example('bot.py'),
  [`${name}/tests/test_bot.py`]: 'import bot',
  ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text])),
});

/** Each row is: name, id, lateness, files, and the file that runs or the problem. */
const CLASSES = {
  Moodle: [
    {
      'Ada Byron_40117_assignsubmission_file_/bot.py': BOT,
      'Ada Byron_40117_assignsubmission_onlinetext_/onlinetext.html': 'Enjoy',
      'Sam Lee_40118_assignsubmission_file/work.zip': zipOf({
        'w/main.py': BOT,
        '__MACOSX/w/._main.py': 'x',
      }),
      'Sam Lee_40119_assignsubmission_file_my_bot.py': WITH_GRID,
      'Sam Lee_40119_assignsubmission_file_grid.py': '',
      'Team 2-Zoe\u0308 O_Neil_40120_assignsubmission_file_/report.pdf': '%PDF',
      'Di Ng_40121_assignsubmission_onlinetext_onlinetext.html': 'Sorry',
      'Ed Ek_40122_assignsubmission_file_/bot.rar': 'Rar!',
      'Default group_assignsubmission_file/bot.py': BOT,
      'Default group_assignsubmission_onlinetext/onlinetext.html': 'Enjoy',
      'Grades.csv': '',
      'Task sheet.pdf': '',
      'sent by mail.py': BOT,
    },
    [
      ['Ada Byron', '40117', false, 'bot.py', 'bot.py'],
      ['Default group', null, false, 'bot.py', 'bot.py'],
      ['Di Ng', '40121', false, '', /only online text/],
      ['Ed Ek', '40122', false, 'bot.rar', /unpack bot.rar/],
      ['Sam Lee (40118)', '40118', false, 'w/main.py', 'w/main.py'],
      ['Sam Lee (40119)', '40119', false, 'grid.py my_bot.py', 'my_bot.py'],
      ['Team 2-Zoë O_Neil', '40120', false, 'report.pdf', /nothing to run \(it holds report.pdf/],
      ['sent by mail', null, false, 'sent by mail.py', 'sent by mail.py'],
    ],
  ],
  Canvas: [
    {
      'byronada_5101_880011_bot.py': WITH_GRID,
      'byronada_LATE_5101_880012_grid-1.py': '',
      'chenbo_5102_880020_bot.py': python('old'),
      'chenbo_5102_880021_bot-1.py': BOT,
      'de_la-cruzjo_5103_880030_bot_2_10_final.py': BOT,
      'ngdi_5104_text.html': '',
      'ekned_5105_880040_work.zip': zipOf({ 'old.py': python('old') }),
      'ekned_5105_880041_work-1.zip': zipOf({ 'new.py': BOT }),
      '_5106_880050_bot.py': BOT,
      '5108_880070_bot.py': WITH_GRID,
      'LATE_5108_880071_grid.py': '',
      'LATE_anon_ab3Xk_880055_bot.py': WITH_GRID,
      'LATE_anon_ab3Xk_880056_grid.py': '',
      '_setaside_5107_880060_bot.py': BOT,
    },
    [
      ['5106', '5106', false, 'bot.py', 'bot.py'],
      ['5108', '5108', true, 'bot.py grid.py', 'bot.py'],
      ['anon_ab3Xk', 'anon_ab3Xk', true, 'bot.py grid.py', 'bot.py'],
      ['byronada', '5101', true, 'bot.py grid.py', 'bot.py'],
      ['chenbo', '5102', false, 'bot-1.py', 'bot-1.py'],
      ['de_la-cruzjo', '5103', false, 'bot_2_10_final.py', 'bot_2_10_final.py'],
      ['ekned', '5105', false, 'new.py', 'new.py'],
      ['ngdi', '5104', false, '', /only online text/],
    ],
  ],
  Brightspace: [
    {
      'index.html': '',
      '51234-8801 - Ada Byron - Mar 3, 2026 914 PM/new.py': BOT,
      '51234-8801 - Ada Byron - Mar 3, 2026 1105 AM/old.py': BOT,
      '51234-8801 - Ada Byron - Feb 28, 2026 1159 PM/older.py': BOT,
      '51235-8801 - Jo Smith-Ek - 3 March 2026 0914 - bot.py': WITH_GRID,
      '51235-8801 - Jo Smith-Ek - 3 March 2026 0914 - grid.py': '',
      '51236-8801 - Bo Chen - 03-04-2026 0914/a.py': BOT,
      '51236-8801 - Bo Chen - 04-03-2026 0914/b.py': BOT,
      '77-8801 - Team 3 - Di Ng - Mar 3, 2026 914 PM/a.py': BOT,
      '77-8801 - Team 3 - Ed Ek - Mar 4, 2026 914 PM/b.py': BOT,
    },
    [
      ['Ada Byron', '51234', false, 'new.py', 'new.py'],
      ['Bo Chen', '51236', false, '', /latest attempt could be/],
      ['Jo Smith-Ek', '51235', false, 'bot.py grid.py', 'bot.py'],
      ['Team 3 - Ed Ek', '77', false, 'b.py', 'b.py'],
    ],
  ],
  Blackboard: [
    {
      'Bot_1_a_byron_attempt_2026-03-02-10-00-00.txt': receipt('Ada Byron (a_byron)', []),
      'Bot_1_a_byron_attempt_2026-03-02-10-00-00_old.py': BOT,
      'Bot_1_a_byron_attempt_2026-03-03-21-14-07.txt': receipt('Ada Byron (a_byron)', [
        ['grille_é.py', 'Bot_1_a_byron_attempt_2026-03-03-21-14-07_grille_c3a9.py'],
      ]),
      'Bot_1_a_byron_attempt_2026-03-03-21-14-07_bot.py': python('hello', 'import grille_é'),
      'Bot_1_a_byron_attempt_2026-03-03-21-14-07_grille_c3a9.py': '',
      'Bot_1_b_chen_attempt_2026-03-03-09-00-00_bot.py': BOT,
      'Bot_1_dng_attempt_2026-03-03-09-00-00.txt': receipt('Di Ng (dng)', []),
    },
    [
      ['Ada Byron', 'a_byron', false, 'bot.py grille_é.py', 'bot.py'],
      ['Di Ng', 'dng', false, '', /no file/],
      ['b_chen', 'b_chen', false, 'bot.py', 'bot.py'],
    ],
  ],
  'GitHub Classroom': [
    {
      ...repository('sea-battle-ada-b', { 'main.py': BOT }),
      ...repository('sea-battle-ada-k', { 'bot.py': BOT }),
      ...repository('sea-battle-cy', { 'bot.rs': 'fn main() {}' }),
    },
    [
      ['ada-b', 'ada-b', false, 'README.md bot.py main.py tests/test_bot.py', 'main.py'],
      ['ada-k', 'ada-k', false, 'README.md bot.py tests/test_bot.py', 'bot.py'],
      [
        'cy',
        'cy',
        false,
        'README.md bot.py bot.rs tests/test_bot.py',
        /untouched starter, and bot.rs/,
      ],
    ],
  ],
  'a teacher': [
    {
      'ada.zip': zipOf({ 'ada/bot.py': BOT, '__MACOSX/ada/._bot.py': 'x' }),
      'bo.py.txt': BOT,
      'cy.py': python('old'),
      'cy (1).py': BOT,
      'di.zip': zipOf({ 'inner.zip': zipOf({ 'bot.py': BOT }) }),
      'ed.zip': zipOf({ 'bot.py': BOT }),
      'ed/bot.py': BOT,
      'Mark Wu.pdf': '',
      'ada report.pdf': '',
      'Assignment 2.pdf': '',
      'gil/': '',
      'hal.tar.gz': '',
      'ivy.rar': '',
      'ivy/bot.py': BOT,
      'jo_20260303_2114_bot.py': BOT,
      'team-1.py': BOT,
      'team-2.py': BOT,
      '__MACOSX/._bo.py': '',
    },
    [
      ['Mark Wu', null, false, 'Mark Wu.pdf', /nothing to run/],
      ['ada', null, false, 'ada/bot.py', 'ada/bot.py'],
      ['bo', null, false, 'bo.py', 'bo.py'],
      ['cy', null, false, 'cy (1).py', 'cy (1).py'],
      ['di', null, false, 'bot.py', 'bot.py'],
      ['ed', null, false, 'ed/bot.py', 'ed/bot.py'],
      ['gil', null, false, '', /is empty/],
      ['hal', null, false, 'hal.tar.gz', /no zip/],
      ['ivy', null, false, 'ivy.rar ivy/bot.py', 'ivy/bot.py'],
      ['jo_20260303_2114_bot', null, false, 'jo_20260303_2114_bot.py', 'jo_20260303_2114_bot.py'],
      ['team-1', null, false, 'team-1.py', 'team-1.py'],
      ['team-2', null, false, 'team-2.py', 'team-2.py'],
    ],
  ],
};

const rowsOf = ({ submissions }) =>
  submissions.map(told).map(({ name, id, late, files, runs, problem }) => [
    name,
    id,
    late,
    files
      .map(({ path }) => path)
      .sort()
      .join(' '),
    runs ?? problem,
  ]);
const expected = (rows) =>
  rows.map((row) =>
    row.map((cell) => (cell instanceof RegExp ? expect.stringMatching(cell) : cell)),
  );
const wrapped = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`download/${path}`, text]));

describe.each(Object.entries(CLASSES))('a class from %s', (platform, [files, rows]) => {
  test.each([
    ['a folder', () => folderOf(files)],
    ['a zip', () => fileOf('class.zip', zipOf(files))],
    ['a folder in a folder', () => folderOf({ ...wrapped(files), 'marks.csv': '' })],
    ['a folder in a zip in a folder', () => folderOf({ 'class.zip': zipOf(wrapped(files)) })],
  ])('has a row for each student, as %s', async (_, make) => {
    const work = await readClass(make());
    expect(rowsOf(work)).toEqual(expected(rows));
    expect(work.platform ?? 'a teacher').toBe(platform);
  });
});

test('a report that was sent after the program is left to the teacher, and one alone is not', async () => {
  const { submissions } = await readClass(
    folderOf({
      '1-88 - Ada - Mar 3, 2026 914 PM/bot.py': BOT,
      '1-88 - Ada - Mar 4, 2026 914 PM/report.pdf': '',
      '2-88 - Bo - Mar 4, 2026 914 PM/report.pdf': '',
    }),
  );
  expect(submissions.map(({ needsTeacher }) => needsTeacher)).toEqual([true, false]);
});

test('logins that begin alike keep their beginnings', async () => {
  const folder = folderOf({ ...repository('jo-a'), ...repository('jo-b'), ...repository('cy') });
  expect(rowsOf(await readClass(folder)).map(([name]) => name)).toEqual(['cy', 'jo-a', 'jo-b']);
});

describe('folders and names that a teacher made', () => {
  const notesOf = async (paths) => {
    const files = Object.fromEntries(paths.map((path) => [path, python(path)]));
    const { submissions } = await readClass(folderOf(files));
    return Object.fromEntries(
      submissions.map(told).map(({ name, notes }) => [name, notes.join(' ')]),
    );
  };

  test.each([
    ['ada bo cy', ['Section A/ada/bot.py', 'Section A/bo/bot.py', 'Section B/cy/bot.py']],
    ['ada sam (7a) sam (7b)', ['7a/ada.py', '7a/sam.py', '7b/sam.py']],
    ['ada bo', ['ada/bot_2_100_final.py', 'bo/my_bot_log_2026-03-03-21-14-07.txt']],
    ['1a 1b', ['1a/hunt.py', '1b/seek.py']],
    ['Ada Bo', ['Mon/Ada_1_assignsubmission_file/a.py', 'Tue/all/Bo_2_assignsubmission_file/a.py']],
    ['101_20231234_a 101_20231299_b', ['101_20231234_a.py', '101_20231299_b.py']],
  ])('give the rows %s', async (names, paths) => {
    expect(Object.keys(await notesOf(paths)).join(' ')).toBe(names);
  });

  test('a folder that may be a section says how to make it one', async () => {
    const notes = await notesOf(['Monday/ada.py', 'Monday/bo.py', 'cy/bot.py', 'cy/final.py']);
    expect(notes).toEqual({ Monday: expect.stringContaining('"Section Monday"'), cy: '' });
  });

  test.each([
    ['Di.py', 'Di_v2.py'],
    ['Di_v1.py', 'DiFinal.py'],
    ['ada byron.py', 'Ada_Byron.py'],
    ['Fay.py', 'Fay/bot.py'],
    ['Ada Byron.py', 'Ada Byron_1_assignsubmission_file/bot.py'],
  ])('%s and %s stay two rows, which name each other', async (...paths) => {
    const { Dina, ...notes } = await notesOf([...paths, 'Dina.py']);
    const said = Object.keys(notes).map((name) => expect.stringContaining(`student as ${name}.`));
    expect([Dina, ...Object.values(notes)]).toEqual(['', said[1], said[0]]);
  });
});

describe('a starter that the teacher did not name', () => {
  const starters = Object.fromEntries([...'abcd'].map((name) => [`${name}/bot.py`, BOT]));
  const outcomes = async (files, options) =>
    rowsOf(await readClass(folderOf({ ...starters, ...files }), options)).map((row) => row[4]);

  test("is not marked as anyone's work", async () => {
    const files = { 'a/mine.py': python('a'), 'b/main.py': python('b'), 'd/bot.py': python('d') };
    const same =
      'bot.py is the same in 3 submissions. If it was handed out, name it with --starter';
    expect(await outcomes(files)).toEqual([
      expect.stringContaining('could be bot.py or mine.py'),
      expect.stringContaining('could be bot.py or main.py'),
      `${same}.`,
      'bot.py',
    ]);
    expect(await outcomes(files, { starter: [fileOf('bot.py', BOT)] })).toEqual([
      'mine.py',
      'main.py',
      'It holds only the starter, untouched.',
      'bot.py',
    ]);
  });

  test("is not seen in copies, for one student's draft", async () => {
    const [, ...others] = await outcomes({ 'a/draft.py': python('a'), 'b/sums.py': 'x = 1' });
    expect(others).toEqual(['bot.py', 'bot.py', 'bot.py']);
  });

  test('runs where it calls what each student wrote', async () => {
    const files = [...'abcd'].flatMap((name) => [
      [`${name}/bot.py`, WITH_GRID],
      [`${name}/grid.py`, `${name} = 1`],
    ]);
    expect(await outcomes(Object.fromEntries(files))).toEqual(Array(4).fill('bot.py'));
  });
});

test('a download that lies beside its unpacked copy counts once', async () => {
  const [files, rows] = CLASSES.Canvas;
  expect(rowsOf(await readClass(folderOf({ ...files, 'submissions.zip': zipOf(files) })))).toEqual(
    expected(rows),
  );
});

test.each([
  ['Mar 3, 2026 914 PM', '2026-03-03T21:14'],
  ['March 3, 2026 1205 AM', '2026-03-03T00:05'],
  ['Sept. 13, 2026 12_05\u202fp.m.', '2026-09-13T12:05'],
  ['3 févr. 2026 21 h 14', '2026-02-03T21:14'],
  ['3 de marzo de 2026 0914', '2026-03-03T09:14'],
  ['2026-03-04 2026', '2026-03-04T20:26'],
])("Brightspace's %s is %s", (spelt, moment) => {
  expect(momentOf(spelt)).toBe(Date.parse(`${moment}Z`));
});

test('the command shows each choice, as text and as JSON', async () => {
  const folder = folderOf(CLASSES.Canvas[0]);
  const [text, json] = await Promise.all([
    regatta(['submissions', folder]),
    regatta(['submissions', folder, '--json']),
  ]);
  expect(text.stdout).toContain('8 submissions from Canvas, 7 with a program to run');
  expect(text.stdout).toMatch(
    /chenbo +5102 +1 +bot-1.py\n +bot-1.py is taken as the later copy, in place of bot.py/,
  );
  expect(text.stdout).toContain('Left out: _setaside_5107_880060_bot.py');
  expect(JSON.parse(json.stdout).submissions[3]).toMatchObject({
    name: 'byronada',
    id: '5101',
    late: true,
    files: ['bot.py', 'grid.py'],
    runs: 'bot.py',
    problem: null,
  });
});
