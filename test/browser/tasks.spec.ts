import { readFileSync } from 'node:fs';
import { newClass } from '../support/classes.ts';
import { editor, HUNTER, run, write } from '../support/workshop.ts';
import { link, rowsOf, signIn } from './class-steps.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, headline, knock, startGame } from './steps.ts';
import { region } from './tournament-steps.ts';

const ADA = { label: 'Ada', pin: '1234' };
const FIRST_FREE = 'function fire(board) { return board.unknown[0]; }';
const CLASSMATES = {
  m2: 'function fire(board) { for (;;); }',
  m3: 'function fire(board) { throw new Error("oh no"); }',
};
const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
const setHidden = (page, value) =>
  page.evaluate(
    (value) => void Object.defineProperty(document, 'hidden', { value, configurable: true }),
    value,
  );

test('from a sign-in to a better bot, a hand-in and a mark in the gradebook', async ({
  page: teacher,
  server,
  visitor,
}) => {
  const group = await newClass([server.url], ['Ada', 'Looper', 'Thrower', 'Absent']);
  await teacher.clock.install();
  await teacher.goto(`/c/${group.id}#token=${group.teacherToken}`);
  await link(teacher, 'Set a task').click();
  await teacher.getByLabel('Name', { exact: true }).fill('Hunt');
  await teacher.getByLabel('Deadline').fill('2001-02-03T04:05');
  await teacher.getByLabel('Preset', { exact: true }).selectOption('quick');
  await button(teacher, 'Set the task').click();
  await expect(headline(teacher)).toHaveText('Hunt');
  for (const [member, source] of Object.entries(CLASSMATES)) {
    const [token, bot] = [await group.signIn(member), { language: 'javascript', source }];
    await group.must('POST', `/classes/${group.id}/tasks/t1/hand-ins`, token, bot);
  }

  const school = await visitor('/join');
  const panel = region(school, 'For your class');
  await test.step('Ada hands in, and improves her bot while the network is down', async () => {
    await signIn(school, group.code, ADA, { first: true });
    await startGame(school, { preset: 'kayles', rules: { pins: 1 }, level: 'easy' });
    await knock(school, 0);
    await school.goto(`/c/${group.id}`);
    await link(school, 'Open in the workshop').click();
    await school.getByRole('radio', { name: 'JavaScript' }).check();
    await write(school, FIRST_FREE);
    await button(school, 'Hand in').click();
    await expect(panel).toContainText('This is the code that you handed in.');
    await school.route('**/api/**', (route) => route.abort());
    await write(school, HUNTER.javascript);
    await run(school);
    await button(school, 'Hand in').click();
    await expect(panel).toContainText('Not handed in yet: the server does not answer.');
    await school.unrouteAll();
    await expect(panel).toContainText(/Version 2, handed in .*Late/);
    await expect(panel).toContainText('Your work is saved with your class');
  });

  const home = await visitor('/join');
  await test.step('her work follows her, and outlasts a sign-out with no network', async () => {
    await signIn(home, group.code, ADA);
    await link(home, 'Open in the workshop').click();
    await expect(editor(home)).toContainText('const dark');

    await school.route('**/api/**', (route) => route.abort());
    await write(school, '// typed at school');
    await button(school, 'Sign out').click();
    await expect(headline(school)).toHaveText('Type your code');
    expect(await stored(school)).toContain('sealed');
    expect(await stored(school)).not.toMatch(/Ada|typed at|const dark|workKey/);
    await write(home, '// typed at home');
    await school.unrouteAll();
    await expect.poll(() => stored(school)).toBe('[{},{}]');

    await home.reload();
    await expect(editor(home)).toHaveText('// typed at home');
    await button(home, 'Versions').click();
    await expect(home.getByRole('dialog').getByRole('textbox')).toHaveText('// typed at school');
    await home.goto(`/c/${group.id}`);
  });

  const rowOf = (name) =>
    region(teacher, 'Hand-ins').getByRole('listitem').filter({ hasText: name });
  await test.step('the teacher reads and marks, and a loop costs only its author', async () => {
    await expect(teacher.getByText('Handed in: 3 of 4')).toBeVisible();
    await button(rowOf('Ada'), 'Read').click();
    await teacher.getByRole('dialog').getByLabel('Version').selectOption('1');
    await expect(teacher.getByRole('dialog').getByRole('textbox')).toHaveText(FIRST_FREE);
    await teacher.keyboard.press('Escape');
    await setHidden(teacher, true);
    await button(teacher, 'Mark').click();
    await expect(rowOf('Ada')).toContainText('out of 100', { timeout: 60_000 });
    await expect(rowOf('Thrower')).toContainText(/0 out of 100.*100 of 100.*with an error/);
    // The page's clock runs fast, so that the loop's limits take seconds and not a minute.
    while (await teacher.locator('iframe').count()) await teacher.clock.runFor(1000);
    await teacher.clock.runFor(5000);
    await expect(rowOf('Looper')).toContainText('so it plays again by itself');
    await expect(teacher.locator('iframe')).toHaveCount(0);
    await setHidden(teacher, false);
    while (await button(teacher, 'Stop').isVisible()) await teacher.clock.runFor(1000);
    await expect(rowOf('Looper')).toContainText(/0 out of 100.*ran out of time/);
    await expectAccessible(teacher);
  });

  const points = await rowOf('Ada').locator('strong').textContent();
  expect(Number(points)).toBeGreaterThan(50);
  await expect(region(home, 'Tasks')).toContainText(`${points} out of 100`);

  const saving = teacher.waitForEvent('download');
  await button(teacher, 'Download all as a zip').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toContain(HUNTER.javascript);

  await teacher.goto(`/c/${group.id}/gradebook`);
  const marks = async () => (await rowsOf(teacher.getByRole('table'))).map((row) => row.at(-1));
  await expect.poll(marks).toEqual([`${points} Late`, '0 Late', '0 Late', 'Not handed in']);
  await expect(teacher.getByRole('row', { name: /^Ada/ })).toContainText('Easy: won 1, lost 0');

  await test.step('her last words arrive, though the lesson ends as she types', async () => {
    await link(home, 'Open in the workshop').click();
    await write(home, '// at the bell');
    await group.teach('DELETE', '/lesson');
    await expect(headline(home)).toHaveText('Type your code');
    await expect.poll(() => stored(home)).toBe('[{},{}]');
    const { kept } = await group.teach('GET', '/members/m1/export');
    expect(kept.map(({ value }) => value.source)).toContain('// at the bell');
  });

  await group.teach('POST', '/members/m2/remove');
  await teacher.goto(`/c/${group.id}/tasks/t1/contest`);
  await button(teacher, 'Start').click();
  await expect(headline(teacher)).toHaveText('Ada wins by 5 to 0');
  await button(teacher, 'Skip ahead').click();
  await expect(headline(teacher)).toHaveText('Ada wins the knockout');
});
