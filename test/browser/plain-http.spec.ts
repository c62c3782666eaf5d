import { expect, test } from './fixtures.ts';
import {
  button,
  fire,
  headline,
  inviteLink,
  join,
  placeShip,
  startByForm,
  startGame,
  TINY,
} from './steps.ts';

// On a classroom's network the page is not a secure context, which 127.0.0.1 would hide.
const HOST = 'classroom.test';

test('friends play over plain HTTP, and no other host is asked', async ({
  page: ada,
  server,
  visitor,
}) => {
  const origin = server.url.replace('127.0.0.1', HOST);
  const hosts = new Set();
  ada.on('request', (request) => hosts.add(new URL(request.url()).hostname));
  ada.on('websocket', (socket) => hosts.add(new URL(socket.url()).hostname));
  await startByForm(ada, { origin, rules: TINY, opponent: 'friend' });
  expect(await ada.evaluate(() => isSecureContext)).toBe(false);
  await button(ada, 'Copy link').click();
  await expect(button(ada, 'Copied')).toBeVisible();
  for (const name of ['Random', 'Clear']) await button(ada, name).click();
  await placeShip(ada);

  const invite = await inviteLink(ada);
  expect(invite).toContain(origin);
  const bo = await visitor(invite);
  await join(bo);
  await placeShip(bo);
  for (const [turn, hit] of ['A1', 'B1'].entries()) {
    await fire(ada, ['A2', 'B2'][turn]);
    await fire(bo, hit);
  }
  await expect(headline(ada)).toHaveText('Bo wins');
  expect([...hosts]).toEqual([HOST]);
});

test('invites use the address that the server was given for others', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ args: ['--public-url', `http://${HOST}:8080`] });
  await startGame(page, { origin: server.url, preset: 'kayles', opponent: 'friend' });
  expect(await inviteLink(page)).toContain(`http://${HOST}:8080/m/`);
  await expect(page.getByText('npm run lan')).toHaveCount(0);
});
