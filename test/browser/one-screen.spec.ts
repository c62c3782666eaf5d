import { expect, test } from './fixtures.ts';
import {
  board,
  button,
  cell,
  fire,
  headline,
  knock,
  moves,
  OPEN_WATER,
  placeSmallFleet,
  SMALL,
  SMALL_FLEET,
  startGame,
} from './steps.ts';

async function takeScreen(page, name) {
  await expect(page.getByText(`Pass the screen to ${name}`)).toBeVisible();
  await expect(page.locator('.sea .ship[data-look="afloat"]')).toHaveCount(0);
  await button(page, `I am ${name}`).click();
}

test('two people share a screen, with a curtain between their fleets', async ({ page }) => {
  await startGame(page, { rules: SMALL, opponent: 'screen' });
  for (const name of ['Ada', 'Player 2']) {
    await takeScreen(page, name);
    await placeSmallFleet(page);
  }
  for (const [turn, hit] of SMALL_FLEET.entries()) {
    await takeScreen(page, 'Ada');
    if (turn === 1) {
      await expect(cell(board(page, 'Your waters'), 'C1')).toHaveAccessibleName('C1, 3-ship');
      await expect(cell(board(page, 'Player 2’s waters'), 'C1')).toHaveAccessibleName('C1');
      await page.reload();
      await takeScreen(page, 'Ada');
    }
    await fire(page, hit);
    if (hit === SMALL_FLEET.at(-1)) break;
    await takeScreen(page, 'Player 2');
    await fire(page, OPEN_WATER[turn]);
  }
  await expect(headline(page)).toHaveText('Ada wins');

  await moves(page).nth(3).click();
  await button(page, 'Play on from here').click();
  await takeScreen(page, 'Player 2');
  await expect(headline(page)).toHaveText('Player 2’s turn');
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
