// What a player sees and does, in the words of the page.
import { expect } from './fixtures.ts';

/** A game of a few shots: a 3-ship and a 2-ship on five columns and four rows. */
export const SMALL = { rows: 4, columns: 5, fleet: [{ size: 3 }, { size: 2 }] };
/** The cells that `placeSmallFleet` covers. */
export const SMALL_FLEET = ['A1', 'B1', 'C1', 'A3', 'B3'];
const SMALL_PLACING = {
  place: [
    ['A1', 'C1'],
    ['A3', 'B3'],
  ],
};
export const OPEN_WATER = ['E1', 'E2', 'E3', 'E4', 'D4'];

/** The shortest game worth the name: one 2-ship on three columns and two rows. */
export const TINY = { rows: 2, columns: 3, fleet: [{ size: 2 }] };
export const TINY_CELLS = ['A1', 'B1', 'C1', 'A2', 'B2', 'C2'];

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const headline = (page) => page.locator('h1');
export const board = (page, name) => page.getByRole('toolbar', { name });
export const cell = (within, name) => within.locator(`[data-cell="${name}"]`);
/** The board that can be played on just now. */
export const target = (page) => page.locator('[data-active="true"]');
export const announced = (page) => page.getByRole('log').locator('p');
export const moves = (page) => page.getByRole('list', { name: 'Moves' }).getByRole('button');

export function newGamePath({ preset = 'classic', rules = {}, opponent = 'computer' }) {
  return `/new?${new URLSearchParams({ preset, rules: JSON.stringify(rules), with: opponent })}`;
}

/**
 * Makes a game through the API, as the form would, and opens its seats. This page moves first.
 * With `placed`, its seats have the small fleet already.
 */
export async function startGame(page, game) {
  const {
    origin = '',
    name = 'Ada',
    opponent = 'computer',
    level = 'medium',
    placed,
    ...setup
  } = game;
  const rival = {
    computer: { computer: level },
    friend: { invite: true },
    screen: { name: 'Player 2' },
  };
  const players = [{ name }, rival[opponent]];
  const data = { preset: 'classic', players, first: 0, rewind: opponent !== 'friend', ...setup };
  const matches = `${origin}/api/v1/matches`;
  const { id, seats } = await (await page.request.post(matches, { data })).json();
  const tokens = seats.flatMap(({ token }) => token ?? []);
  for (const token of placed ? tokens : []) {
    const headers = { authorization: `Bearer ${token}` };
    await page.request.post(`${matches}/${id}/moves`, { headers, data: { move: SMALL_PLACING } });
  }
  const keys = new URLSearchParams(tokens.map((token) => ['token', token]));
  if (seats[1].invite) keys.set('invite', seats[1].invite);
  await page.goto(`${origin}/m/${id}#${keys}`);
  await page.locator('.match').waitFor();
}

/** The same through the form, which alone can put a game on the device. */
export async function startByForm(page, { origin = '', name = 'Ada', clock, ...game }) {
  await page.goto(`${origin}${newGamePath(game)}&first=0`);
  await page.getByLabel('Your name').fill(name);
  if (clock) await page.getByLabel('Clock').selectOption(clock);
  await button(page, 'Start the game').click();
  await page.waitForURL(/\/m\//);
}

export const inviteLink = (page) => page.getByLabel('Invite link', { exact: true }).inputValue();

export async function join(page, name = 'Bo') {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the game').click();
}

/** Lays a fleet of one ship from A1. */
export async function placeShip(page) {
  await expect(page.getByRole('group', { name: 'Ships' })).toBeVisible();
  await cell(target(page), 'A1').click();
  await button(page, 'Ready').click();
}

export async function placeSmallFleet(page) {
  await expect(page.getByRole('group', { name: 'Ships' })).toBeVisible();
  for (const name of ['A1', 'A3']) await cell(target(page), name).click();
  await button(page, 'Ready').click();
}

/** Lifts the curtain without the second's wait. The page's clock must have been installed. */
export async function liftCurtain(page, name) {
  await page.getByText(`Pass the screen to ${name}`).waitFor();
  await page.clock.fastForward(1000);
  await button(page, `I am ${name}`).click();
}

/** Two quick taps at an element's centre, which are as quick however slow the machine is. */
export async function doubleTap(page, element) {
  const touchPoints = await centreOf(element);
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
  }
}

/** Fires one shot, and waits until the page has told it. */
export async function fire(page, name) {
  // The computer may answer at the same cell.
  const told = announced(page).filter({ hasText: `fired at ${name}:`, hasNotText: /^Computer/ });
  const before = await told.count();
  await cell(target(page), name).click();
  await expect(told).toHaveCount(before + 1);
}

async function centreOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return [{ x: x + width / 2, y: y + height / 2 }];
}

export async function dragByFinger(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await touch('touchStart', start);
  await touch('touchMove', end);
  await touch('touchEnd', []);
}

/** Knocks down pins, and waits until they have fallen. */
export async function knock(page, ...pins) {
  await page.getByLabel('Pins to knock down').fill(pins.join(' '));
  await button(page, 'Knock down').click();
  await expect(button(page, `Pin ${pins[0]}, down`)).toBeVisible();
}

/** Against the computer: calls `move` on each of this page's turns until the game is over. */
export async function playOut(page, move) {
  for (let turn = 0; ; turn++) {
    await expect(headline(page)).toHaveText(/Your turn|win/);
    if (/win/.test(await headline(page).textContent())) return;
    await move(turn);
  }
}

/** Ada plays Kayles on the page, and Bo through the API. */
export async function againstBo(page, request, options = {}) {
  const data = {
    preset: 'kayles',
    players: [{ name: 'Ada' }, { name: 'Bo' }],
    first: 0,
    ...options,
  };
  const { id, seats } = await (await request.post('/api/v1/matches', { data })).json();
  await page.goto(`/m/${id}#token=${seats[0].token}`);
  await expect(headline(page)).toHaveText('Your turn');
  const headers = { authorization: `Bearer ${seats[1].token}` };
  return (action, body) => request.post(`/api/v1/matches/${id}/${action}`, { headers, data: body });
}
