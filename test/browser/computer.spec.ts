import { allCells, formatCell } from '../../src/games/battleship/cell.ts';
import { presets } from '../../src/games/catalog.ts';
import { sized } from '../support/sized.ts';
import { expect, test } from './fixtures.ts';
import {
  announced,
  board,
  button,
  cell,
  fire,
  headline,
  knock,
  moves,
  playOut,
  SMALL,
  startGame,
  TINY,
  target,
} from './steps.ts';

test('a newcomer is placing after one tap, and a whole game is played', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Play now').click();
  await expect(headline(page)).toHaveText('Place your fleet');
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText('Carrier 5');
  await button(page, 'Ready').click();
  await expect(page.getByLabel('Cell to fire at')).toBeVisible();

  const { rows, columns, fleet } = sized(TINY, presets.classic.rules);
  await startGame(page, { rules: { rows, columns, fleet } });
  for (const name of ['Random', 'Ready']) await button(page, name).click();
  const cells = allCells({ rows, columns }).map(formatCell);
  const field = page.getByLabel('Cell to fire at');
  await playOut(page, async (turn) => {
    await field.fill(cells[turn]);
    await field.press('Enter');
    await expect(announced(page).filter({ hasText: `You fired at ${cells[turn]}:` })).toHaveCount(
      1,
    );
  });
  await expect(page.locator('.banner')).toContainText(/sank the whole fleet. It took \d+ shots/);
  await expect(
    board(page, 'Computer’s waters').getByRole('button', { name: /Carrier|2-ship/ }),
  ).toHaveCount(fleet[0].size);

  const finished = page.url();
  await button(page, 'Rematch').click();
  await expect(headline(page)).toHaveText('Place your fleet');
  expect(page.url()).not.toBe(finished);
});

test('results are announced in order, the focus stays put, and play goes on from any move', async ({
  page,
}) => {
  await startGame(page, { rules: SMALL, placed: true });
  for (const name of ['E4', 'A2']) {
    await fire(page, name);
    await expect(announced(page).last()).toHaveText(/Computer fired|Your turn/);
    await expect(cell(target(page), name)).toBeFocused();
  }
  await expect(announced(page).filter({ hasText: 'fired' })).toHaveText([
    /^You fired at E4/,
    /^Computer fired/,
    /^You fired at A2/,
    /^Computer fired/,
  ]);

  await cell(target(page), 'E4').click();
  await expect(page.getByRole('alert')).toContainText('E4 was already shot');
  await expect(headline(page)).toHaveText('Your turn');

  await expect(moves(page)).toHaveCount(7);

  const enemy = board(page, 'Computer’s waters');
  await moves(page).nth(3).click();
  await expect(headline(page)).toHaveText('After move 3');
  await expect(cell(enemy, 'A2')).toHaveAccessibleName('A2');
  await expect(cell(enemy, 'E4')).toHaveAccessibleName(/miss|hit/);
  await expect(button(page, 'Take back this move')).toBeVisible();
  await button(page, 'Next move').click();
  await button(page, 'Next move').click();
  await expect(cell(enemy, 'A2')).toHaveAccessibleName(/miss|hit/);

  await moves(page).nth(2).click();
  await expect(headline(page)).toHaveText('After move 2');
  await cell(target(page), 'C3').click();
  await expect(page.getByRole('dialog')).toContainText('replaces 4 later moves');
  await button(page, 'Keep the game as it is').click();
  await expect(moves(page)).toHaveCount(7);

  await moves(page).nth(5).click();
  await button(page, 'Previous move').click();
  await expect(headline(page)).toHaveText('After move 4');
  await button(page, 'Play on from here').click();
  await expect(headline(page)).toHaveText('Your turn');
  await fire(page, 'C2');
  await expect(moves(page).nth(5)).toHaveAccessibleName(/Ada fired at C2/);
  await expect(cell(enemy, 'A2')).toHaveAccessibleName('A2');

  await expect(moves(page)).toHaveCount(7);
  await moves(page).nth(2).click();
  await expect(headline(page)).toHaveText('After move 2');
  await cell(target(page), 'C3').click();
  await button(page, 'Make this move').click();
  await expect(announced(page).filter({ hasText: 'You fired at C3' })).toHaveCount(1);
  await expect(moves(page)).toHaveCount(5);
});

test('a volley is chosen cell by cell, or typed, and fired whole', async ({ page }) => {
  await startGame(page, { preset: 'salvo', rules: { ...SMALL, shots: 2 }, placed: true });
  await cell(target(page), 'A1').click();
  await button(page, 'Fire 1/2').click();
  await expect(page.getByRole('alert')).toContainText('Choose 1 more cell');
  await cell(target(page), 'B2').click();
  await button(page, 'Fire 2/2').click();
  await expect(moves(page).nth(3)).toHaveAccessibleName(/A1: .*; B2: /);
  await expect(moves(page)).toHaveCount(5);
  await page.getByLabel('Cells to fire at').fill('c3 e4');
  await button(page, 'Fire 0/2').click();
  await expect(moves(page).nth(5)).toHaveAccessibleName(/C3: .*; E4: /);
});

test('the expert punishes a mistake at Kayles, and the game is listed', async ({ page }) => {
  await startGame(page, { preset: 'kayles', rules: { pins: 5 }, level: 'expert' });
  await page.getByLabel('Pins to knock down').fill('2 4');
  await button(page, 'Knock down').click();
  await expect(page.getByRole('alert')).toContainText('not next to each other');
  await playOut(page, async () => {
    const standing = await page
      .getByRole('button', { name: /^Pin \d+$/ })
      .first()
      .textContent();
    await knock(page, standing);
  });
  await expect(headline(page)).toHaveText('Computer wins');
  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: /Against Computer.*Computer wins/ }).click();
  await expect(page.locator('.banner')).toContainText('Computer took the last pin');
});
