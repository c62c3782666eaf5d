import { expect, test } from './fixtures.ts';
import {
  board,
  button,
  cell,
  fire,
  headline,
  moves,
  newGamePath,
  playOut,
  TINY,
  TINY_CELLS,
  target,
} from './steps.ts';

const marks = (page, mark) => page.locator(`.sea g[data-mark="${mark}"]`);

test('trio: hide the fleet, sink it, go back and win again, restart', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: /^Trio/ }).click();
  for (const name of ['A1', 'C1', 'E1']) await cell(target(page), name).click();
  await expect(headline(page)).toHaveText('Your turn');
  await expect(page.locator('.sea .ship')).toHaveCount(0);

  for (const name of ['J10', 'A1', 'A2', 'A3', 'C1']) await fire(page, name);
  for (const [mark, count] of Object.entries({ miss: 1, hit: 1, sunk: 3, gold: 0 })) {
    await expect(marks(page, mark)).toHaveCount(count);
  }
  for (const name of ['C2', 'C3', 'E1', 'E2', 'E3']) await fire(page, name);
  await expect(headline(page)).toHaveText('You win!');
  await expect(marks(page, 'gold')).toHaveCount(9);

  await moves(page).nth(9).click();
  await expect(marks(page, 'gold')).toHaveCount(0);
  await expect(cell(board(page, 'The hidden fleet'), 'E2')).toHaveAccessibleName('E2');
  for (const name of ['E3', 'H8', 'E2']) await fire(page, name);
  await expect(page.locator('.banner')).toContainText('You sank the whole fleet. It took 11 shots');

  await button(page, 'Restart').click();
  await expect(headline(page)).toHaveText('Hide the fleet');
  await expect(page.getByRole('button', { name: /placed$/ })).toHaveCount(0);
});

test('solo: the computer hides the fleet', async ({ page }) => {
  await page.goto(newGamePath({ preset: 'solo', rules: TINY, opponent: 'screen' }));
  await button(page, 'Start the game').click();
  await button(page, 'Let the computer hide it').click();
  await playOut(page, (turn) => fire(page, TINY_CELLS[turn]));
  await expect(marks(page, 'gold')).toHaveCount(2);
});
