import { execFileSync } from 'node:child_process';
import { newClass } from '../support/classes.ts';
import { CLI } from '../support/process.ts';
import { isLongRun } from '../support/sized.ts';
import {
  confirm,
  expectNobody,
  link,
  openMember,
  resign,
  shownCode,
  signIn,
  whoIsHere,
} from './class-steps.ts';
import { expect, test } from './fixtures.ts';
import { button, headline, join, startByForm, startGame } from './steps.ts';
import { choose, linkIn, openDesk, region } from './tournament-steps.ts';

test.use({ actionTimeout: 20_000 });

const ADA = { label: 'Ada', pin: '1234' };
const stored = (page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

test('a member leaves nothing on a computer, whose own games come back', async ({
  page,
  context,
  server,
}) => {
  const group = await newClass([server.url], ['Ada', 'Kim'], { preset: 'kayles' });
  const kim = await group.signIn('m2');
  await startByForm(page, { preset: 'kayles', name: 'Owner', opponent: 'screen' });
  const ownersGame = page.url();
  await page.goto('/join');
  await signIn(page, group.code, ADA, { first: true });

  // A game of her own, in a second tab. The class allows no hints until the teacher says so.
  const tab = await context.newPage();
  await startByForm(tab, { preset: 'kayles' });
  await expect(headline(tab)).toHaveText('Your turn');
  await expect(button(tab, 'Hint')).toHaveCount(0);
  await group.teach('POST', '/settings', { hints: true });
  await expect(button(tab, 'Hint')).toBeVisible();
  const hers = tab.url().split('/').at(-1);

  await group.must('POST', `/classes/${group.id}/challenge`, kim, { member: 'm1' });
  await button(page, 'Play').click();
  await resign(page);
  await expect(headline(tab)).toHaveText('Kim wins');
  await button(page, 'Sign out').click();
  await expect(headline(page)).toHaveText('Type your code');
  await expect(headline(tab)).toHaveText(/This belongs to a class|Type your code/);
  for (const each of [page, tab])
    expect(await stored(each)).not.toMatch(new RegExp(`Ada|Kim|${hers}|${group.id}`));
  expect((await group.view()).members[0].present).toBeUndefined();
  await tab.close();

  // She closes the page without signing out, and the lesson ends.
  await signIn(page, group.code, ADA);
  await page.goto('about:blank');
  await group.nextLesson();
  await page.goto(ownersGame);
  await expect(headline(page)).toHaveText('Owner’s turn');
  expect(await stored(page)).not.toContain('Ada');

  // On her own device she stays, with its games, and the class's language comes and goes with her.
  await page.goto(`/join#code=${group.code}`);
  await button(page, 'Ada').click();
  await page.getByLabel('This is my own device').check();
  await page.keyboard.type(ADA.pin);
  await expect(whoIsHere(page)).toBeVisible();
  await group.nextLesson();
  await button(page, 'I am here').click();
  await button(page, 'Play anyone').click();
  await expect(button(page, 'Stop waiting')).toBeVisible();
  await link(page, 'Games').click();
  await expect(page.getByRole('link', { name: /Owner/ })).toBeVisible();
  await group.teach('POST', '/settings', { language: 'de' });
  await expect(button(page, 'Abmelden')).toBeVisible();
  await group.teach('POST', '/members/m1/sign-out');
  await expect(page.getByText('You have been signed out.')).toBeVisible();
});

test('a teacher tries a pupil’s page in a second tab, with a Russian keyboard', async ({
  page,
  context,
  server,
}) => {
  const group = await newClass([server.url], ['Ada', 'Kim']);
  await group.startEvent({ preset: 'kayles', members: ['m1', 'm2'] });
  await page.goto(`/c/${group.id}#token=${group.teacherToken}`);
  await link(page, 'Open its desk').click();

  const tab = await context.newPage();
  await tab.goto('/join');
  for (const cap of group.code) {
    const key = /\d/.test(cap)
      ? { key: '№', code: `Digit${cap}` }
      : { key: 'т', code: `Key${cap}` };
    await tab.getByLabel('Type your code').dispatchEvent('keydown', key);
  }
  await button(tab, 'Ada').click();
  await tab.keyboard.type(ADA.pin + ADA.pin);
  await expect(button(tab, 'Resign')).toBeVisible();
  await expect(whoIsHere(page)).toContainText('Ada');
  await expect(button(page, 'Pause all clocks')).toBeVisible();

  await link(tab, 'Regatta').click();
  await expect(link(tab, 'Run a tournament')).toBeVisible();
  await expect(link(tab, '7B')).toHaveCount(0);
});

test('a teacher whose link the host recovered looks after a club', async ({
  page,
  visitor,
  ownServer,
}) => {
  test.skip(!isLongRun, 'Only in the long run.');
  const { url, database } = await ownServer();
  const group = await newClass([url], ['Ada', 'Kim']);
  const command = [CLI, 'host', '--database', database, '--public-url', url];
  await page.goto(String(execFileSync(process.execPath, command, { stdio: 'pipe' })).trim());
  await choose(page, 'Classes');
  await button(page, 'Recover the teacher’s link').click();
  await button(page, 'Make a new link').click();
  await page.goto(await linkIn(page, 'New link'));
  await expect(page).toHaveURL(`${url}/c/${group.id}/teacher`);

  await button(page, 'Settings').click();
  await page.getByLabel('Let newcomers add their own name').check();
  await button(page, 'Save').click();
  await group.signIn('m1');
  for (let tries = 0; tries < 5; tries++) await group.attempt('m1', '0000');
  await button(page, 'Let them in').click();
  await expect(button(page, 'Let them in')).toHaveCount(0);

  const pupil = await visitor(`${url}/join#code=${group.code}`);
  await pupil.getByLabel('New here?').fill('<b>Zoë</b>');
  await button(pupil, 'Next').click();
  await pupil.keyboard.type('11112222');
  await expect(pupil.getByRole('alert')).toContainText('not the same');
  await pupil.keyboard.type('11111111');
  await openMember(page, '<b>Zoë</b>');
  await page.getByLabel('Name', { exact: true }).fill('Zoe');
  await button(page, 'Rename').click();
  await expect(whoIsHere(pupil)).toContainText('Zoe');

  await button(page, 'Start the event').click();
  await link(page, 'Open its desk').click();
  await button(page, 'Pause all clocks').click();
  await expect(headline(pupil)).toHaveText('Paused by the organiser');
  await link(page, 'Back to the class').click();
  await openMember(page, 'Zoe');
  await page.getByText('Remove or erase').click();
  await confirm(page, 'Erase for good');
  await expectNobody(pupil);
  await expect(region(page, 'Members')).not.toContainText('Zoe');

  await button(page, 'Links').click();
  await button(page, 'Make a link that only shows').click();
  await pupil.goto(await linkIn(page, 'Link that only shows'));
  await link(pupil, 'Event 1').click();
  await expect(pupil.getByText('Removed').first()).toBeVisible();
  await button(page, 'Stop sharing').click();
  await expect(headline(pupil)).toHaveText('This belongs to a class');
  await page.keyboard.press('Escape');
  await confirm(page, 'Sign out');
  await expect(link(page, 'Make a class')).toBeVisible();
  expect(await stored(page)).not.toContain(group.id);
});

test('an invitation and a join link can be typed as codes', async ({ page, visitor, server }) => {
  await startGame(page, { preset: 'kayles', opponent: 'friend' });
  const guest = await visitor(`${server.url}/join`);
  await guest.getByLabel('Type your code').fill('AAAAAA');
  await expect(guest.getByRole('alert')).toContainText('That code is wrong');
  await guest.getByLabel('Type your code').fill(await shownCode(page));
  await join(guest);
  await expect(headline(page)).toHaveText('Your turn');

  await openDesk(page, server, [], { joining: true });
  await guest.goto(`${server.url}/join#code=${await shownCode(page)}`);
  await expect(guest).toHaveURL(/\/t\/.+#invite=/);
});
