import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import {
  button,
  cell,
  fire,
  headline,
  inviteLink,
  liftCurtain,
  moves,
  SMALL,
  startGame,
  target,
} from './steps.ts';

const LONG_NAME = 'W'.repeat(80);

test.use({ viewport: PHONE.viewport });

test('the pages around a game', async ({ page }) => {
  await startGame(page, {
    rules: { rows: 2, columns: 26, fleet: [{ name: LONG_NAME, size: 26 }] },
    opponent: 'friend',
    name: LONG_NAME,
  });
  await cell(target(page), 'B2').click();
  await expectAccessible(page);
  await page.goto(await inviteLink(page));
  await expect(button(page, 'Join the game')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Regatta' }).click();
  await expect(
    page.getByRole('link', { name: /Against a friend.*Invite your friend/ }),
  ).toBeVisible();
  await expectAccessible(page, { dark: true });
  await page.goto('/write-a-bot');
  await page.getByRole('radio', { name: 'Java', exact: true }).check();
  await expect(page.getByText('node connect.mjs "LINK" -- java Bot.java')).toBeVisible();
  for (const name of ['Bot.java', 'connect.mjs']) {
    const file = await page.getByRole('link', { name }).getAttribute('href');
    await expect(await page.request.head(file)).toBeOK();
  }
  await expectAccessible(page);
  await page.goto('/nowhere');
  await expect(headline(page)).toHaveText('Off the chart');
  await expectAccessible(page);
});

test('a game of Battleship', async ({ page }) => {
  await page.clock.install();
  const game = { rules: SMALL, opponent: 'screen', name: LONG_NAME, secondsPerMove: 300 };
  await startGame(page, { ...game, placed: true });
  await liftCurtain(page, LONG_NAME);
  await fire(page, 'A1');
  await expect(page.locator('.curtain .board')).toBeVisible();
  await expectAccessible(page);
  await liftCurtain(page, 'Player 2');
  await button(page, 'Resign').click();
  await expectAccessible(page);
  await button(page, 'Yes, resign').click();
  await expect(headline(page)).toHaveText(/wins/);
  await expectAccessible(page, { dark: true });
  await moves(page).nth(1).click();
  await expect(button(page, 'Play on from here')).toBeVisible();
  await expectAccessible(page);
});

test('Parallax; animations stop for those who ask, and a chosen theme is kept', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('/parallax');
  await page.getByLabel('Go back to any move').check();
  await cell(target(page), 'A1').click();
  const wreck = page.locator('.sea .ship[data-look="sunk"]');
  await expect(wreck).toHaveCSS('animation-duration', '0.7s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(wreck).toHaveCSS('animation-duration', '0s');

  await page.getByLabel('Player 2 coordinate').press('Enter');
  await expectAccessible(page);

  await page.emulateMedia({ colorScheme: 'light' });
  await button(page, 'Use the dark theme').click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
