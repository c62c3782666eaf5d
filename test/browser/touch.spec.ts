import { expect, PHONE, test } from './fixtures.ts';
import {
  announced,
  button,
  cell,
  doubleTap,
  dragByFinger,
  headline,
  newGamePath,
  startGame,
  target,
} from './steps.ts';

test.use(PHONE);

test('Battleship by touch alone: one tap aims and a second fires', async ({ page }) => {
  const at = (name) => cell(target(page), name);
  const rules = { rows: 4, touching: 'never', fleet: [{ size: 2 }, { size: 1 }] };
  await startGame(page, { preset: 'trio', rules, opponent: 'screen' });
  await at('A1').tap();
  await dragByFinger(page, at('A2'), at('J3'));
  await expect(at('J2')).toHaveAccessibleName('J2, 2-ship');
  await at('A1').tap();

  await expect(headline(page)).toHaveText('Your turn');
  await at('F4').tap();
  await expect(button(page, 'Fire at F4')).toBeVisible();
  await button(page, 'Pencil').tap();
  await at('F4').tap();
  await expect(at('F4')).toHaveAccessibleName('F4, pencilled');
  await button(page, 'Pencil').tap();
  await at('F4').tap();
  await button(page, 'Fire at F4').tap();
  await expect(page.getByRole('alert')).toContainText('You pencilled F4');

  async function aimAndFire(name) {
    await at(name).tap();
    await expect(at(name)).toHaveAccessibleName(`${name}, aimed`);
    await at(name).tap();
    await expect(announced(page).filter({ hasText: `at ${name}:` })).toHaveCount(1);
  }
  await aimAndFire('J2');
  await doubleTap(page, at('I1'));
  await expect(page.getByRole('alert')).toContainText('I1 cannot hold a ship');
  for (const name of ['A1', 'J3']) await aimAndFire(name);
  await expect(page.locator('.banner')).toContainText('You sank the whole fleet. It took 3 shots');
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
