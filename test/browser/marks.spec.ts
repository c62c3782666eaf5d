import { expect, expectAccessible, test } from './fixtures.ts';
import { button, cell, fire, moves, startGame, target } from './steps.ts';

test('cells that cannot hold a ship, and pencilled ones, take a second press', async ({ page }) => {
  const at = (name) => cell(target(page), name);
  const rules = { rows: 5, columns: 6, touching: 'never', fleet: [{ size: 2 }, { size: 3 }] };
  await startGame(page, { preset: 'solo', rules, opponent: 'screen' });
  for (const name of ['B2', 'A5']) await at(name).click();
  await fire(page, 'B2');
  await expect(at('A1')).toHaveAccessibleName('A1, cannot hold a ship');
  await expect(at('B1')).toHaveAccessibleName('B1');
  await fire(page, 'C2');
  await expect(page.locator('.sea g[data-mark="ruled-out"]')).toHaveCount(10);

  await at('B1').dblclick();
  await expect(page.getByRole('alert')).toHaveText(
    'B1 cannot hold a ship. Press again to fire at B1.',
  );
  await expect(moves(page)).toHaveCount(4);
  await expect(moves(page).last()).toHaveAccessibleName(/^Move 2: .*C2/);
  await fire(page, 'B1');
  await page.getByLabel('Cell to fire at').fill('d3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('D3 cannot hold a ship');
  await page.keyboard.press('Enter');
  await expect(at('D3')).toHaveAccessibleName('D3, miss');

  await at('F1').click({ button: 'right' });
  await button(page, 'Pencil').click();
  for (const name of ['F2', 'F3', 'F2']) await at(name).click();
  await expectAccessible(page);
  await page.getByLabel('Mark cells that cannot hold a ship').uncheck();
  await page.reload();
  await expect(at('F1')).toHaveAccessibleName('F1, pencilled');
  await expect(page.locator('.sea g[data-mark="pencilled"]')).toHaveCount(2);
  await expect(at('A1')).toHaveAccessibleName('A1');
  await at('F3').click();
  await expect(page.getByRole('alert')).toContainText('You pencilled F3');
  await at('F3').click({ button: 'right' });
  await expect(page.getByRole('alert')).toHaveCount(0);
});
