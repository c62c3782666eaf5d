// A second tap, a double click, and a press on a position that is not the present.
import { expect, PHONE, test } from './fixtures.ts';
import {
  announced,
  button,
  cell,
  fire,
  headline,
  moves,
  placeSmallFleet,
  SMALL,
  startGame,
  target,
} from './steps.ts';

const afloat = (page) => page.locator('.sea .ship[data-look="afloat"]');

test.describe('on a phone', () => {
  test.use(PHONE);

  test('no stray tap lifts the curtain, and it can be lowered again', async ({ page }) => {
    await startGame(page, { rules: SMALL, opponent: 'screen' });
    for (const name of ['Ada', 'Player 2']) {
      await button(page, `I am ${name}`).click();
      await placeSmallFleet(page);
    }
    const lift = button(page, 'I am Ada');
    const { x, y, width, height } = await lift.boundingBox();
    await lift.click();
    await button(page, 'Lower the curtain').tap();
    await expect(afloat(page)).toHaveCount(0);
    await lift.click();

    // The shot is fired at the very spot where the curtain's button comes.
    await page.evaluate(() => scrollTo(0, 0));
    const spot = [x + width / 2, y + height / 2];
    await page.touchscreen.tap(...spot);
    await expect(button(page, 'I am Player 2')).toBeEnabled();
    await page.touchscreen.tap(...spot);
    await expect(page.getByText('Pass the screen to Player 2')).toBeVisible();
    await expect(afloat(page)).toHaveCount(0);
  });
});

test('a double click on the curtain fires no shot at the board behind it', async ({ page }) => {
  await startGame(page, { opponent: 'screen' });
  for (const name of [
    'I am Ada',
    'Random',
    'Ready',
    'I am Player 2',
    'Random',
    'Ready',
    'I am Ada',
  ]) {
    await button(page, name).click();
  }
  await cell(target(page), 'F5').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await fire(page, 'A1');
  await expect(announced(page).filter({ hasText: 'fired' })).toHaveText([/Ada fired at A1/]);
});

test('the clock of two at one screen stands still behind the curtain', async ({ page }) => {
  await page.clock.install();
  await startGame(page, { rules: SMALL, opponent: 'screen', clock: '30 seconds a move' });
  await expect(page.getByText('Pass the screen to Ada')).toBeVisible();
  await page.clock.fastForward('10:00');
  await button(page, 'I am Ada').click();
  await expect(headline(page)).toHaveText('Ada, place your fleet');
  await page.clock.fastForward('02:01');
  await expect(page.locator('.banner')).toContainText('Ada ran out of time.');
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

test('a shot in an old position asks before it drops the later game', async ({ page }) => {
  await startGame(page, { rules: SMALL });
  await placeSmallFleet(page);
  for (const name of ['E4', 'A2']) await fire(page, name);
  await expect(moves(page)).toHaveCount(7);
  await moves(page).nth(2).click();
  await expect(headline(page)).toHaveText('After move 2');
  await cell(target(page), 'C3').click();
  await expect(page.getByRole('dialog')).toContainText('replaces 4 later moves');
  await button(page, 'Keep the game as it is').click();
  await expect(moves(page)).toHaveCount(7);
  await cell(target(page), 'C3').click();
  await button(page, 'Make this move').click();
  await expect(announced(page).filter({ hasText: 'You fired at C3' })).toHaveCount(1);
  await expect(moves(page)).toHaveCount(5);
});
