import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';
import { board, button, cell, headline, moves } from './steps.ts';

const field = (page, player) => page.getByLabel(`Player ${player} coordinate`);
const attackButton = (page, player) =>
  page
    .getByRole('region', { name: `Player ${player}` })
    .getByRole('button', { name: 'Attack', exact: true });
const result = (page) => page.getByRole('region', { name: 'Last attack' });

async function attack(page, player, text) {
  await field(page, player).fill(text);
  await page.keyboard.press('Enter');
}

async function expectTurn(page, onTurn) {
  for (const player of [1, 2]) {
    await expect(field(page, player)).toBeEnabled({ enabled: player === onTurn });
    await expect(attackButton(page, player)).toBeEnabled({ enabled: player === onTurn });
  }
}

test.beforeEach(({ page }) => page.goto('/parallax'));

test('a whole game, with a bad coordinate and a repeat, which outlasts a new draw', async ({
  page,
}) => {
  for (const option of ['Draw who starts', 'Go back to any move'])
    await page.getByLabel(option).check();
  await expectTurn(page, 1);
  await expect(page.locator('.sea .ship')).toHaveCount(8);
  await attack(page, 1, 'G7');
  await expect(page.getByRole('alert')).toContainText('from A1 to F6');
  await expectTurn(page, 1);

  await field(page, 1).fill('c3');
  await attackButton(page, 1).click();
  await expect(result(page)).toContainText('Sink');
  await expectTurn(page, 2);
  await attack(page, 2, 'F6');
  await expect(result(page)).toContainText('Miss');
  await attack(page, 1, 'A1');
  await attack(page, 2, 'F6');
  await expect(result(page)).toContainText(/Miss.*already attacked/);
  await page.reload();
  await expect(cell(board(page, 'Player 1’s waters'), 'F6')).toHaveAccessibleName(
    'F6, miss, already attacked',
  );

  await cell(board(page, 'Player 2’s waters'), 'D5').click();
  await attack(page, 2, 'B2');
  await attack(page, 1, 'E4');
  await expect(headline(page)).toHaveText('Player 1 wins');
  await expectTurn(page, null);

  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByText('No luck involved')).toBeVisible();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(result(page)).toContainText('Player 1 wins');

  await moves(page).first().click();
  await button(page, 'Draw who starts').click();
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.getByRole('link', { name: /Parallax/ })).toHaveText(/Player 1 wins/);
});

test('the six options', async ({ page }) => {
  await attack(page, 1, 'A1');
  await page.getByLabel('All cells must be hit').check();
  await expect(result(page)).toHaveText('No attack yet.');
  await page.getByLabel('Refuse repeated attacks').check();
  await attack(page, 1, 'D3');
  await expect(result(page)).toContainText('Hit');
  await attack(page, 2, 'F6');
  await attack(page, 1, 'D3');
  await expect(page.getByRole('alert')).toContainText('D3 was already shot');
  await attack(page, 1, 'E4');
  await expect(result(page)).toContainText('Sink');

  await page.getByLabel('Go back to any move').check();
  await moves(page).nth(1).click();
  await expect(result(page)).toContainText('Hit');
  await attack(page, 2, 'F1');
  await expect(moves(page)).toHaveCount(3);

  await page.getByRole('radio', { name: '8×8' }).check();
  await attack(page, 1, 'I9');
  await expect(page.getByRole('alert')).toContainText('from A1 to H8');

  await page.getByLabel('Draw who starts').check();
  await expect(async () => {
    await button(page, 'Draw who starts').click();
    await expect(headline(page)).toHaveText('Player 2’s turn', { timeout: 100 });
  }).toPass({ intervals: [0] });
  await expectTurn(page, 2);

  await page.getByLabel('Players place their own ships').check();
  for (const player of [1, 2]) {
    await expect(headline(page)).toHaveText(`Player ${player}, place your fleet`);
    await button(page, 'Random').click();
    await button(page, 'Ready').click();
  }
  await expectTurn(page, 1);
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.getByRole('link', { name: /Battleship · Parallax/ })).toHaveCount(3);
});

test('a fleet file is loaded, or refused with the cause', async ({ page }) => {
  const load = (...ships) =>
    page.getByLabel('Load Player 2’s fleet').setInputFiles({
      name: 'mine.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify({ place: ships.map((ends) => ends.split('-')) })),
    });
  await load('A1-D4', 'B1-A2', 'F1-F3', 'A6-C6');
  await expect(page.getByRole('alert')).toContainText(/mine.json was not loaded.*Two ships cross/);
  await load('A1-D4', 'E6-F6', 'F1-F3', 'A6-C6');
  await expect(cell(board(page, 'Player 2’s waters'), 'F6')).toHaveAccessibleName('F6, 2-ship');
  await page.getByRole('radio', { name: '5×5' }).click();
  await expect(page.getByRole('alert')).toContainText('from A1 to E5');
});

test('a good file asks before it ends a game, and a bad one is refused in view', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const load = (text) =>
    page.getByLabel('Load Player 1’s fleet').setInputFiles({
      name: 'mine.json',
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    });
  await page.getByLabel('Go back to any move').check();
  await attack(page, 1, 'F6');
  await load('{"place":[["A1","D4"]]}');
  await expect(page.getByRole('alert')).toContainText('must have 4 ships, not 1');
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await load(readFileSync('src/web/games/battleship/parallax/fleets/player-2.json', 'utf8'));
  await expect(page.getByRole('alert')).toContainText('The two players’ fleets must differ');

  for (const [answer, last] of [
    ['Keep playing', /Miss/],
    ['Start a new game', /No attack yet/],
  ]) {
    await load('{"place":[["A1","D4"],["E6","F6"],["F1","F3"],["A6","C6"]]}');
    await button(page, answer).click();
    await expect(result(page)).toHaveText(last);
  }
  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: /Parallax.*On this device/ }).click();
  await expect(result(page)).toContainText('Player 1 attacked F6');
});

test('a second tab leaves the first one’s half-placed fleet alone', async ({ page, context }) => {
  await page.getByLabel('Players place their own ships').check();
  await cell(board(page, 'Your waters'), 'A1').click();
  const second = await context.newPage();
  await second.goto('/parallax');
  await second.getByLabel('Players place their own ships').check();
  await expect(cell(board(second, 'Your waters'), 'D1')).toHaveAccessibleName('D1');
  await page.reload();
  await expect(cell(board(page, 'Your waters'), 'D1')).toHaveAccessibleName('D1, 4-ship');
});
