// Each fixture is what a release left in a browser. The first and the third go with that release's database.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import stored from '../fixtures/release-1.0.0.browser.json' with { type: 'json' };
import onDevice from '../fixtures/release-1.1.0.browser.json' with { type: 'json' };
import inClass from '../fixtures/release-1.2.0.browser.json' with { type: 'json' };
import { scratchFolder } from '../support/scratch.ts';
import { editor } from '../support/workshop.ts';
import { expect, test } from './fixtures.ts';
import { board, button, cell, fire, headline, moves, target } from './steps.ts';

const firstRelease = (tab) => ({ ...stored, sessionStorage: stored.sessionStorage[tab] });

async function restore(page, origin, storage) {
  await page.goto(`${origin}/icon.svg`);
  await page.evaluate(
    ([device, session]) => {
      Object.assign(localStorage, device);
      Object.assign(sessionStorage, session);
    },
    [storage.localStorage, storage.sessionStorage],
  );
}

async function serverWith(release, ownServer) {
  const folder = scratchFolder();
  const database = join(folder.path, 'regatta.db');
  copyFileSync(`test/fixtures/release-${release}.sqlite`, database);
  const { url, close } = await ownServer({ database });
  return { url, close: () => close().then(folder.remove) };
}

test('seats, drafts, places and choices of the first release open', async ({ page, ownServer }) => {
  const server = await serverWith('1.0.0', ownServer);
  await restore(page, server.url, firstRelease('attacking'));

  await page.goto(server.url);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByRole('link', { name: /Paused.*Organiser’s desk/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Against Computer.*win/ })).toBeVisible();
  await page.getByRole('link', { name: /Against a friend/ }).click();
  await expect(cell(target(page), 'F2')).toHaveAccessibleName('F2, Carrier');

  await page.goto(`${server.url}/new`);
  await expect(page.getByLabel('Your name')).toHaveValue('Zoë 李');
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
  await server.close();
});

test('its game of Parallax goes on, with the move that lay ahead', async ({ page }) => {
  await restore(page, '', firstRelease('attacking'));
  await page.goto('/parallax');
  await expect(page.getByRole('region', { name: 'Last attack' })).toContainText(
    'Player 2 attacked F5',
  );
  await expect(page.getByLabel('All cells must be hit')).toBeChecked();
  await page.reload();
  await expect(moves(page)).toHaveCount(5);
  await moves(page).last().click();
  await expect(cell(board(page, 'Player 2’s waters'), 'F6')).toHaveAccessibleName(
    'F6, 2-ship, sunk',
  );
  await expect(headline(page)).toHaveText('Player 2’s turn');
});

test('its half-placed fleet of Parallax is there', async ({ page }) => {
  await restore(page, '', firstRelease('placing'));
  await page.goto('/parallax');
  await expect(headline(page)).toHaveText('Player 2, place your fleet');
  await expect(cell(target(page), 'E2')).toHaveAccessibleName('E2, 4-ship');
  await expect(button(page, 'Ready')).toBeDisabled();
});

test('the games, marks and record that release 1.1.0 kept on a device open', async ({ page }) => {
  // As that release wrote a win at Battleship.
  const win = {
    id: 'won',
    game: 'battleship',
    won: true,
    level: 'hard',
    score: 41,
    rules: 'Battleship · Salvo (10×10, 5 ships)',
  };
  const results = JSON.stringify([...JSON.parse(onDevice.localStorage['regatta.results']), win]);
  await restore(page, '', {
    ...onDevice,
    localStorage: { ...onDevice.localStorage, 'regatta.results': results },
  });
  await page.goto('/parallax');
  await expect(headline(page)).toHaveText('Player 2’s turn');

  await page.goto('/games');
  await expect(page.getByRole('row', { name: /Easy/ })).toHaveText('Easy10');
  await expect(page.getByText('Battleship · Salvo (10×10, 5 ships). Best 41')).toBeVisible();
  await page.getByRole('link', { name: /expert.*On this device/ }).click();
  await expect(moves(page)).toHaveCount(5);
  await expect(cell(target(page), 'E4')).toHaveAccessibleName(/^E4, pencilled/);
  await expect(page.getByText(/^Likeliest/)).toBeVisible();
  await fire(page, 'B2');
});

test('a member’s sign-in and work, and the device’s own, of release 1.2.0 open', async ({
  page,
  ownServer,
}) => {
  const server = await serverWith('1.2.0', ownServer);
  await restore(page, server.url, inClass);
  await page.goto(`${server.url}/workshop`);
  await expect(page.getByRole('region', { name: 'Signed in' })).toContainText('Kim');
  await expect(editor(page)).toContainText('# Of Kim');
  await button(page, 'Sign out').click();
  await page.waitForURL(/join/);

  await page.goto(`${server.url}/workshop`);
  await expect(editor(page)).toContainText('# Of this device');
  await page.goto(`${server.url}/puzzles`);
  await expect(page.getByRole('link', { name: /The chequerboard.*Done$/ })).toBeVisible();
  await page.goto(`${server.url}/games`);
  await page.getByRole('link', { name: /On this device/ }).click();
  await expect(cell(target(page), 'E4')).toHaveAccessibleName(/^D5, (miss|hit)/);
  await server.close();
});
