import { expect, test } from './fixtures.ts';
import { announced, button, cell, SMALL, startGame, target } from './steps.ts';

test('a player chooses the board’s labels, unless the match fixes them', async ({ page }) => {
  const type = async (field, text) => {
    await page.getByLabel(field).fill(text);
    await page.getByLabel(field).press('Enter');
  };
  await startGame(page, { rules: SMALL });
  await page.getByLabel('Board labels').selectOption('rows');
  await type('Cell for the ship', 'b1');
  await expect(cell(target(page), 'C2')).toHaveAccessibleName('B3, 3-ship');

  await page.goto('/new?preset=quick&labels=pairs');
  await expect(page.getByLabel('Board labels')).toHaveValue('pairs');

  await startGame(page, { rules: SMALL, labels: 'pairs', placed: true });
  await type('Cell to fire at', 'B1');
  await expect(page.getByRole('alert')).toContainText('from (1, 1) to (5, 4)');
  await expect(page.getByLabel('Board labels')).toHaveCount(0);
  await type('Cell to fire at', '2 1');
  await expect(announced(page).filter({ hasText: 'You fired at (2, 1):' })).toHaveCount(1);
  await expect(cell(target(page), 'B4')).toHaveAccessibleName(/^\(2, 1\), (miss|hit)/);
  await button(page, 'Hint').click();
  await expect(page.getByText(/^Likeliest: \(\d, \d\)/)).toBeVisible();
});
