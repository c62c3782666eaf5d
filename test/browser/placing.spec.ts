import { expect, test } from './fixtures.ts';
import { button, cell, startGame, target } from './steps.ts';

const cellsOf = (page, ship) =>
  target(page)
    .locator(`[aria-label$=", ${ship}"]`)
    .evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell).join(' '));
const expectShip = (page, ship, cells) => expect.poll(() => cellsOf(page, ship)).toBe(cells);
const docked = (page, ship) => page.getByRole('button', { name: new RegExp(`^${ship}, length`) });

test('tapping, turning, dragging and Random mix, and never give an extra ship', async ({
  page,
}) => {
  await startGame(page, { rules: { directions: ['horizontal', 'vertical', 'diagonal'] } });
  const at = (name) => cell(target(page), name);
  await at('H1').click();
  await expect(page.getByRole('alert')).toContainText('from H1 it would run off the board');
  await docked(page, 'Destroyer').click();
  await at('C3').click();
  await expectShip(page, 'Destroyer', 'C3 D3');
  await at('A3').click();
  await expect(page.getByRole('alert')).toContainText(/overlap: .* Destroyer at C3–D3/);
  await at('D3').click();
  await expectShip(page, 'Destroyer', 'C3 C4');
  await at('C3').click();
  await expectShip(page, 'Destroyer', 'C3 D4');

  await at('D4').dragTo(at('G7'));
  await expectShip(page, 'Destroyer', 'F6 G7');
  await docked(page, 'Cruiser').dragTo(at('A9'));
  await docked(page, 'Cruiser').dragTo(at('B2'));
  await page.reload();
  await expectShip(page, 'Cruiser', 'B2 C2 D2');
  await expectShip(page, 'Destroyer', 'F6 G7');
  await expect(button(page, 'Ready')).toBeDisabled();

  const covered = target(page).locator('[data-held]');
  await button(page, 'Random').click();
  const free = target(page).locator('button:not([data-held])').first();
  await free.click();
  await expect(page.getByRole('alert')).toContainText('Every ship is placed');
  await docked(page, 'Destroyer').dragTo(free);
  await expect(covered).toHaveCount(17);
  await button(page, 'Clear').click();
  await expect(covered).toHaveCount(0);

  // A ship that is turned at the edge slides onto the board.
  await docked(page, 'Battleship').click();
  await at('G10').click();
  await expectShip(page, 'Battleship', 'G10 H10 I10 J10');
  await at('G10').click();
  await expectShip(page, 'Battleship', 'G7 G8 G9 G10');
});

test('house rules are checked as they are typed, explained, and played', async ({ page }) => {
  await page.goto('/new?preset=russian');
  await page.getByText('House rules', { exact: true }).click();
  await page.getByLabel('Rows').fill('6');
  await page.getByLabel('Columns').fill('6');
  await expect(page.getByRole('alert')).toContainText('does not fit on a 6×6 board');
  await expect(button(page, 'Start the game')).toBeDisabled();
  await page.getByLabel('Columns').fill('14');
  await page.getByLabel('Length of ship 1', { exact: true }).fill('7');
  await page.getByLabel('Shots a turn').selectOption('3');
  await expect(page.getByRole('alert')).toContainText(
    '“Fire again: After a hit” cannot go with “Shots a turn: 3”.',
  );
  await page.getByLabel('Fire again').selectOption('Never');

  await button(page, 'Start the game').click();
  await expect(cell(target(page), 'N6')).toBeVisible();
  for (const words of ['14 cells wide and 6 high', 'by length: 7, 3', 'A turn is 3 shots']) {
    await expect(page.getByRole('list', { name: 'Rules' })).toContainText(words);
  }

  await page.goto('/new?rules={"fleet":5}');
  await expect(page.getByRole('alert')).toContainText('“Fleet” has a value that cannot be used');
});
