import { readFileSync } from 'node:fs';
import { Client } from '../../src/client/client.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import {
  button,
  fire,
  headline,
  knock,
  OPEN_WATER,
  placeSmallFleet,
  SMALL,
  SMALL_FLEET,
} from './steps.ts';
import { choose, expectResult, openDesk, region } from './tournament-steps.ts';

const MARKUP = '<b>Zoë</b> & Co';
const ROSTER = 'Club 9c\r\nNr;Name;Boat\r\n1;Åsa Lind;Tern\r\n2;=1+1;Skua\r\n';

test('five entrants, two of them people, go from a roster to a champion', async ({
  page,
  visitor,
}) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Run a tournament' }).click();
  await page.getByLabel('Name of the tournament').fill(MARKUP);
  await choose(page, 'File');
  await page.getByLabel('Choose a file').setInputFiles({
    name: 'club.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(ROSTER, 'latin1'),
  });
  const names = page.getByRole('list', { name: 'Names' }).getByRole('listitem');
  await expect(names).toHaveText(['Åsa Lind', '=1+1']);
  await page.getByLabel('Column with the names').selectOption('C: Boat');
  await expect(names).toHaveText(['Tern', 'Skua']);
  await page.getByLabel('Column with the names').selectOption('B: Name');
  await page.getByLabel('Computers').fill('3');
  await choose(page, 'Kayles');
  await page.getByText('House rules').click();
  await page.getByLabel('Pins', { exact: true }).fill('3');
  await expect(page.getByText('Whoever starts can force a win')).toBeVisible();
  await expect(page.getByText('5 entrants and 4 pairings')).toBeVisible();
  await page.getByLabel('Time for each move').selectOption('No clock');
  await expectAccessible(page);
  await button(page, 'Create the tournament').click();
  await expect(headline(page)).toHaveText(MARKUP);
  const home = page.url();
  expect(home).not.toContain('#');

  await page.getByRole('link', { name: 'Join cards' }).click();
  const cards = page.getByRole('link', { name: /#token=/ });
  await expect(cards).toHaveCount(2);
  await expectAccessible(page);
  const [first, second] = await cards.allTextContents();
  const people = [await visitor(first, PHONE), await visitor(second)];
  await expect(region(people[0], 'What is next')).toContainText('You are in');
  await people[0].getByText('Let a bot play for you').click();
  await expect(people[0].locator('pre')).toContainText(
    `node connect.mjs "${first}" -- node bot.mjs`,
  );
  await expectAccessible(people[0]);

  await page.getByRole('link', { name: 'Desk' }).click();
  await button(page, 'Start the tournament').click();
  await expect(people[0].getByText('You play =1+1')).toBeVisible();
  await expect(people[1].getByText('You play Åsa Lind')).toBeVisible();
  await expect(button(people[0], 'Pin 0')).toBeVisible();
  await expectAccessible(people[0]);
  await Promise.all(people.map(playUntilOver));

  const { origin, pathname } = new URL(home);
  const view = await new Client(origin).tournament(pathname.split('/')[2]);
  const nameOf = (id) => view.entrants.find((entrant) => entrant.id === id).name;
  expect(view.pairings.filter(({ outcome }) => outcome === 'played')).toHaveLength(4);
  await expectResult(page, nameOf(view.winner), nameOf(view.runnerUp));

  const projector = await visitor(home);
  await expectResult(projector, nameOf(view.winner), nameOf(view.runnerUp));
  const isAnyCut = (names) => names.some((name) => name.scrollWidth > name.clientWidth);
  await expect(projector.locator('.bracket bdi')).toHaveCount(10);
  expect(await projector.locator('.bracket bdi > span').evaluateAll(isAnyCut)).toBe(false);
  await expectAccessible(projector);
  await button(projector, 'CSV').click();
  const download = projector.waitForEvent('download');
  await projector.getByRole('link', { name: 'Download the standings' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain("'=1+1");
  await button(projector, 'Close').click();
  await projector.getByRole('link', { name: /Åsa Lind.*=1\+1/ }).click();
  await expect(headline(projector)).toHaveText(/wins/);
  await projector.getByRole('link', { name: 'Back to the tournament' }).click();
  await expect(headline(projector)).toHaveText(MARKUP);

  await page.goto('/');
  await page.getByRole('link', { name: /Organiser’s desk/ }).click();
  await expect(button(page, 'Links')).toBeVisible();
  await page.goto('/t');
  await expect(page.getByRole('listitem')).toContainText(MARKUP);
  await expectAccessible(page);
});

/** Takes the first standing pin on every turn, in every game that the page opens. */
async function playUntilOver(page) {
  const over = page.getByText(/The tournament is over|You are the (champion|runner-up)/);
  const pin = page.getByRole('button', { name: /^Pin \d+$/, disabled: false }).first();
  for (;;) {
    await expect(over.or(pin).first()).toBeVisible({ timeout: 90_000 });
    if (await over.isVisible()) return;
    await pin.click();
    await page.getByRole('button', { name: /^Knock down \d/ }).click();
    await expect(page.getByRole('button', { name: /^Pin/, pressed: true })).toHaveCount(0);
  }
}

test('three players share one screen for Kayles, with the pins chosen for each game', async ({
  page,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto('/t/new');
  await choose(page, 'One screen');
  await choose(page, 'Number');
  await page.getByLabel('Players').fill('3');
  await choose(page, 'Kayles');
  await button(page, 'Create the tournament').click();
  await button(page, 'Start the tournament').click();

  let lastPins = 10;
  /** Returns the winner and the loser. */
  async function play(players, pins, moves) {
    await expect(page.getByRole('heading', { name: players.join(' v ') })).toBeVisible();
    await expect(page.getByLabel('Pins')).toHaveValue(String(lastPins));
    await page.getByLabel('Pins').fill(String(pins));
    lastPins = pins;
    await button(page, 'Start the game').click();
    await expect(page.getByRole('button', { name: /^Pin \d/ })).toHaveCount(pins);
    const starter = (await headline(page).textContent()).match(/player\d/)[0];
    for (const move of moves) await knock(page, ...move);
    const inTurn = players[0] === starter ? players : players.toReversed();
    const result = moves.length % 2 === 1 ? inTurn : inTurn.toReversed();
    await expect(headline(page)).toHaveText(`${result[0]} wins`);
    return result;
  }

  await expect(button(page, 'Start the game')).toBeVisible();
  await expectAccessible(page);
  const [finalist] = await play(['player0', 'player1'], 3, [[0, 1], [2]]);
  await button(page, 'Continue').click();
  const [winner, runnerUp] = await play(['player2', finalist], 4, [[1, 2], [0], [3]]);
  await button(page, 'See the result').click();
  await expectResult(page, winner, runnerUp);
});

test('a Battleship round robin is played out where no WebSocket gets through', async ({
  page,
  server,
  visitor,
}) => {
  const settings = { format: 'round-robin', preset: 'classic', rules: SMALL };
  const { desk, linkOf } = await openDesk(page, server, ['Ada', 'Bo'], settings);
  const [ada, bo] = [await visitor('about:blank'), await visitor('about:blank')];
  await ada.routeWebSocket(/live/, (socket) => socket.close());
  await ada.goto(linkOf('Ada'));
  await bo.goto(linkOf('Bo'));
  await desk.start();
  await Promise.all(
    [
      [ada, SMALL_FLEET],
      [bo, OPEN_WATER.slice(0, -1)],
    ].map(async ([player, cells]) => {
      await placeSmallFleet(player);
      for (const name of cells) await fire(player, name);
      if (player !== bo) return;
      await expect(headline(bo)).toHaveText(/Your turn|Ada wins/);
      if (/Your turn/.test(await headline(bo).textContent())) await fire(bo, OPEN_WATER.at(-1));
    }),
  );
  await expectResult(page, 'Ada', 'Bo');
});

test('a table states its tie-breaks and shows them, on a phone too', async ({ page, server }) => {
  await page.setViewportSize(PHONE.viewport);
  const names = ['Ada', 'W'.repeat(80), MARKUP, 'Dov'];
  const { home, desk } = await openDesk(page, server, names, { format: 'swiss' });
  await page.goto(`${home}#watch`);
  await expect(page.getByRole('listitem')).toHaveText(names);
  await desk.start();
  await desk.award('p1', 'e1');
  await expect(page.getByRole('row').nth(1)).toContainText('Ada');
  await expect(page.getByRole('columnheader')).toHaveText('# Name W L Bu SB HH Lot'.split(' '));
  await expect(page.getByRole('list', { name: 'Tie-breaks' }).getByRole('listitem')).toHaveText([
    /^Buchholz/,
    /^Sonneborn/,
    /^Head to head/,
    /^Lot/,
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a field of 4,096 is drawn a page at a time, and anyone in it can be found', async ({
  page,
  server,
}) => {
  await openDesk(page, server, [], { count: 4096, pace: 'manual' });
  await button(page, 'Start the tournament').click();
  await expect(page.getByText('1 to 32 of 2,048 pairings')).toBeVisible();
  await page.getByLabel('Find a name').fill('PLAYER4095');
  await expect(region(page, 'Still to play').getByRole('listitem')).toHaveText([
    /player4094player4095/,
  ]);
  await choose(page, 'Bracket');
  await expect(page.getByRole('list', { name: 'Bracket' }).getByRole('listitem')).toHaveCount(63);
});
