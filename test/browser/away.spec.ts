// A player who is elsewhere: on another page, tab or device, or cut off from the server.
import { execFileSync } from 'node:child_process';
import { CLI } from '../support/process.ts';
import { sized } from '../support/sized.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { againstBo, button, headline, inviteLink, knock, moves, startGame } from './steps.ts';

test('a seat moves to a second browser, and a slow game offers that', async ({
  page,
  request,
  visitor,
}) => {
  await againstBo(page, request, { secondsPerMove: 3 * 86_400 });
  await expect(page.getByRole('timer')).toHaveText(/^(2 d 23 h|3 d)$/);
  const offer = page.getByRole('region', { name: 'Save your seat' });
  await button(offer, 'Save its link').click();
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
  await expect(headline(page)).toHaveText('Bo’s turn');
  await button(phone, 'Dismiss').click();
  await expect(phone.getByRole('region', { name: 'Save your seat' })).toHaveCount(0);
});

test('an unanswered invitation is cancelled, and nobody wins', async ({ page, visitor }) => {
  await startGame(page, { preset: 'kayles', opponent: 'friend' });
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
  await page.clock.install();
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
  await expect(page.getByRole('link', { name: /You win!/ })).toBeVisible();
  await bo('rematch');
  await page.clock.fastForward(5000);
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
  await page.routeWebSocket(/\/live/, (socket) => socket.close());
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

for (const [status, cause, pages] of [
  [500, 'Something went wrong on the server', ['#invite=abc', '/review', '']],
  [503, 'cannot reach its database', sized([''], ['#invite=abc', '/review', ''])],
]) {
  test(`a server that answers ${status} is named as the cause, with a retry`, async ({
    page,
    request,
  }) => {
    await page.routeWebSocket(/\/live/, (socket) => socket.close());
    await againstBo(page, request);
    const game = page.url();
    await page.route('**/api/v1/matches/**', (route) => route.fulfill({ status }));
    for (const path of [...pages.map((rest) => game + rest), '/games']) {
      await page.goto(path);
      await expect(page.getByText(cause)).toBeVisible();
    }
    await page.unrouteAll();
    // A 503 is also tried again unasked.
    if (status === 500) await button(page, 'Try again').click();
    await expect(page.getByRole('link', { name: /Against Bo/ })).toBeVisible();
  });
}

test('a name that the host blanks leaves an open review, and a deleted game says so', async ({
  page,
  server,
}) => {
  const link = execFileSync(process.execPath, [CLI, 'host', '--database', server.database], {
    stdio: 'pipe',
  });
  const headers = { authorization: `Bearer ${/token=(\S+)/.exec(link)[1]}` };
  await startGame(page, { preset: 'kayles', rules: { pins: 1 }, name: 'Wilhelmina' });
  const game = page.url();
  await knock(page, 0);
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page).toHaveURL(/revision=/);
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText('Wilhelmina');
  await expect(
    await page.request.post('/api/v1/host/blank', { headers, data: { name: 'Wilhelmina' } }),
  ).toBeOK();
  await expect(page.locator('main')).not.toContainText('Wilhelmina');

  await page.request.delete(game.replace('/m/', '/api/v1/host/matches/'), { headers });
  await expect(page.getByText('This match has been deleted.')).toBeVisible();
});
