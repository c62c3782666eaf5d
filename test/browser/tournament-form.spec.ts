import { execFileSync } from 'node:child_process';
import { CLI } from '../support/process.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { button, headline } from './steps.ts';
import { choose } from './tournament-steps.ts';

const namesIn = (page) => page.getByRole('list', { name: 'Names' }).getByRole('listitem');

test('the form proposes a timed event when the minutes are too few', async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto('/t/new');
  await choose(page, 'Number');
  await page.getByLabel('Players').fill('12');
  await expect(page.getByLabel('Each pairing').getByRole('option')).toHaveCount(5);
  await page.getByLabel('Minutes that you have').fill('600');
  await expect(button(page, 'Make it a timed event')).toHaveCount(0);
  await page.getByLabel('Minutes that you have').fill('30');
  await button(page, 'Make it a timed event').click();
  await expect(page.getByText('Exactly 30 min')).toBeVisible();
  await button(page, 'Create the tournament').dblclick();
  await expect(page.getByRole('timer')).toHaveText('30:00');
  await expect(page.getByText('12 entrants so far')).toBeVisible();
  await page.goto('/t');
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

test('Enter creates nothing, an error goes with its cause, and the answers are kept', async ({
  page,
}) => {
  await page.goto('/t/new');
  await page.getByLabel('Name of the tournament').fill('Kept cup');
  await page.getByLabel('List of names').fill('Ada');
  await button(page, 'Create the tournament').click();
  await expect(page.getByRole('alert')).toContainText('at least 2 entrants');
  await page.getByLabel('List of names').fill('Ada\nBo');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.getByLabel('Each pairing').selectOption('Other');
  await page.getByLabel('Best of (odd)').fill('11');
  await page.getByLabel('Computers').fill('1');
  await page.getByLabel('Computers').press('Enter');
  await choose(page, 'File');
  await page.getByLabel('Choose a file').setInputFiles({
    name: 'class.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Name;Mark\nLind, Åsa;2\nCy;1\n'),
  });
  await expect(namesIn(page)).toHaveText(['Lind, Åsa', 'Cy']);
  await page.reload();
  await expect(namesIn(page)).toHaveText(['Lind, Åsa', 'Cy']);
  await button(page, 'Create the tournament').click();
  await expect(page.getByText('3 entrants so far')).toBeVisible();
  await expect(page.getByText('Best of 11')).toBeVisible();

  await page.goBack();
  await expect(page.getByLabel('Name of the tournament')).toHaveValue('Kept cup');
  await page.getByRole('link', { name: 'Regatta' }).click();
  await expect(page.getByText('Organiser’s desk')).toHaveCount(1);
  await page.getByRole('link', { name: 'Run a tournament' }).click();
  await expect(page.getByLabel('Name of the tournament')).toHaveValue('');
});

test('where only the host creates tournaments, the form says so, and serves the host', async ({
  page,
  ownServer,
}) => {
  const { url, database } = await ownServer({ args: ['--tournaments', 'host'] });
  await page.goto(`${url}/t/new`);
  await expect(headline(page)).toHaveText('Only the host creates tournaments here');
  const args = [CLI, 'host', '--database', database, '--public-url', url];
  await page.goto(
    /http\S+/.exec(execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' }))[0],
  );
  await expect(page).not.toHaveURL(/#/);
  await page.goto(`${url}/t/new`);
  await choose(page, 'Number');
  await button(page, 'Create the tournament').click();
  await expect(page.getByText('8 entrants so far')).toBeVisible();
});
