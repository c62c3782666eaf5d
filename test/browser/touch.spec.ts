import { expect, PHONE, test } from './fixtures.ts';
import { announced, button, cell, dragByFinger, headline, newGamePath, target } from './steps.ts';

test.use(PHONE);

test('Battleship by touch alone: one tap aims and a second fires', async ({ page }) => {
  const at = (name) => cell(target(page), name);
  await page.goto('/');
  await page.getByRole('button', { name: /^Trio/ }).tap();
  await at('A1').tap();
  await dragByFinger(page, at('A2'), at('J6'));
  await expect(at('J5')).toHaveAccessibleName('J5, 3-ship');
  for (const name of ['A1', 'C1']) await at(name).tap();

  await expect(headline(page)).toHaveText('Your turn');
  await at('H9').tap();
  await expect(button(page, 'Fire at H9')).toBeVisible();
  for (const name of ['A1', 'A2', 'A3', 'C1', 'C2', 'C3', 'J5', 'J6', 'J7']) {
    await at(name).tap();
    await expect(at(name)).toHaveAccessibleName(`${name}, aimed`);
    await at(name).tap();
    await expect(announced(page).filter({ hasText: `at ${name}:` })).toHaveCount(1);
  }
  await expect(page.locator('.banner')).toContainText('You sank the whole fleet. It took 9 shots');
});

test('a long Kayles row wraps, and is played by touch', async ({ page }) => {
  const down = Array.from({ length: 37 }, (_, pin) => pin + 1);
  await page.goto(newGamePath({ preset: 'kayles', rules: { pins: 40, down }, opponent: 'screen' }));
  await button(page, 'Start the game').tap();
  const [first, last] = [button(page, 'Pin 0'), button(page, 'Pin 39')];
  expect((await last.boundingBox()).y).toBeGreaterThan((await first.boundingBox()).y);
  for (const name of ['Pin 38', 'Pin 39', 'Knock down 38 and 39', 'Pin 0', 'Knock down 0']) {
    await button(page, name).tap();
  }
  await expect(headline(page)).toHaveText(/wins/);
});
