// The list of games, and the record.
import { Client } from '../../src/client/client.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, fire, headline, inviteLink, knock, startGame } from './steps.ts';

test('Games tells its rows apart, keeps their order, and shows the record', async ({ page }) => {
  const rules = { rows: 2, columns: 2, fleet: [{ size: 2 }] };
  await startGame(page, { preset: 'solo', rules, opponent: 'screen' });
  await page.getByLabel('Cell for the ship').fill('A1');
  await page.keyboard.press('Enter');
  await page.getByLabel('Cell to fire at').fill('A2');
  await page.keyboard.press('Enter');
  for (const name of ['A1', 'B1']) await fire(page, name);
  for (const [level, pins] of [
    ['easy', { pins: 1 }],
    ['hard', { pins: 3, down: [1] }],
  ]) {
    await startGame(page, { preset: 'kayles', rules: pins, level });
    await knock(page, 0);
    await expect(headline(page)).toHaveText(/win/);
  }

  const rows = page.getByRole('link', { name: /Against Computer/ });
  await page.getByRole('link', { name: 'Games' }).click();
  await rows.filter({ hasText: 'easy' }).click();
  await expect(headline(page)).toHaveText('You win!');
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(rows).toHaveText([/hard.*\d{4}.*2\smoves/, /easy.*\d{4}.*1\smove/]);
  await expect(page.getByRole('link', { name: /On your own/ })).toHaveText(/3\smoves/);
  await expect(page.getByRole('row')).toHaveText([
    /Won/,
    'Easy10',
    'Medium00',
    'Hard01',
    'Expert00',
  ]);
  await expect(
    page.getByRole('img', { name: 'Shots to sink the fleet, oldest game first: 3' }),
  ).toBeVisible();
  await expect(page.getByText('Battleship · House rules (2×2, 1 ship). Best 3')).toBeVisible();
  await expectAccessible(page);
});

test('a tournament’s game is listed, and is played from there', async ({ page, server }) => {
  // Firefox 115, which schools still have, lacks these.
  await page.addInitScript(() => {
    for (const [owner, name] of [
      [Intl, 'Segmenter'],
      [AbortSignal, 'any'],
      [URL, 'parse'],
      [Object, 'groupBy'],
      [Map, 'groupBy'],
      [Promise, 'withResolvers'],
    ])
      delete owner[name];
  });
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

test('a full browser says so, and offers a link that can be pasted into another', async ({
  page,
  visitor,
  server,
}) => {
  await page.goto('/icon.svg');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, 'x'.repeat(size));
      } catch {}
    }
  });
  await startGame(page, { preset: 'kayles', opponent: 'friend' });
  await expect(page.getByRole('alert')).toContainText('storage is full or blocked');
  const invite = await inviteLink(page);
  await button(page, 'Save its link').click();
  const link = await page.getByLabel('Private link to your seat', { exact: true }).inputValue();

  const app = await visitor(`${server.url}/games`);
  const paste = async (text) => {
    await app.getByLabel('Paste an invitation').fill(text);
    await button(app, 'Open the link').click();
  };
  await paste(link.replace(server.url, 'https://elsewhere.example'));
  await expect(app.getByRole('alert')).toContainText('That link is for https://elsewhere.example');
  await paste(`Play with me: ${link}.`);
  expect(await inviteLink(app)).toBe(invite);
  await expect(app.getByRole('alert')).toHaveCount(0);
});

test('of many seats, only the oldest finished ones are dropped', async ({ page }) => {
  const seat = (id, finished) => ({ id, tokens: ['key'], finished });
  const held = [
    ...Array.from({ length: 501 }, (_, id) => seat(`game-${id}`, true)),
    seat('unfinished'),
  ];
  await page.goto('/icon.svg');
  await page.evaluate((text) => localStorage.setItem('regatta.seats', text), JSON.stringify(held));
  await startGame(page, { preset: 'kayles', rules: { pins: 1 } });
  await knock(page, 0);
  const kept = () => page.evaluate(() => JSON.parse(localStorage.getItem('regatta.seats')));
  await expect.poll(async () => (await kept())[0].finished).toBe(true);
  expect((await kept()).slice(1)).toEqual(held.toSpliced(500, 1));
});
