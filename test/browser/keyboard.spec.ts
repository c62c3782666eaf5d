import { expect, test } from './fixtures.ts';
import { announced, button, cell, headline, newGamePath, playOut, target } from './steps.ts';

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page, control) {
  await expect(control).toBeVisible();
  const handle = await control.elementHandle();
  for (let stops = 0; stops < 60; stops++) {
    if (await handle.evaluate((element) => element === document.activeElement)) return;
    await press(page, 'Tab');
  }
  throw new Error(`Tab never reaches ${control}`);
}

test('Battleship by keyboard alone', async ({ page }) => {
  await page.goto(
    newGamePath({ rules: { rows: 3, columns: 3, fleet: [{ size: 2 }, { size: 1 }] } }),
  );
  await tabTo(page, page.getByLabel('Your name'));
  await press(page, 'Enter');

  await tabTo(page, cell(target(page), 'A1'));
  await press(page, 'ArrowDown', 'ArrowRight', 'Enter', 'Space');
  await expect(cell(target(page), 'B3')).toHaveAccessibleName('B3, 2-ship');
  await press(page, 'Tab');
  await expect(page.getByRole('button', { name: /^2-ship, length/ })).toBeFocused();
  await tabTo(page, page.getByLabel('Cell for the ship'));
  await press(page, 'c', '1', 'Enter', 'Shift+Tab');
  await expect(button(page, 'Ready')).toBeFocused();
  await press(page, 'Enter');

  await tabTo(page, cell(target(page), 'A1'));
  await playOut(page, async (turn) => {
    const name = `${'ABC'[turn % 3]}${Math.floor(turn / 3) + 1}`;
    if (turn > 0) await press(page, ...(turn % 3 === 0 ? ['Home', 'ArrowDown'] : ['ArrowRight']));
    await press(page, 'Enter');
    await expect(announced(page).filter({ hasText: `You fired at ${name}:` })).toHaveCount(1);
  });
  await tabTo(page, page.locator('.moves [aria-current="true"]'));
  await press(page, 'Home', 'ArrowDown');
  await expect(headline(page)).toHaveText('After move 1');
});

test('Kayles and Parallax by keyboard alone', async ({ page }) => {
  await page.goto(newGamePath({ preset: 'kayles', rules: { pins: 3 }, opponent: 'screen' }));
  await tabTo(page, page.getByLabel('Your name'));
  await press(page, 'Enter');
  await tabTo(page, button(page, 'Pin 0'));
  await press(page, 'ArrowRight', 'Space', 'ArrowRight', 'Space', 'Tab', 'Enter');
  await expect(button(page, 'Pin 2, down')).toBeVisible();
  await expect(button(page, 'Pin 0')).toBeEnabled();
  await press(page, '0', 'Enter');
  await expect(headline(page)).toHaveText(/wins/);
  await expect(headline(page)).toBeFocused();

  await page.goto('/parallax');
  await tabTo(page, page.getByLabel('Player 1 coordinate'));
  for (const name of ['e1', 'f1', 'a1', 'f2', 'c5', 'f3', 'd3'])
    await press(page, ...name, 'Enter');
  await expect(headline(page)).toHaveText('Player 1 wins');
});
