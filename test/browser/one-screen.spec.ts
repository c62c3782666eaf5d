import { expect, test } from './fixtures.ts';
import {
  announced,
  board,
  button,
  cell,
  fire,
  headline,
  knock,
  liftCurtain,
  moves,
  placeShip,
  startByForm,
  startGame,
  TINY,
  target,
} from './steps.ts';

const afloat = (page) => page.locator('.sea .ship[data-look="afloat"]');

async function takeScreen(page, name) {
  await expect(page.getByText(`Pass the screen to ${name}`)).toBeVisible();
  await expect(afloat(page)).toHaveCount(0);
  await liftCurtain(page, name);
}

test('two people share a screen, with a curtain between their fleets', async ({
  page,
  visitor,
}) => {
  await page.clock.install();
  await startGame(page, { rules: TINY, opponent: 'screen' });
  for (const name of ['Ada', 'Player 2']) {
    await takeScreen(page, name);
    await placeShip(page);
  }
  await takeScreen(page, 'Ada');
  await expect(cell(board(page, 'Your waters'), 'B1')).toHaveAccessibleName('B1, 2-ship');
  await expect(cell(board(page, 'Player 2’s waters'), 'B1')).toHaveAccessibleName('B1');
  await cell(target(page), 'C2').click({ button: 'right' });
  await page.reload();
  await takeScreen(page, 'Ada');

  await button(page, 'Continue on another device').click();
  const link = await page.getByLabel('Private link to your seat', { exact: true }).inputValue();
  await button(page, 'Close').click();
  const other = await visitor('about:blank');
  await other.clock.install();
  await other.goto(link);
  await takeScreen(other, 'Ada');
  await expect(cell(target(other), 'C2')).toHaveAccessibleName('C2, pencilled');
  await fire(other, 'A1');
  await takeScreen(other, 'Player 2');
  await fire(other, 'C2');
  await expect(announced(page).filter({ hasText: 'Player 2 fired' })).toHaveCount(1);
  await takeScreen(page, 'Ada');
  await fire(page, 'B1');
  await expect(headline(page)).toHaveText('Ada wins');

  await moves(page).nth(3).click();
  await button(page, 'Play on from here').click();
  await takeScreen(page, 'Player 2');
  await expect(headline(page)).toHaveText('Player 2’s turn');
});

test('the clock stands still behind the curtain, and a second tab only follows', async ({
  page,
  context,
}) => {
  await context.clock.install();
  await startByForm(page, { rules: TINY, opponent: 'screen', clock: '30 seconds a move' });
  await expect(page.getByText('Pass the screen to Ada')).toBeVisible();
  await context.clock.fastForward('10:00');
  await takeScreen(page, 'Ada');
  await expect(headline(page)).toHaveText('Ada, place your fleet');

  const second = await context.newPage();
  await second.goto(page.url());
  await expect(page.getByText('Pass the screen to Ada')).toBeVisible();
  await takeScreen(second, 'Ada');
  await expect(target(second)).toBeVisible();
  await context.clock.fastForward('02:01');
  for (const tab of [page, second])
    await expect(tab.locator('.banner')).toContainText('Ada ran out of time.');
  const log = await page.evaluate(
    () => JSON.parse(localStorage.getItem(location.pathname.replace('/m/', 'regatta.game.'))).log,
  );
  expect(log.map(({ type }) => type)).toEqual(['pause', 'resume', 'pause', 'resume', 'end']);
});

test('misère Kayles needs no curtain, and a rematch swaps the start', async ({ page }) => {
  await startGame(page, { preset: 'misere', rules: { pins: 4, down: [2] }, opponent: 'screen' });
  for (const pin of ['Pin 3', 'Pin 0', 'Pin 1']) await button(page, pin).click();
  await button(page, 'Knock down 0 and 1').click();
  await expect(headline(page)).toHaveText('Player 2’s turn');
  await knock(page, 3);
  await expect(headline(page)).toHaveText('Ada wins');
  await expect(page.locator('.banner')).toContainText('Player 2 took the last pin');
  await button(page, 'Rematch').click();
  await expect(headline(page)).toHaveText('Player 2’s turn');
});
