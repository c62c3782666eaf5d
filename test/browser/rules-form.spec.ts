import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { button } from './steps.ts';

const rules = (page) => page.getByRole('list', { name: 'Rules' });
const pick = (page, name) => page.getByRole('radio', { name, exact: true }).check({ force: true });

test('edits outlast another preset, another game and a reload, until they are reset', async ({
  page,
}) => {
  await page.goto('/new');
  await page.getByText('House rules', { exact: true }).click();
  await page.getByLabel('Columns').fill('12');
  await page.getByLabel('Preset').selectOption('salvo');
  await pick(page, 'Kayles');
  await pick(page, 'Battleship');
  await page.getByLabel('Clock').selectOption('3 days a move');
  await page.getByLabel('Who starts').selectOption('You');
  await page.getByLabel('Rows').fill('2');
  await page.getByLabel('horizontal').uncheck();
  await page.waitForURL(/vertical/);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('does not fit on a 2×12 board');
  await expect(page.getByLabel('Who starts')).toHaveValue('0');
  await page.getByLabel('Rows').fill('10');
  await page.getByLabel('vertical').uncheck();
  await expect(page.getByRole('alert')).toContainText('Under “Ships may lie”, tick at least one');
  await page.getByLabel('diagonal').check();

  await button(page, 'Share these rules').click();
  const link = await page.getByLabel('Link to these rules', { exact: true }).inputValue();
  await page.setViewportSize(PHONE.viewport);
  await page.goto(link);
  for (const words of ['12 cells wide', 'each of your ships afloat', 'Each move has 3 days']) {
    await expect(rules(page)).toContainText(words);
  }
  await expect(page.getByText('You changed: Columns, Ships may lie.')).toBeVisible();
  await expect(page.getByLabel('Columns')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Reset to Salvo').click();
  await expect(page.getByRole('heading', { name: 'Battleship · Salvo' })).toBeVisible();
});

test('fallen pins may be typed as a range', async ({ page }) => {
  await page.goto('/new?preset=kayles');
  await page.getByText('House rules', { exact: true }).click();
  const down = page.getByLabel('Pins already down');
  await down.pressSequentially('1-3, 7');
  await expect(down).toHaveValue('1-3, 7');
  await expect(rules(page)).toContainText('4 of them already down');
  await button(page, 'Reset to Normal').click();
  await expect(down).toHaveValue('');
});
