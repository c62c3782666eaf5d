import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { board, button, cell, headline, moves, startGame, target } from './steps.ts';

const SCREENS = { upright: { width: 360, height: 640 }, sideways: { width: 640, height: 360 } };
const WHOLE = { ratio: 0.99 };

for (const [way, viewport] of Object.entries(SCREENS)) {
  test.describe(`on a phone held ${way}`, () => {
    test.use({ ...PHONE, viewport });

    test('Play now has a fleet laid and Ready in view, and a move needs no scrolling', async ({
      page,
    }) => {
      await page.goto('/');
      await button(page, 'Play now').tap();
      await expect(target(page).locator('[data-held]')).toHaveCount(17);
      for (const part of [target(page), button(page, 'Random'), button(page, 'Ready')]) {
        await expect(part).toBeInViewport(WHOLE);
      }
      await button(page, 'Ready').tap();
      await expect(headline(page)).toHaveText('Your turn');
      await cell(target(page), 'J10').tap();
      const line = [
        page.getByLabel('Cell to fire at'),
        ...['Fire at J10', 'Pencil', 'Hint'].map((name) => button(page, name)),
      ];
      const tops = new Set();
      for (const part of line) tops.add(Math.round((await part.boundingBox()).y));
      expect(tops.size).toBe(1);
      for (const part of [headline(page), target(page), ...line])
        await expect(part).toBeInViewport(WHOLE);
      if (way === 'upright') await expectAccessible(page);
      else
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          viewport.width,
        );
    });

    test('the pins and the curtain’s button need no scrolling', async ({ page }) => {
      await startGame(page, { preset: 'kayles' });
      const field = page.getByLabel('Pins to knock down');
      await expect(field).toBeInViewport(WHOLE);
      const pin = await button(page, 'Pin 9').boundingBox();
      expect(pin.y + pin.height).toBeLessThan((await field.boundingBox()).y);
      await startGame(page, { opponent: 'screen' });
      await expect(button(page, 'I am Ada')).toBeInViewport(WHOLE);
    });

    test('Parallax keeps the board to tap, a refusal and the winner in view', async ({ page }) => {
      const attack = async (player, text) => {
        await page.getByLabel(`Player ${player} coordinate`).fill(text);
        await page.keyboard.press('Enter');
      };
      await page.goto('/parallax');
      await cell(target(page), 'E1').click();
      await expect(board(page, 'Player 1’s waters')).toBeInViewport(WHOLE);
      expect((await cell(target(page), 'A1').boundingBox()).width).toBeGreaterThan(40);
      await attack(2, '');
      await expect(page.getByRole('alert')).toHaveText(
        'Give a cell: a letter and a number, from A1 to F6.',
      );
      await expect(page.getByRole('alert')).toBeInViewport(WHOLE);
      for (const [turn, name] of ['F1', 'A1', 'F2', 'C5', 'F3', 'D3'].entries())
        await attack(2 - (turn % 2), name);
      await cell(board(page, 'Player 2’s waters'), 'F6').scrollIntoViewIfNeeded();
      await expect(page.getByText('Player 1 wins.')).toBeInViewport(WHOLE);
    });
  });
}

test.describe(() => {
  test.use(PHONE);

  test('in Salvo the board keeps still, and a spent cell cannot be aimed at', async ({ page }) => {
    await startGame(page, { preset: 'salvo', level: 'easy' });
    for (const name of ['Random', 'Ready']) await button(page, name).tap();
    await expect(page.getByLabel('Cells to fire at')).toBeVisible();
    const top = () =>
      target(page).evaluate((waters) => waters.getBoundingClientRect().top + scrollY);
    const before = await top();
    await page.getByLabel('Cells to fire at').fill('a1 b2 c3 d4 e5');
    await page.keyboard.press('Enter');
    await expect(moves(page)).toHaveCount(5);
    await expect(page.locator('.banner')).toContainText(/You fired 5 shots: \d hit/);
    await cell(target(page), 'A1').tap();
    await expect(page.getByRole('alert')).toContainText('A1 was already shot');
    await expect(page.getByRole('alert')).toBeInViewport(WHOLE);
    await expect(page.locator('.crosshair')).toHaveCount(0);
    expect(await top()).toBe(before);

    await cell(target(page), 'J1').tap();
    await expect(page.locator('.crosshair')).toHaveCount(1);
    for (const name of ['Resign', 'Yes, resign']) await button(page, name).tap();
    await expect(headline(page)).toHaveText('Computer wins');
    await expect(page.locator('.crosshair')).toHaveCount(0);
  });
});
