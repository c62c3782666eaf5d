import { expect, test } from './fixtures.ts';
import {
  announced,
  board,
  button,
  cell,
  fire,
  headline,
  inviteLink,
  join,
  knock,
  OPEN_WATER,
  placeSmallFleet,
  SMALL,
  SMALL_FLEET,
  startGame,
  target,
} from './steps.ts';

const connection = (page) => page.getByRole('status', { name: 'Connection' });

test('two friends play through a restart of the server, while a third watches', async ({
  page: ada,
  visitor,
  ownServer,
}) => {
  const server = await ownServer();
  await startGame(ada, { origin: server.url, rules: SMALL, opponent: 'friend' });
  await expect(ada.getByText('npm run lan')).toBeVisible();
  await expect(ada.getByRole('img', { name: 'Invite link as a QR code' })).toBeVisible();
  await placeSmallFleet(ada);
  await ada.reload();
  await expect(ada.getByText('Your fleet is ready')).toBeVisible();

  const invite = await inviteLink(ada);
  const bo = await visitor(invite);
  await expect(bo.getByRole('list', { name: 'Rules' })).toContainText('5 cells wide and 4 high');
  await join(bo);
  await placeSmallFleet(bo);

  const watcher = await visitor(invite);
  await expect(headline(watcher)).toHaveText('This invitation is no longer open');
  await watcher.getByRole('link', { name: 'Watch the game' }).click();

  await fire(ada, 'A1');
  await fire(bo, 'E1');
  await expect(cell(board(watcher, 'Bo’s waters'), 'A1')).toHaveAccessibleName('A1, hit');
  await expect(cell(board(watcher, 'Bo’s waters'), 'B1')).toHaveAccessibleName('B1');
  await expect(target(watcher)).toHaveCount(0);

  await expect(headline(ada)).toHaveText('Your turn');
  await server.stop('SIGKILL');
  await expect(connection(ada)).toHaveText('Reconnecting…');
  await cell(target(ada), 'B1').click();
  await expect(cell(target(ada), 'B1')).toHaveAccessibleName('B1, aimed');
  await server.start();
  await expect(cell(board(bo, 'Your waters'), 'B1')).toHaveAccessibleName('B1, 3-ship, hit');
  await expect(connection(ada)).toHaveText('Live');

  await bo.reload();
  for (const turn of [2, 3, 4]) {
    await fire(bo, OPEN_WATER[turn]);
    await fire(ada, SMALL_FLEET[turn]);
  }
  await expect(headline(ada)).toHaveText('You win!');
  for (const page of [bo, watcher]) await expect(headline(page)).toHaveText('Ada wins');

  await button(bo, 'Rematch').click();
  await button(ada, 'Accept the rematch').click();
  for (const page of [ada, bo]) await expect(headline(page)).toHaveText('Place your fleet');
  await expect(watcher.getByRole('link', { name: 'Go to the rematch' })).toBeVisible();
});

test('a move missed while offline, or away, is announced once', async ({ page: ada, visitor }) => {
  await startGame(ada, { preset: 'kayles', opponent: 'friend' });
  const bo = await visitor(await inviteLink(ada));
  await join(bo);
  await knock(ada, 0);

  await ada.context().setOffline(true);
  await expect(connection(ada)).toHaveText('Reconnecting…');
  await knock(bo, 5);
  await ada.context().setOffline(false);
  await knock(ada, 1);
  await expect(announced(ada).filter({ hasText: 'knocked' })).toHaveText([
    'You knocked down pin 0.',
    'Bo knocked down pin 5.',
    'You knocked down pin 1.',
  ]);

  const game = ada.url();
  await ada.goto('/');
  await knock(bo, 7, 8);
  await ada.goto(game);
  await expect(announced(ada)).toHaveText(['Bo knocked down pins 7 and 8.']);

  await button(ada, 'Resign').click();
  await button(ada, 'Yes, resign').click();
  await expect(headline(bo)).toHaveText('You win!');
  await expect(bo.locator('.banner')).toContainText('Ada resigned.');
});

test('names stay text, and one browser can sit on both sides', async ({ page: host, context }) => {
  const name = '<img src=x onerror=alert(1)>';
  await startGame(host, {
    preset: 'kayles',
    rules: { pins: 3 },
    opponent: 'friend',
    name,
    clock: '5 minutes a move',
  });
  const guest = await context.newPage();
  await guest.goto(await inviteLink(host));
  await expect(headline(guest)).toHaveText(`${name} invites you to Kayles`);
  await join(guest, '<b>Bo</b>');
  await expect(host.getByRole('timer')).toHaveText(/^4:\d\d$/);
  await host.reload();
  await knock(host, 1);
  await knock(guest, 0);
  await knock(host, 2);
  await expect(headline(guest)).toHaveText(`${name} wins`);
  await expect(host.getByRole('list', { name: 'Players' })).toContainText('<b>Bo</b>');
});

test('a seat’s own link is played, and its clock can run out', async ({ page, request }) => {
  const players = [{ name: 'Ada' }, { name: 'Bo' }];
  const data = { preset: 'kayles', players, first: 1, secondsPerMove: 1 };
  const { id, seats } = await (await request.post('/api/v1/matches', { data })).json();
  await page.goto(`/m/${id}#token=${seats[0].token}`);
  await expect(headline(page)).toHaveText('You win!');
  await expect(page.locator('.banner')).toContainText('Bo ran out of time.');
  expect(page.url()).not.toContain('token');

  await page.goto(`/m/${id}#token=${seats[0].token.slice(0, -2)}`);
  await expect(headline(page)).toHaveText('This link holds no seat');
  await page.goto(`/m/${id}`);
  await expect(headline(page)).toHaveText('You win!');
});

test('ten tabs follow one game', async ({ page, context }) => {
  await startGame(page, { preset: 'kayles', opponent: 'screen' });
  const tabs = [page];
  while (tabs.length < 10) {
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(page.url());
  }
  await knock(tabs[9], 4, 5);
  for (const tab of tabs) await expect(headline(tab)).toHaveText('Player 2’s turn');
});

test('play goes on where no WebSocket gets through', async ({ page }) => {
  await page.routeWebSocket(/\/live/, (socket) => socket.close());
  await startGame(page, { preset: 'kayles', rules: { pins: 1 } });
  await knock(page, 0);
  await expect(headline(page)).toHaveText('You win!');
});
