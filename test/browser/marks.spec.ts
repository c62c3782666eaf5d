import { expect, expectAccessible, test } from './fixtures.ts';
import { button, cell, fire, moves, newGamePath, target } from './steps.ts';

test('cells that cannot hold a ship, and pencilled ones, take a second press', async ({ page }) => {
  const at = (name) => cell(target(page), name);
  const rules = { touching: 'never', fleet: [{ size: 2 }, { size: 3 }] };
  await page.goto(newGamePath({ preset: 'solo', rules, opponent: 'screen' }));
  await button(page, 'Start the game').click();
  for (const name of ['B2', 'F8']) await at(name).click();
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
  await fire(page, 'B1');
  await page.getByLabel('Cell to fire at').fill('d3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('D3 cannot hold a ship');
  await page.keyboard.press('Enter');
  await expect(at('D3')).toHaveAccessibleName('D3, miss');

  await at('J1').click({ button: 'right' });
  await button(page, 'Pencil').click();
  for (const name of ['J2', 'J3', 'J2']) await at(name).click();
  await expectAccessible(page);
  await page.getByLabel('Mark cells that cannot hold a ship').uncheck();
  await page.reload();
  await expect(at('J1')).toHaveAccessibleName('J1, pencilled');
  await expect(page.locator('.sea g[data-mark="pencilled"]')).toHaveCount(2);
  await expect(at('A1')).toHaveAccessibleName('A1');
  await at('J3').click();
  await expect(page.getByRole('alert')).toContainText('You pencilled J3');
  await at('J3').click({ button: 'right' });
  await expect(page.getByRole('alert')).toHaveCount(0);
});
