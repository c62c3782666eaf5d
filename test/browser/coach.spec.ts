import { dailyPuzzle, makePuzzle } from '../../src/computer/puzzles.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { button, cell, fire, headline, knock, moves, playOut, startGame, target } from './steps.ts';

const link = (page, name) => page.getByRole('link', { name });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const news = (page) => page.locator('main').getByRole('status');

async function type(page, text) {
  await page.locator('.typed-move input').fill(text);
  await page.keyboard.press('Enter');
}

/** A ship along the second row of a strip, where C1 tells the row and A1 then cannot be a hit. */
async function startStrip(page) {
  const rules = { rows: 2, columns: 5, fleet: [{ size: 3 }], directions: ['horizontal'] };
  const data = { preset: 'solo', rules, players: [{ name: 'Ada' }, { name: 'Sea' }], rewind: true };
  const { id, seats } = await (await page.request.post('/api/v1/matches', { data })).json();
  await page.request.post(`/api/v1/matches/${id}/moves`, {
    headers: { authorization: `Bearer ${seats[1].token}` },
    data: { move: { place: [['A2', 'C2']] } },
  });
  await page.goto(`/m/${id}#token=${seats[0].token}&token=${seats[1].token}`);
}

test('a mistake is explained, tried again and charted', async ({ page }) => {
  await startStrip(page);
  for (const name of ['C1', 'A1', 'C2', 'B2', 'A2']) await fire(page, name);
  await link(page, 'Review').click();
  const moment = page.getByRole('list', { name: 'Moments to learn from' }).getByRole('listitem');
  await expect(moment).toContainText('Shot 2: C2 was better than A1');
  await expect(moment).toContainText('sure to miss');
  await expect(page.getByText('Shots lost: about 1.0.')).toBeVisible();
  await expect(news(page)).toContainText('The crosshair marks a better shot, C2.');
  await expectAccessible(page);

  await button(page, 'Try again from here').click();
  await expect(page.getByText('This is practice')).toBeVisible();
  await expect(cell(target(page), 'C1')).toHaveAccessibleName('C1, miss');
  await playOut(page, (turn) => fire(page, ['C2', 'B2', 'A2', 'D2', 'E2'][turn]));

  await startStrip(page);
  await button(page, 'Hint').click();
  await expect(news(page)).toContainText('Likeliest');
  for (const name of ['C2', 'B2', 'A2']) await fire(page, name);

  await startStrip(page);
  for (const name of ['C1', 'A1']) await fire(page, name);
  await moves(page).nth(-2).click();
  await expect(headline(page)).toHaveText('After move 1');
  for (const name of ['C2', 'B2', 'A2']) await fire(page, name);

  await link(page, 'Games').click();
  await expect(page.getByText('Best 5, latest 5.')).toBeVisible();
  await expect(page.getByRole('img', { name: /^Shots to sink.*first: 5$/ })).toBeVisible();
  await expect(
    page.getByRole('img', { name: 'Shots lost a game, oldest game first: 1' }),
  ).toBeVisible();
  await expect(page.getByText('A game with a hint or a move taken back')).toBeVisible();
});

test('three wins bring the offer of the next level, and a thrown win a puzzle', async ({
  page,
}) => {
  await startGame(page, { preset: 'kayles', rules: { pins: 2 }, level: 'medium' });
  await knock(page, 0);
  await link(page, 'Review').click();
  await expect(heading(page, 'Move 1: pins 0 and 1 would have won')).toBeVisible();
  for (let game = 0; game < 3; game++) {
    await startGame(page, { preset: 'kayles', rules: { pins: 2 }, level: 'medium' });
    await knock(page, 0, 1);
  }
  await link(page, 'Play at level Hard').click();
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();

  await page.goto('/puzzles/mistakes');
  await button(page, 'Pin 0').click();
  await button(page, 'Pin 1').click();
  await button(page, 'Knock down').click();
  await expect(news(page)).toHaveText('To win, knock down pins 0 and 1. That takes the last pin.');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, timezoneId: 'Pacific/Auckland', serviceWorkers: 'allow' });

  test('the daily puzzle, a ladder and the lessons are played offline', async ({
    page,
    ownServer,
  }) => {
    const server = await ownServer();
    // It is already the next day in Auckland.
    await page.clock.setFixedTime('2027-01-03T20:00Z');
    await page.goto(server.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await server.close();

    const { puzzle } = dailyPuzzle('2027-01-04');
    await page.goto(`${server.url}/puzzles/daily`);
    await type(page, puzzle.answers.at(-1).join(' '));
    await expect(heading(page, 'Solved')).toBeFocused();
    await page.reload();
    await expect(page.getByLabel('Your result')).toHaveValue(
      `Regatta’s puzzle of January 4, 2027\n✅⬜⬜\nDays in a row: 1\n${server.url}/puzzles/daily`,
    );

    await page.goto(`${server.url}/puzzles/sure-hit`);
    const { answers, counts } = makePuzzle('sure-hit', 1, 1);
    const row = counts.findIndex((line) => line.includes(1));
    await cell(page, `${'ABCDE'[counts[row].indexOf(1)]}${row + 1}`).tap();
    await button(page, 'Check').tap();
    await expect(news(page)).toContainText('Another cell does better. Tries left: 2.');
    await cell(page, answers[0][0]).tap();
    await button(page, 'Check').tap();
    await expect(cell(page, answers[0][0])).toHaveAccessibleName(/ways, right answer$/);
    await expectAccessible(page, { dark: true });
    await button(page, 'Link to this puzzle').tap();
    await page.goto(await page.getByRole('textbox', { name: 'Link to this puzzle' }).inputValue());
    await button(page, 'Show the answer').tap();
    await expect(news(page)).toContainText(`Fire at ${answers[0][0]}`);
    await page.goto(page.url().slice(0, -1));
    await expect(page.getByRole('alert')).toContainText('This link holds no puzzle.');

    await page.goto(`${server.url}/lessons/chequerboard`);
    for (const cells of ['B1 D1 A2 C2 B3 D3 A4 C4', 'C1 B2 A3 B4 D4', 'B1 A2 D2 C3 B4']) {
      for (const name of cells.split(' ')) await cell(target(page), name).tap();
      await button(page, 'Continue').tap();
    }
    await expect(headline(page)).toBeFocused();
    await page.goto(`${server.url}/puzzles`);
    await expect(link(page, 'The chequerboard')).toHaveAccessibleName(/Done$/);
    await expectAccessible(page);
  });
});
