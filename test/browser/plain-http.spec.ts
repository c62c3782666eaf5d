import { findChromium } from '../../scripts/chromium.js';
import { expect, test } from './fixtures.ts';
import {
  button,
  fire,
  headline,
  inviteLink,
  join,
  OPEN_WATER,
  placeSmallFleet,
  SMALL,
  SMALL_FLEET,
  startGame,
} from './steps.ts';

// On a classroom's network the page is not a secure context, which 127.0.0.1 would hide.
const HOST = 'classroom.test';

test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'],
  },
});

test('friends play over plain HTTP, and no other host is asked', async ({
  page: ada,
  server,
  visitor,
}) => {
  const origin = server.url.replace('127.0.0.1', HOST);
  const hosts = new Set();
  ada.on('request', (request) => hosts.add(new URL(request.url()).hostname));
  ada.on('websocket', (socket) => hosts.add(new URL(socket.url()).hostname));
  await startGame(ada, { origin, rules: SMALL, opponent: 'friend' });
  expect(await ada.evaluate(() => isSecureContext)).toBe(false);
  await button(ada, 'Copy link').click();
  await expect(button(ada, 'Copied')).toBeVisible();
  for (const name of ['Random', 'Clear']) await button(ada, name).click();
  await placeSmallFleet(ada);

  const invite = await inviteLink(ada);
  expect(invite).toContain(origin);
  const bo = await visitor(invite);
  await join(bo);
  await placeSmallFleet(bo);
  for (const [turn, hit] of SMALL_FLEET.entries()) {
    await fire(ada, OPEN_WATER[turn]);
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
