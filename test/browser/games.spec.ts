// The list of games, and the record.
import { Client } from '../../src/client/client.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, fire, headline, knock, newGamePath, startGame } from './steps.ts';

test('Games tells its rows apart, keeps their order, and shows the record', async ({ page }) => {
  await page.goto(
    newGamePath({
      preset: 'solo',
      rules: { rows: 2, columns: 2, fleet: [{ size: 2 }] },
      opponent: 'screen',
    }),
  );
  await button(page, 'Start the game').click();
  await page.getByLabel('Cell for the ship').fill('A1');
  await page.keyboard.press('Enter');
  await page.getByLabel('Cell to fire at').fill('A2');
  await page.keyboard.press('Enter');
  for (const name of ['A1', 'B1']) await fire(page, name);
  for (const [level, pins] of [
    ['Easy', { pins: 1 }],
    ['Hard', { pins: 3, down: [1] }],
  ]) {
    await page.goto('/new');
    await page.getByRole('radio', { name: level }).check();
    await startGame(page, { preset: 'kayles', rules: pins });
    await knock(page, 0);
    await expect(headline(page)).toHaveText(/win/);
  }

  const rows = page.getByRole('link', { name: /Against Computer/ });
  for (let visit = 0; visit < 2; visit++) {
    await page.getByRole('link', { name: 'Games' }).click();
    await expect(rows).toHaveText([/hard.*\d{4}.*2\smoves/, /easy.*\d{4}.*1\smove/]);
    await rows.last().click();
  }
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.getByRole('row')).toHaveText([
    /Won/,
    'easy10',
    'medium00',
    'hard01',
    'expert00',
  ]);
  await expect(
    page.getByRole('img', { name: 'Shots to sink the fleet, oldest game first: 3' }),
  ).toBeVisible();
  await expectAccessible(page);
});

test('a tournament’s game is listed, and is played from there', async ({ page, server }) => {
  const client = new Client(server.url);
  const { id, organiserToken, entrants } = await client.createTournament({
    name: 'Cup',
    preset: 'kayles',
    entrants: [{ name: 'Ada' }, { computer: 'easy' }],
  });
  await client.as(organiserToken).desk(id).start();
  await page.goto(`/t/${id}#token=${entrants[0].token}`);
  await expect(page.getByLabel('Pins to knock down')).toBeVisible();
  await page.getByRole('link', { name: 'Games', exact: true }).click();
  await page.getByRole('link', { name: /Against.*Tournament.*Your turn/ }).click();
  await knock(
    page,
    await page
      .getByRole('button', { name: /^Pin \d+$/ })
      .first()
      .textContent(),
  );
});
