import { readFileSync } from 'node:fs';
import { hasPostgres, NO_POSTGRES, startPostgres } from '../support/postgres.ts';
import { isLongRun, sized } from '../support/sized.ts';
import {
  confirm,
  expectNobody,
  link,
  openMember,
  pickName,
  pressPictures,
  resign,
  rowsOf,
  shownCode,
  signIn,
  whoIsHere,
} from './class-steps.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { button, headline } from './steps.ts';
import { choose, region } from './tournament-steps.ts';

const cast = [
  { name: 'Ada', label: 'Ada', pin: '1234' },
  { name: 'Kim', label: 'Kim', pin: '0427' },
  { name: 'Kim', label: 'Kim (2)', pin: '9900' },
  { name: 'Bo', label: 'Bo', pin: '5555' },
].slice(0, sized(3, 4));

/** A knockout, in which each resigns to the first opponent who comes before them in the list. */
async function playEvent(teacher, pupils, pageOf) {
  await Promise.all(
    pupils.slice(1).map(async (pupil, index) => {
      const page = pageOf(pupil);
      const betters = pupils
        .slice(0, index + 1)
        .map(({ label }) => page.getByText(`You play ${label}`, { exact: true }));
      await expect(betters.reduce((one, other) => one.or(other))).toBeVisible();
      await resign(page);
    }),
  );
  await expect(pageOf(pupils[0]).getByText('You are the champion!')).toBeVisible();
  await expect(button(teacher, 'Start the event')).toBeVisible();
}

/**
 * The teacher is at the first server, and the room's computers take the servers in turn. A `brief`
 * story has the first week, the restart and one pupil's return.
 */
async function threeWeeks({ teacher, visitor, servers, inspect, brief = false }) {
  const [ada, kim, namesake] = cast;
  const joinAt = (index) => `${servers[(index + 1) % servers.length].url}/join`;
  const room = await Promise.all(cast.map((_, index) => visitor(joinAt(index))));
  // Nobody has the same computer two weeks running.
  const seating = (week) => (pupil) => room[(cast.indexOf(pupil) + week) % room.length];
  const expectHere = (count) => expect(teacher.getByText(`Here: ${count} of`)).toBeVisible();
  const restart = () => Promise.all(servers.map((server) => server.restart('SIGKILL')));
  async function beginLesson() {
    await button(teacher, 'Begin a lesson').click();
    return shownCode(teacher);
  }
  async function endLesson() {
    await confirm(teacher, 'End the lesson');
    for (const page of room) await expectNobody(page);
  }

  await test.step('week one: the class is made, and everyone chooses a PIN', async () => {
    const pageOf = seating(0);
    await teacher.goto(servers[0].url);
    await link(teacher, 'Make a class').click();
    await teacher.getByLabel('Name of the class').fill('7B');
    await teacher.getByLabel('List of names').fill(cast.map(({ name }) => name).join('\n'));
    await button(teacher, 'Make the class').click();
    const code = await shownCode(teacher);
    for (const pupil of cast)
      await signIn(pageOf(pupil), code.toLowerCase(), pupil, { first: true });
    await expectHere(cast.length);

    await link(teacher, 'Other settings').click();
    await choose(teacher, 'Kayles');
    await choose(teacher, 'Single elimination');
    await teacher.getByLabel('Order').selectOption('listed');
    await teacher.getByLabel('Time for each move').selectOption('null');
    await button(teacher, 'Start the event').click();
    await playEvent(teacher, cast, pageOf);

    // Ada signs out, and Back shows nothing of hers. The others just walk away.
    await button(pageOf(ada), 'Sign out').click();
    await expectNobody(pageOf(ada));
    await pageOf(ada).goBack();
    await expect(headline(pageOf(ada))).toHaveText('This class is not open here');
    await link(pageOf(ada), 'Sign in').click();
    await endLesson();
  });

  if (brief) {
    await restart();
    const page = seating(1)(kim);
    await signIn(page, await beginLesson(), kim);
    await expect(link(page, 'Lost against Ada')).toBeVisible();
    expect((await rowsOf(region(page, 'Season 1')))[0]).toEqual(['1', 'Ada', '10']);
    return;
  }

  await test.step('week two: one Kim is absent, and the other has forgotten their PIN', async () => {
    const pageOf = seating(1);
    const present = cast.filter((pupil) => pupil !== namesake);
    const code = await beginLesson();
    for (const pupil of present.filter((each) => each !== kim))
      await signIn(pageOf(pupil), code, pupil);
    const page = pageOf(kim);
    await pickName(page, code, 'Kim');
    await page.keyboard.type(namesake.pin);
    await expect(page.getByRole('alert')).toContainText('That is not your PIN');
    await openMember(teacher, 'Kim');
    await button(teacher, 'Reset the PIN').click();
    await expect(headline(page)).toHaveText('Choose four secret pictures');
    await page.keyboard.type('77777777');
    await expectHere(present.length);
    await button(teacher, 'Start the event').click();
    await playEvent(teacher, present, pageOf);
    await endLesson();
  });

  await restart();

  await test.step('week three: from an empty browser, Kim reaches the game in four steps', async () => {
    const code = await beginLesson();
    const atDesk = seating(2);
    for (const pupil of cast)
      await signIn(atDesk(pupil), code, pupil === kim ? { ...kim, pin: '7777' } : pupil);
    await expectHere(cast.length);
    await button(teacher, 'Start the event').click();
    await expect(button(atDesk(kim), 'Resign')).toBeVisible();
    await atDesk(kim).close();

    const phone = await visitor(joinAt(0), PHONE);
    await phone.getByLabel('Type your code').fill(code);
    await button(phone, 'Kim').click();
    await inspect(phone);
    await pressPictures(phone, '7777');
    await expect(button(phone, 'Resign')).toBeVisible();
    await expect(whoIsHere(phone)).toContainText('Kim');
    await playEvent(teacher, cast, (pupil) => (pupil === kim ? phone : atDesk(pupil)));

    // The games of all three weeks are here, though none was begun on this device.
    await link(phone, 'Back to the class').click();
    await expect(link(phone, 'Lost against Ada')).toHaveCount(3);
    expect((await rowsOf(region(phone, 'Season 1')))[0]).toEqual(['1', 'Ada', '20']);
    await inspect(phone);
    await link(phone, 'Review').last().click();
    await expect(link(phone, 'Back to the game')).toBeVisible();
    await expect(phone).toHaveTitle('Regatta');
  });

  await inspect(teacher);
  await link(teacher, 'Gradebook').click();
  await expect(link(teacher, 'Event 3')).toBeVisible();
  const rows = await rowsOf(region(teacher, 'Gradebook'));
  expect(rows.map(([label]) => label)).toEqual(cast.map(({ label }) => label));
  expect(rows[0]).toEqual(['Ada', '10', '10', '10', '3', '20']);
  // Second twice: the missed week is the one that does not count.
  const second = cast.length === 4 ? 7 : 5;
  expect(rows[2]).toEqual(['Kim (2)', second, 'absent', second, 2, 2 * second].map(String));
  await button(teacher, 'CSV').click();
  const saving = teacher.waitForEvent('download');
  await button(teacher, 'Download the gradebook').click();
  const lines = readFileSync(await (await saving).path(), 'utf8')
    .trim()
    .split(/\r?\n/);
  expect(lines.slice(1)).toEqual(rows.map((row) => row.join()));
}

test('a class lasts three weeks on shared computers', async ({ page, visitor, ownServer }) => {
  const servers = [await ownServer()];
  await threeWeeks({ teacher: page, visitor, servers, inspect: expectAccessible });
});

test('and on PostgreSQL with two servers', async ({ page, visitor, ownServer }) => {
  test.skip(!hasPostgres && process.env.CI !== 'true', NO_POSTGRES);
  const postgres = await startPostgres();
  try {
    const database = await postgres.newDatabase();
    const servers = await Promise.all([0, 1].map(() => ownServer({ database })));
    await threeWeeks({ teacher: page, visitor, servers, inspect: () => {}, brief: !isLongRun });
  } finally {
    await postgres.close();
  }
});
