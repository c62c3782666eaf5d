import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { choose } from './tournament-steps.ts';

test.use(PHONE);

test('the preview offers the encodings by language, and the tables of a file', async ({ page }) => {
  await page.goto('/t/new');
  await choose(page, 'File');
  const list = 'Staff\nName;Room\nKim;4\n\nPupils\nName;Class\n\xa3ucja;7b\nPawe\xb3;7b\n';
  await page.getByLabel('Choose a file').setInputFiles({
    name: '7b.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(list, 'latin1'),
  });
  const names = page.getByRole('list', { name: 'Names' }).getByRole('listitem');
  await expect(page.getByText('its encoding was guessed')).toBeVisible();
  await page
    .getByLabel('Encoding, by language')
    .selectOption('Polish, Czech, Hungarian, Romanian: Łucja and Paweł');
  await expect(names).toHaveText(['Łucja', 'Paweł']);
  await expect(page.getByText('its encoding was guessed')).toBeHidden();
  await expectAccessible(page);
  await page.getByLabel('Table with the names').selectOption('Staff: Kim');
  await expect(names).toHaveText(['Kim']);
});
