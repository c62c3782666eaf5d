// A second tap, a double click, and a press on a position that is not the present.
import { expect, PHONE, test } from './fixtures.ts';
import {
  announced,
  button,
  cell,
  doubleTap,
  fire,
  headline,
  moves,
  SMALL,
  startGame,
  target,
} from './steps.ts';

const afloat = (page) => page.locator('.sea .ship[data-look="afloat"]');

test.describe('on a phone', () => {
  test.use(PHONE);

  test('no stray tap lifts the curtain or fires behind it, and it can be lowered again', async ({
    page,
  }) => {
    await startGame(page, { rules: SMALL, opponent: 'screen', placed: true });
    const lift = button(page, 'I am Ada');
    await expect(lift).toBeEnabled();
    const { x, y, width, height } = await lift.boundingBox();
    await lift.click();
    await expect(target(page)).toBeVisible();
    await button(page, 'Lower the curtain').click();
    await expect(afloat(page)).toHaveCount(0);
    await expect(lift).toBeEnabled();
    await doubleTap(page, lift);
    await expect(target(page)).toBeVisible();
    await cell(target(page), 'C2').hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(page.locator('.crosshair')).toHaveCount(0);
    await expect(moves(page)).toHaveCount(3);

    // The shot is fired at the very spot where the curtain's button comes.
    await page.evaluate(() => scrollTo(0, 0));
    const spot = [x + width / 2, y + height / 2];
    await page.touchscreen.tap(...spot);
    await expect(button(page, 'I am Player 2')).toBeEnabled();
    await page.touchscreen.tap(...spot);
    await expect(page.getByText('Pass the screen to Player 2')).toBeVisible();
    await expect(afloat(page)).toHaveCount(0);
    await expect(announced(page).filter({ hasText: 'fired' })).toHaveCount(1);
  });
});

test('a double click on Play now makes one game', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Play now').evaluate((play) => [play.click(), play.click()]);
  await expect(headline(page)).toHaveText('Place your fleet');
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.getByRole('link', { name: /Against Computer/ })).toHaveCount(1);
});

test('solo: turning the last ship fires no shot, and going back keeps the moves', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('button', { name: /^Trio/ }).click();
  // However slow the machine, no time passes between placing the ship and reaching to turn it.
  await page.evaluate(() => {
    performance.now = () => 0;
  });
  for (const name of ['A1', 'C1', 'E1']) await cell(target(page), name).click();
  await expect(page.getByLabel('Cell to fire at')).toBeVisible();
  await cell(target(page), 'E2').click();
  await expect(page.getByRole('alert')).toContainText('The fleet is hidden');
  await expect(moves(page)).toHaveCount(2);
  await fire(page, 'E2');

  await moves(page).first().click();
  await button(page, 'Play on from here').click();
  await expect(headline(page)).toHaveText('Hide the fleet');
  await moves(page).last().click();
  await button(page, 'Play on from here').click();
  await expect(cell(target(page), 'E2')).toHaveAccessibleName('E2, hit');
});
