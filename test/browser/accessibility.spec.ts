import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import {
  button,
  cell,
  fire,
  headline,
  inviteLink,
  knock,
  moves,
  placeSmallFleet,
  SMALL,
  startGame,
  target,
} from './steps.ts';

const LONG_NAME = 'W'.repeat(80);

test.use({ viewport: PHONE.viewport });

test('the pages around a game', async ({ page, visitor }) => {
  await page.goto('/new');
  await page.getByText('House rules', { exact: true }).click();
  await expectAccessible(page);

  await startGame(page, {
    rules: { rows: 26, columns: 26, fleet: [{ name: LONG_NAME, size: 26 }] },
    opponent: 'friend',
    name: LONG_NAME,
  });
  const guest = await visitor(await inviteLink(page));
  await cell(target(page), 'B2').click();
  await expectAccessible(page);
  await expect(button(guest, 'Join the game')).toBeVisible();
  await expectAccessible(guest);

  for (const path of ['/', '/games']) {
    await page.goto(path);
    await expect(
      page.getByRole('link', { name: /Against a friend.*Invite your friend/ }),
    ).toBeVisible();
    await expectAccessible(page);
  }
  await page.goto('/nowhere');
  await expect(headline(page)).toHaveText('Off the chart');
  await page.goto('/m/no-such-id');
  await expect(headline(page)).toHaveText('No such game');
  await expectAccessible(page);
});

test('a game of Battleship', async ({ page }) => {
  await startGame(page, {
    rules: SMALL,
    opponent: 'screen',
    name: LONG_NAME,
    clock: '5 minutes a move',
  });
  const lift = page.getByRole('button', { name: /^I am/ });
  for (const _ of ['one', 'other']) {
    await lift.click();
    await placeSmallFleet(page);
  }
  await lift.click();
  await fire(page, 'A1');
  await expectAccessible(page);
  await lift.click();
  await expectAccessible(page);
  await button(page, 'Resign').click();
  await expectAccessible(page);
  await button(page, 'Yes, resign').click();
  await expect(headline(page)).toHaveText(/wins/);
  await expectAccessible(page);
  await moves(page).nth(2).click();
  await expect(button(page, 'Play on from here')).toBeVisible();
  await expectAccessible(page);
});

test('Kayles and Parallax', async ({ page }) => {
  await startGame(page, { preset: 'kayles', opponent: 'screen' });
  await knock(page, 3, 4);
  await button(page, 'Pin 7').click();
  await expectAccessible(page);

  await page.goto('/parallax');
  await page.getByLabel('Go back to any move').check();
  await cell(target(page), 'A1').click();
  await page.getByLabel('Player 2 coordinate').press('Enter');
  await expectAccessible(page);
});

test('animations stop for those who ask, and a chosen theme is kept', async ({ page }) => {
  await page.goto('/parallax');
  await cell(target(page), 'A1').click();
  const wreck = page.locator('.sea .ship[data-look="sunk"]');
  await expect(wreck).toHaveCSS('animation-duration', '0.7s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(wreck).toHaveCSS('animation-duration', '0s');

  await button(page, 'Use the dark theme').click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
