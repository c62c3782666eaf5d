import { allCells, formatCell } from '../../src/games/battleship/cell.ts';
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
  placeSmallFleet,
  playOut,
  SMALL,
  startGame,
  target,
} from './steps.ts';

test('a newcomer is placing after one tap, and plays a whole classic game', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Play now').click();
  await expect(headline(page)).toHaveText('Place your fleet');
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText('Carrier 5');
  await button(page, 'Random').click();
  await button(page, 'Ready').click();

  const cells = allCells({ rows: 10, columns: 10 }).map(formatCell);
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
    board(page, 'Computer’s waters').getByRole('button', { name: /Carrier/ }),
  ).toHaveCount(5);

  const finished = page.url();
  await button(page, 'Rematch').click();
  await expect(headline(page)).toHaveText('Place your fleet');
  expect(page.url()).not.toBe(finished);
});

test('both results are announced in order, and the focus stays put', async ({ page }) => {
  await startGame(page, { rules: SMALL });
  await placeSmallFleet(page);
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
});

test('history shows earlier boards both ways, and play goes on from one', async ({ page }) => {
  await startGame(page, { rules: SMALL });
  await placeSmallFleet(page);
  for (const name of ['E4', 'A2']) await fire(page, name);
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

  await button(page, 'Previous move').click();
  await button(page, 'Play on from here').click();
  await expect(headline(page)).toHaveText('Your turn');
  await fire(page, 'C2');
  await expect(moves(page).nth(5)).toHaveAccessibleName(/Ada fired at C2/);
  await expect(cell(enemy, 'A2')).toHaveAccessibleName('A2');
});

test('a volley is chosen cell by cell, or typed, and fired whole', async ({ page }) => {
  await startGame(page, { preset: 'salvo', rules: { ...SMALL, shots: 2 } });
  await placeSmallFleet(page);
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
  await page.goto('/new?preset=kayles');
  await page.getByRole('radio', { name: 'Expert' }).check();
  await startGame(page, { preset: 'kayles' });
  await page.getByLabel('Pins to knock down').fill('2 7');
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
