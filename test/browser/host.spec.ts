import { execFileSync } from 'node:child_process';
import { Client } from '../../src/client/client.ts';
import { CLI } from '../support/process.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { button } from './steps.ts';

test.use({ viewport: PHONE.viewport });

test('the host finds a name, blanks it and deletes a match, and its open page is told', async ({
  page,
  ownServer,
  visitor,
  request,
}) => {
  const { url, database } = await ownServer();
  const client = new Client(url);
  const matchOf = (...names) =>
    client.createMatch({ preset: 'kayles', players: names.map((name) => ({ name })) });
  const { id } = await matchOf('<b>Zoë</b>', 'Kim');
  await matchOf('Lee', 'Ann');
  await request.post(`${url}/rooms/table-4/tournament/3`);
  await request.post(`${url}/rooms/table-5/move/9`);
  const spectator = await visitor(`${url}/m/${id}`);
  await expect(spectator.getByText('<b>Zoë</b>').first()).toBeVisible();

  await page.goto(`${url}/host`);
  await expect(page.getByText('regatta host')).toBeVisible();
  const command = [CLI, 'host', '--database', database, '--public-url', url];
  await page.goto(String(execFileSync(process.execPath, command, { stdio: 'pipe' })).trim());
  const rows = page.getByRole('main').getByRole('listitem');
  await expect(rows).toHaveCount(2);
  expect(page.url()).toBe(`${url}/host`);
  await expectAccessible(page);

  await page.getByLabel('Search').fill('zoe');
  await expect(rows).toHaveCount(1);
  await button(page, '<b>Zoë</b>').click();
  await button(page, 'Blank it everywhere').click();
  await expect(page.getByText('Nothing fits that search.')).toBeVisible();
  await expect(spectator.getByText('Removed').first()).toBeVisible();
  await expect(spectator.getByText('Zoë')).toHaveCount(0);

  await page.getByLabel('Search').fill(`${url}/m/${id}`);
  await button(page, 'Delete this match').click();
  await button(page, 'Delete for good').click();
  await expect(rows).toHaveCount(0);
  await expect(spectator.getByText('This match has been deleted.')).toBeVisible();

  await page.getByLabel('Search').clear();
  await page.getByText('Rooms', { exact: true }).click();
  await expect(page.getByRole('link', { name: /^table-/ })).toHaveCount(2);
  await expectAccessible(page);
});
