import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { button, headline } from './steps.ts';
import {
  choose,
  expectResult,
  linkIn,
  manage,
  nextFor,
  openDesk,
  region,
} from './tournament-steps.ts';

// Joining makes a token, and must do so without the secure context that 127.0.0.1 would give.
test('over plain HTTP, the desk lets people join, adds, renames and reissues', async ({
  page,
  server,
  visitor,
}) => {
  const origin = server.url.replace('127.0.0.1', 'hall.test');
  await openDesk(page, server, ['Ada'], { origin, joining: true });
  await button(page, 'Start the tournament').click();
  await expect(page.getByRole('alert')).toContainText('at least 2 entrants');

  const invite = await linkIn(page, 'Join link');
  const guest = await visitor(invite, PHONE);
  expect(await guest.evaluate(() => isSecureContext)).toBe(false);
  await guest.getByLabel('Your name').fill('Bo');
  await button(guest, 'Join the tournament').click();
  await expect(nextFor(guest)).toContainText('Playing as Bo');

  await page.getByLabel('New entrant').fill('Cy');
  await button(page, 'Add').click();
  await expect(page.getByText('3 entrants so far')).toBeVisible();
  await expect(page.getByText('at least 2 entrants')).toHaveCount(0);
  await expectAccessible(page);

  await button(page, 'Close joining').click();
  await expect(button(page, 'Make a join link')).toBeVisible();
  await guest.goto(invite);
  await expect(guest.getByText('Joining is closed')).toBeVisible();
  await guest.getByRole('link', { name: 'Carry on as Bo' }).click();
  await button(page, 'Make a join link').click();
  expect(await linkIn(page, 'Join link')).not.toBe(invite);

  await (await manage(page, 'Bo')).getByLabel('Name', { exact: true }).fill('Boris');
  await button(page, 'Rename').click();
  await expect(nextFor(guest)).toContainText('Playing as Boris');

  await manage(page, 'Boris');
  await button(page, 'Reissue the link').click();
  await expect(headline(guest)).toHaveText('This link holds no place');
  await expect(guest.getByRole('main')).not.toContainText('regatta desk');
  await guest.goto(await linkIn(page, 'Their own link'));
  await expect(nextFor(guest)).toContainText('Playing as Boris');
  await expectAccessible(page);

  await guest.goto((await linkIn(page, 'Their own link')).slice(0, -1));
  await guest.getByRole('link', { name: 'Go on as Boris' }).click();
  await expect(nextFor(guest)).toContainText('Playing as Boris');
});

test('in play, the desk sees who is late, pauses, awards, corrects and withdraws', async ({
  page,
  server,
  visitor,
}) => {
  const { linkOf } = await openDesk(page, server, ['Ada', 'Bo', 'Cy', 'Dov'], {
    noShowSeconds: 3600,
  });
  await button(page, 'Start the tournament').click();
  await expect(region(page, 'Holding things up').getByRole('listitem')).toHaveText([
    /No first move.*left/,
    /No first move.*left/,
  ]);
  await expectAccessible(page);
  const ada = await visitor(linkOf('Ada'));
  await expect(ada.getByText('You play Bo')).toBeVisible();

  await button(page, 'Pause all clocks').dblclick();
  await expect(headline(ada)).toHaveText('Paused by the organiser');
  await button(page, 'Resume').click();
  await expect(ada.getByText('You play Bo')).toBeVisible();

  await button(region(page, 'Playing now'), 'Award Ada v Bo').click();
  await button(page, 'Bo wins').click();
  await expect(ada.getByText('You have played your last game')).toBeVisible();
  await button(page, 'Correct Ada v Bo').click();
  await button(page, 'Ada wins').click();
  await expect(ada.getByText('Next you play the winner of Cy v Dov')).toBeVisible();

  // Watching another game does not make an entrant miss their own.
  await button(ada, 'See the tournament').click();
  await ada.getByRole('link', { name: /Cy.*Dov/ }).click();
  await expect(ada.getByRole('link', { name: 'Back to the tournament' })).toBeVisible();
  await choose(page, 'Entrants');
  await (await manage(page, 'Dov')).getByText('Withdraw', { exact: true }).click();
  await button(page, 'Yes, withdraw').click();
  await expect(ada.getByText('You play Cy')).toBeVisible();

  await choose(page, 'Games');
  await expect(region(page, 'Results')).toContainText('Walkover');
  await expect(button(page, 'Correct Ada v Bo')).toBeVisible();
  await button(region(page, 'Playing now'), 'Award Ada v Cy').click();
  await button(page, 'Ada wins').click();
  await expectResult(page, 'Ada', 'Cy');
  await expect(ada.getByText('You are the champion!')).toBeVisible();
  await ada.getByRole('link', { name: 'Review' }).click();
  await ada.getByRole('link', { name: 'Back to the tournament' }).click();
  await expectResult(ada, 'Ada', 'Cy');
});

test('an organiser who tries a card keeps the desk, and the card keeps its tab', async ({
  page,
  server,
}) => {
  const { home, linkOf } = await openDesk(page, server, ['Ada', 'Bo']);
  await page.goto(linkOf('Ada'));
  await expect(nextFor(page)).toContainText('Playing as Ada');
  await page.reload();
  await expect(nextFor(page)).toContainText('Playing as Ada');
  for (const tab of [await page.context().newPage(), page]) {
    await tab.goto(home);
    await expect(button(tab, 'Start the tournament')).toBeVisible();
  }
});

test('the desk deletes its tournament, and open pages are told', async ({
  page,
  server,
  visitor,
}) => {
  const { linkOf } = await openDesk(page, server, ['Ada', 'Bo']);
  const ada = await visitor(linkOf('Ada'));
  await expect(nextFor(ada)).toBeVisible();
  const list = await ada.context().newPage();
  const followed = list
    .waitForEvent('websocket')
    .then((socket) =>
      socket.waitForEvent('framereceived', ({ payload }) => payload.includes('standings')),
    );
  await list.goto(`${server.url}/t`);
  await followed;
  await expect(list.getByText('Playing as Ada')).toBeVisible();
  await button(page, 'Delete this tournament').click();
  await button(page, 'Delete for good').click();
  await expect(ada.getByText('This tournament has been deleted.')).toBeVisible();
  await expect(list.getByText('None yet.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Run a tournament' })).toBeVisible();
  await expect(page.getByText('Organiser’s desk')).toHaveCount(0);
});

test('pages come back from a Run again that is deleted, follow the next, and outlive the first', async ({
  page,
  server,
  visitor,
}) => {
  const { linkOf, home, desk, organiser } = await openDesk(page, server, ['Ada', 'Bo']);
  await desk.start();
  await desk.award('p1', 'e1');
  const screens = [await visitor(linkOf('Ada'), PHONE), await visitor(home)];
  for (const screen of screens) await expectResult(screen, 'Ada', 'Bo');
  const slip = await desk.runAgain({ name: 'Slip' });
  for (const screen of screens) await expect(headline(screen)).toHaveText('Slip');

  await organiser.desk(slip.id).delete();
  screens.push(await visitor(linkOf('Bo'), PHONE));
  await screens[0].reload();
  for (const screen of screens) {
    await expect(screen.getByText('The tournament after this one has been deleted.')).toBeVisible();
    await expectResult(screen, 'Ada', 'Bo');
  }
  await desk.runAgain({ name: 'Second cup' });
  for (const screen of screens) await expect(headline(screen)).toHaveText('Second cup');

  await desk.delete();
  await screens[1].goto(linkOf('Bo'));
  await expect(nextFor(screens[1])).toContainText('Playing as Bo');
  await expect(headline(screens[1])).toHaveText('Second cup');
});

test('a browser that cannot store a place says so, and offers the link', async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const { home, organiser } = await openDesk(page, server, ['Ada', 'Bo']);
  await button(page, 'Show my link').click();
  expect(await linkIn(page, 'Your link')).toMatch(
    `${new URL(home).pathname}#token=${organiser.token}`,
  );
});
