// A page that stays open while its server is upgraded.
import { expect, test } from './fixtures.ts';
import { button, headline, knock, startByForm, startGame } from './steps.ts';

const NEWER = '/assets/index-newbuild.js';

/** Asks the server for a script by a name that only an earlier build had. */
function gone(route) {
  const url = route.request().url();
  return route.continue({ url: url.replace(/-[\w-]{8}\./, '-oldbuild.') });
}

async function startKayles(page) {
  await startGame(page, { preset: 'kayles' });
  await knock(page, 1);
  await expect(headline(page)).toHaveText(/Your turn/);
}

async function expectSeatKept(page) {
  await expect(button(page, 'Pin 1, down')).toBeVisible();
  await expect(headline(page)).toHaveText(/Your turn/);
}

test('a page reloads once when its socket names another build, and keeps its seat', async ({
  page,
}) => {
  const sockets = [];
  let build = null;
  await page.routeWebSocket(/\/live/, (socket) => {
    sockets.push(socket);
    socket.connectToServer().onMessage((text) => {
      socket.send(build ? text.replace(/"build":"[^"]*"/, `"build":"${build}"`) : text);
    });
  });
  await startKayles(page);
  let loads = 0;
  page.on('load', () => loads++);
  build = NEWER;
  await Promise.all([page.waitForEvent('load'), sockets.at(-1).close()]);
  await expectSeatKept(page);
  expect(loads).toBe(1);
});

test('so does a page that has no WebSocket', async ({ page }) => {
  await page.clock.install();
  await page.routeWebSocket(/\/live/, (socket) => socket.close());
  await startKayles(page);
  await page.route('**/live/build', (route) => route.fulfill({ json: { build: NEWER } }));
  await Promise.all([page.waitForEvent('load'), page.clock.fastForward(10_000)]);
  await expectSeatKept(page);
});

test('a page whose scripts are gone reloads when it needs one', async ({ page }) => {
  await startKayles(page);
  await page.route('**/assets/*', gone);
  await page.route('**/live/build', (route) => route.fulfill({ json: { build: NEWER } }));
  page.on('request', (request) => request.isNavigationRequest() && page.unroute('**/assets/*'));
  const link = (name) => page.getByRole('link', { name, exact: true });
  await Promise.all([page.waitForEvent('load'), link('Play').click()]);
  await link('Games').click();
  await page.getByRole('link', { name: /Kayles/ }).click();
  await expectSeatKept(page);
});

test('so does a game on this device whose computer’s script is gone', async ({ page, context }) => {
  await context.route('**/api/v1/matches', (route) => route.fulfill({ status: 503 }));
  await context.route('**/computer-worker-*', gone, { times: 1 });
  await context.route('**/live/build', (route) => route.fulfill({ json: { build: NEWER } }));
  await startByForm(page, { preset: 'kayles' });
  await page.getByLabel('Pins to knock down').fill('1');
  await Promise.all([page.waitForEvent('load'), button(page, 'Knock down').click()]);
  await expectSeatKept(page);
});
