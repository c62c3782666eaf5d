// What a player sees and does, in the words of the page.
import { expect } from './fixtures.ts';

/** A game of a few shots: a 3-ship and a 2-ship on five columns and four rows. */
export const SMALL = { rows: 4, columns: 5, fleet: [{ size: 3 }, { size: 2 }] };
/** The cells that `placeSmallFleet` covers. */
export const SMALL_FLEET = ['A1', 'B1', 'C1', 'A3', 'B3'];
export const OPEN_WATER = ['E1', 'E2', 'E3', 'E4', 'D4'];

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

/** Starts a game in which this page moves first. */
export async function startGame(page, { origin = '', name = 'Ada', clock, ...game }) {
  await page.goto(origin + newGamePath(game));
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Who starts').selectOption('You');
  if (clock) await page.getByLabel('Clock').selectOption(clock);
  await button(page, 'Start the game').click();
  await page.waitForURL(/\/m\//);
}

export const inviteLink = (page) => page.getByLabel('Invite link', { exact: true }).inputValue();

export async function join(page, name = 'Bo') {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the game').click();
}

export async function placeSmallFleet(page) {
  await expect(page.getByRole('group', { name: 'Ships' })).toBeVisible();
  for (const name of ['A1', 'A3']) await cell(target(page), name).click();
  await button(page, 'Ready').click();
}

/** Fires one shot, and waits until the page has told it. */
export async function fire(page, name) {
  // The computer may answer at the same cell.
  const told = announced(page).filter({ hasText: `fired at ${name}:`, hasNotText: /^Computer/ });
  const before = await told.count();
  await cell(target(page), name).click();
  await expect(told).toHaveCount(before + 1);
}

export async function dragByFinger(page, from, to) {
  const centre = async (element) => {
    const { x, y, width, height } = await element.boundingBox();
    return [{ x: x + width / 2, y: y + height / 2 }];
  };
  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [start, end] = [await centre(from), await centre(to)];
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
