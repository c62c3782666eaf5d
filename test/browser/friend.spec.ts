import { sized } from '../support/sized.ts';
import { expect, PHONE, test } from './fixtures.ts';
import {
  againstBo,
  announced,
  board,
  button,
  cell,
  fire,
  headline,
  inviteLink,
  join,
  knock,
  placeShip,
  SMALL,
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
  await startGame(ada, {
    origin: server.url,
    rules: { ...SMALL, fleet: [{ size: 2 }] },
    opponent: 'friend',
  });
  await expect(ada.getByText('npm run lan')).toBeVisible();
  await expect(ada.getByRole('img', { name: 'Invite link as a QR code' })).toBeVisible();
  await placeShip(ada);
  await ada.reload();
  await expect(ada.getByText('Your fleet is ready')).toBeVisible();

  const invite = await inviteLink(ada);
  const bo = await visitor(invite);
  await expect(bo.getByRole('list', { name: 'Rules' })).toContainText('5 cells wide and 4 high');
  await join(bo);
  await placeShip(bo);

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
  await cell(target(ada), 'D1').click();
  await expect(cell(target(ada), 'D1')).toHaveAccessibleName('D1, aimed');
  await expect(headline(ada)).toHaveText('Your move is waiting');
  await server.start();
  await expect(cell(board(bo, 'Your waters'), 'D1')).toHaveAccessibleName('D1, miss');
  await expect(connection(ada)).toHaveText('Live');

  await bo.reload();
  await fire(bo, 'E2');
  await fire(ada, 'B1');
  await expect(headline(ada)).toHaveText('You win!');
  for (const page of [bo, watcher]) await expect(headline(page)).toHaveText('Ada wins');

  await button(bo, 'Rematch').click();
  await button(ada, 'Accept the rematch').click();
  for (const page of [ada, bo]) await expect(headline(page)).toHaveText('Place your fleet');
  await expect(watcher.getByRole('link', { name: 'Go to the rematch' })).toBeVisible();
});

test('a move missed while offline, or away, is announced once', async ({ page: ada, request }) => {
  await ada.setViewportSize(PHONE.viewport);
  const bo = await againstBo(ada, request);
  await knock(ada, 0);

  await ada.context().setOffline(true);
  await expect(connection(ada)).toHaveText('Reconnecting…');
  const pill = await connection(ada).boundingBox();
  const play = await ada.getByRole('link', { name: 'Play', exact: true }).boundingBox();
  expect(pill.x + pill.width).toBeLessThanOrEqual(play.x);
  await bo('moves', { move: { knock: [5] } });
  await ada.context().setOffline(false);
  await knock(ada, 1);
  await expect(announced(ada).filter({ hasText: 'knocked' })).toHaveText([
    'You knocked down pin 0.',
    'Bo knocked down pin 5.',
    'You knocked down pin 1.',
  ]);

  const game = ada.url();
  await ada.goto('/icon.svg');
  await bo('moves', { move: { knock: [7, 8] } });
  await ada.goto(game);
  await expect(announced(ada)).toHaveText(['Bo knocked down pins 7 and 8.']);

  await button(ada, 'Resign').click();
  await button(ada, 'Yes, resign').click();
  await expect(headline(ada)).toHaveText('Bo wins');
  await expect(ada.locator('.banner')).toContainText('You resigned.');
});

test('names stay text, and one browser can sit on both sides', async ({ page: host, context }) => {
  const name = '<img src=x onerror=alert(1)>';
  await startGame(host, {
    preset: 'kayles',
    rules: { pins: 3 },
    opponent: 'friend',
    name,
    secondsPerMove: 300,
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

test('more tabs than a browser has connections follow one game', async ({ page, context }) => {
  await startGame(page, { preset: 'kayles', opponent: 'screen' });
  const tabs = [page];
  while (tabs.length < sized(7, 10)) {
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(page.url());
  }
  await knock(tabs.at(-1), 4, 5);
  for (const tab of tabs) await expect(headline(tab)).toHaveText('Player 2’s turn');
});

test('play goes on where no WebSocket gets through', async ({ page }) => {
  await page.routeWebSocket(/\/live/, (socket) => socket.close());
  await startGame(page, { preset: 'kayles', rules: { pins: 1 } });
  await knock(page, 0);
  await expect(headline(page)).toHaveText('You win!');
});
