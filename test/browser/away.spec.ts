// A player who is elsewhere: on another page, tab or device, or cut off from the server.
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import {
  button,
  fire,
  headline,
  inviteLink,
  join,
  knock,
  moves,
  newGamePath,
  startGame,
} from './steps.ts';

/** Ada plays Kayles on the page, and Bo through the API. */
async function againstBo(page, request, options = {}) {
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

test('a seat moves to a second browser, and a slow game offers that', async ({ page, visitor }) => {
  await startGame(page, { preset: 'kayles', opponent: 'friend', clock: '3 days a move' });
  const bo = await visitor(await inviteLink(page));
  await join(bo);
  await expect(page.getByRole('timer')).toHaveText(/^(2 d 23|3 d 0) h$/);
  const offer = page.getByRole('region', { name: 'Save your seat' });
  await button(offer, 'Continue on another device').click();
  await expect(page.getByRole('dialog')).toContainText('Keep this link to yourself');
  await expect(
    page.getByRole('img', { name: 'Private link to your seat as a QR code' }),
  ).toBeVisible();
  await expectAccessible(page);

  const phone = await visitor(
    await page.getByLabel('Private link to your seat', { exact: true }).inputValue(),
    PHONE,
  );
  await knock(phone, 3);
  expect(phone.url()).not.toContain('token');
  await expect(headline(bo)).toHaveText('Your turn');
  await button(phone, 'Dismiss').click();
  await expect(phone.getByRole('region', { name: 'Save your seat' })).toHaveCount(0);
});

test('an unanswered invitation is cancelled, and nobody wins', async ({ page, visitor }) => {
  await startGame(page, { opponent: 'friend' });
  const link = await inviteLink(page);
  await expect(button(page, 'Resign')).toHaveCount(0);
  await button(page, 'Cancel the invitation').click();
  await expect(headline(page)).toHaveText('Invitation cancelled');
  await expect(page.getByRole('img', { name: 'Winner' })).toHaveCount(0);
  await expect(headline(await visitor(link))).toHaveText('This invitation was cancelled');
});

test('looking back hides neither a turn, an ending, nor a rematch accepted meanwhile', async ({
  page,
  request,
}) => {
  const bo = await againstBo(page, request);
  await knock(page, 0);
  await moves(page).first().click();
  await bo('moves', { move: { knock: [5] } });
  await expect(page.locator('.banner')).toContainText('In the game now: Your turn');
  await expect(headline(page)).toHaveText('At the start');
  await bo('resign');
  await expect(headline(page)).toHaveText('You win!');

  await button(page, 'Rematch').click();
  await expect(button(page, 'Rematch offered')).toBeVisible();
  await page.getByRole('link', { name: 'Games' }).click();
  await bo('rematch');
  await expect(page.getByRole('link', { name: /Against Bo/ })).toHaveText([
    /Bo’s turn/,
    /You win!/,
  ]);
});

test('offline, an earlier move’s title waits for its position', async ({
  page,
  request,
  context,
}) => {
  const bo = await againstBo(page, request);
  await knock(page, 0);
  await bo('moves', { move: { knock: [5] } });
  await knock(page, 1);
  await moves(page).nth(2).click();
  await expect(headline(page)).toHaveText('After move 2');
  await context.setOffline(true);
  await moves(page).nth(1).click();
  await expect(page.getByRole('alert')).toContainText('Earlier positions come from the server');
  await expect(headline(page)).toHaveText('After move 2');
  await context.setOffline(false);
  await expect(headline(page)).toHaveText('After move 1');
  await expect(button(page, 'Pin 5')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a move that another tab made first is refused in a player’s words', async ({
  page,
  request,
}) => {
  await page.routeWebSocket('**/live', (socket) => socket.close());
  const bo = await againstBo(page, request);
  await page.route('**/moves', async (route) => {
    if (route.request().method() === 'POST') {
      await route.fetch({ postData: { move: { knock: [9] } } });
      await bo('moves', { move: { knock: [7] } });
      await expect(button(page, 'Pin 7, down')).toBeVisible();
    }
    await route.continue();
  });
  await button(page, 'Pin 0').click();
  await button(page, 'Knock down 0').click();
  await expect(page.getByRole('alert')).toHaveText('The game has moved on: look again.');
});

for (const [status, cause] of [
  [500, 'Something went wrong on the server'],
  [503, 'cannot reach its database'],
]) {
  test(`a server that answers ${status} is named as the cause, with a retry`, async ({
    page,
    request,
  }) => {
    await page.routeWebSocket('**/live', (socket) => socket.close());
    await againstBo(page, request);
    const game = page.url();
    await page.route('**/api/v1/matches/**', (route) => route.fulfill({ status }));
    for (const path of [`${game}#invite=abc`, `${game}/review`, game, '/games']) {
      await page.goto(path);
      await expect(page.getByText(cause)).toBeVisible();
    }
    await page.unrouteAll();
    // A 503 is also tried again unasked.
    if (status === 500) await button(page, 'Try again').click();
    await expect(page.getByRole('link', { name: /Against Bo/ })).toBeVisible();
  });
}

test('sounds, vibration, a notification and a wake lock, and one mute', async ({
  page,
  request,
}) => {
  await page.addInitScript(() => {
    const calls = { sound: [], vibration: [], notified: [], awake: [] };
    window.calls = calls;
    const { start } = AudioScheduledSourceNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      calls.sound.push(at);
      start.call(this, at);
    };
    navigator.vibrate = (pattern) => calls.vibration.push(pattern);
    navigator.wakeLock.request = async () => {
      calls.awake.push(true);
      return { release: () => calls.awake.push(false) };
    };
    Object.defineProperty(Notification, 'permission', { value: 'granted' });
    Notification.requestPermission = async () => 'granted';
    const showNotification = (title) => calls.notified.push(title);
    navigator.serviceWorker.getRegistration = async () => ({ active: true, showNotification });
  });
  const calls = (kind) => page.evaluate((name) => window.calls[name], kind);
  const bo = await againstBo(page, request, { secondsPerMove: 300 });
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await knock(page, 0);
  await bo('moves', { move: { knock: [9] } });
  await expect.poll(() => calls('vibration')).toHaveLength(3);
  expect(await calls('sound')).not.toEqual([]);
  expect([await calls('notified'), await calls('awake')]).toEqual([[], [true]]);

  for (const name of ['Notify me', 'Mute']) await button(page, name).click();
  const sounded = await calls('sound');
  await knock(page, 1);
  await bo('moves', { move: { knock: [8] } });
  await expect.poll(() => calls('notified')).toEqual(['Your turn']);
  await bo('resign');
  await expect.poll(() => calls('awake')).toEqual([true, false]);
  expect([await calls('sound'), (await calls('vibration')).length]).toEqual([sounded, 3]);
  await page.reload();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
});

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
    await expect(rows).toHaveText([/hard.*\d{4}.*2 moves/, /easy.*\d{4}.*1 move/]);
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
