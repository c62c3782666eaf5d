import { once } from 'node:events';
import {
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { basename, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratchFolder } from '../support/scratch.ts';
import { expect, test } from './fixtures.ts';
import {
  announced,
  button,
  cell,
  fire,
  headline,
  knock,
  newGamePath,
  placeSmallFleet,
  playOut,
  SMALL,
  startByForm,
  startGame,
  TINY,
  TINY_CELLS,
  target,
} from './steps.ts';

test.use({ serviceWorkers: 'allow' });

async function install(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const cached = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  });

test('a whole game, its hint and its review with the server stopped; then another app', async ({
  page: first,
  context,
  ownServer,
}) => {
  const server = await ownServer();
  await install(first, server.url);
  const { errors, data } = await (await context.newCDPSession(first)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  await startGame(first, { origin: server.url, preset: 'kayles' });
  await first.goto(`${server.url}/docs`);
  await server.stop();

  await first.goto(server.url + newGamePath({ rules: TINY, opponent: 'friend' }));
  await button(first, 'Share these rules').click();
  await expect(first.getByLabel('Link to these rules', { exact: true })).toHaveValue(
    /^http.*\/new\?/,
  );
  await button(first, 'Close').click();
  await button(first, 'Start the game').click();
  await expect(first.getByRole('alert')).toContainText('A game with a friend needs the server');
  await first.getByRole('radio', { name: 'Computer' }).check();
  await first.getByRole('radio', { name: 'Expert' }).check();
  await first.getByLabel('Who starts').selectOption('You');
  await button(first, 'Start the game').click();
  for (const name of ['Random', 'Ready']) await button(first, name).click();
  await fire(first, 'A1');
  await first.close();

  const page = await context.newPage();
  await page.goto(`${server.url}/games`);
  await expect(page.getByText('This game is kept on the server.')).toBeVisible();
  await page.getByRole('link', { name: /expert.*On this device/ }).click();
  await button(page, 'Hint').click();
  await expect(page.getByText(/^Likeliest/)).toBeVisible();
  await playOut(page, (turn) => fire(page, TINY_CELLS[turn + 1]));
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('img', { name: /Hits against expected hits/ })).toBeVisible();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await button(page, 'Rematch').click();
  await expect(headline(page)).toHaveText('Place your fleet');

  await page.goto(server.url);
  await button(page, 'Play now').click();
  await button(page, 'Ready').click();
  await expect(headline(page)).toHaveText('Your turn');
  await page.getByRole('link', { name: 'Regatta' }).click();
  await page.getByRole('button', { name: /^Trio/ }).click();
  await button(page, 'Let the computer hide it').click();
  await fire(page, 'J10');
  await page.goto(`${server.url}/t/abc`);
  await expect(page.getByText('This page needs the server')).toBeVisible();

  expect(
    (await cached(page)).filter(
      (path) => !/^\/(assets\/|icon|index.html|bot-frame.html|manifest)/.test(path),
    ),
  ).toEqual([]);
  for (const path of ['/docs', '/api/v1/presets', '/battleship', '/rooms/a/battleship']) {
    const tab = await context.newPage();
    await expect(tab.goto(server.url + path)).rejects.toThrow('CONNECTION_REFUSED');
  }

  // Another app takes the port, and has files of the same names.
  const other = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end('<h1>Another app</h1>'),
  );
  await once(other.listen(new URL(server.url).port, '127.0.0.1'), 'listening');
  await page.goto(`${server.url}/index.html`, { waitUntil: 'commit' });
  await expect(headline(page)).toHaveText('Another app');
  const leftBehind = await page.evaluate(
    async () =>
      [...(await navigator.serviceWorker.getRegistrations()), ...(await caches.keys())].length,
  );
  other.close().closeAllConnections();
  expect(leftBehind).toBe(0);
});

/** Makes another build of the app in place: every script and style sheet gets a new name. */
function rebuild(web) {
  const files = readdirSync(web, { recursive: true }).map((name) => join(web, name));
  const renamed = (text) => text.replace(/(-[\w-]{5})[\w-]{3}(\.(js|css)\b)/g, '$1NEW$2');
  for (const file of files) {
    if (file.endsWith('.gz')) rmSync(file);
    if (!/\.(js|css|html)$/.test(file)) continue;
    const text = renamed(readFileSync(file, 'utf8'));
    writeFileSync(file, text.replace(/(revision"?:["`])(\w+)/g, '$1new$2'));
    if (file.includes('assets')) renameSync(file, join(web, 'assets', renamed(basename(file))));
  }
}

test('an upgrade replaces the cached app, and both kinds of game go on', async ({
  page,
  context,
  ownServer,
}) => {
  const folder = scratchFolder();
  const dist = join(folder.path, 'dist');
  cpSync('dist', dist, { recursive: true });
  cpSync('package.json', join(folder.path, 'package.json'));
  symlinkSync(resolve('node_modules'), join(folder.path, 'node_modules'), 'junction');
  const server = await ownServer({ cli: join(dist, 'cli.js') });
  const script = (tab) => tab.locator('script[type="module"]');

  await install(page, server.url);
  await startGame(page, { origin: server.url, preset: 'kayles', opponent: 'screen' });
  await knock(page, 0);
  await server.stop();
  const device = await context.newPage();
  await startByForm(device, { origin: server.url, rules: SMALL });
  await placeSmallFleet(device);
  await fire(device, 'E4');

  rebuild(join(dist, 'web'));
  await server.start();
  await expect(script(page)).toHaveAttribute('src', /NEW\.js$/);
  await knock(page, 5);
  await expect
    .poll(async () => (await cached(page)).filter((path) => /(?<!NEW)\.js$/.test(path)))
    .toEqual([]);

  await server.close();
  await device.reload();
  await expect(script(device)).toHaveAttribute('src', /NEW\.js$/);
  await expect(cell(target(device), 'E4')).toHaveAccessibleName(/miss|hit/);
  await fire(device, 'A2');
  folder.remove();
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('a game on this device keeps the time used, two tabs share it, and removing it leaves nothing', async ({
    page,
    context,
  }) => {
    await context.route('**/api/v1/matches', (route) => route.fulfill({ status: 503 }));
    await context.clock.install();
    await startByForm(page, { preset: 'kayles', opponent: 'screen', clock: '5 minutes a move' });
    await expect(page.getByRole('timer')).toBeVisible();
    await context.clock.fastForward('01:30');
    await page.reload();
    await expect(page.getByRole('timer')).toHaveText(/^3:/);
    await context.clock.fastForward('01:00');
    await page.getByRole('link', { name: 'Games' }).click();
    await expect(headline(page)).toHaveText('Your games');
    await context.clock.fastForward('10:00');
    await page.goBack();
    await expect(page.getByRole('timer')).toHaveText(/^2:/);

    const other = await context.newPage();
    await other.goto(page.url());
    await knock(page, 0);
    await expect(headline(other)).toHaveText('Player 2’s turn');
    await knock(other, 5);
    await expect(announced(page).filter({ hasText: 'knocked' })).toHaveCount(2);

    await page.goto('/games');
    await expect(page.getByRole('link', { name: /On this device.*2\smoves/ })).toBeVisible();
    await button(page, 'Remove from the list').click();
    await button(page, 'Remove').click();
    await expect(headline(other)).toHaveText('This game cannot be opened here');
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('local-');
  });

  test('the home page’s scripts, with the longest language, stay under 145 KB gzipped', async ({
    page,
  }) => {
    // The list of games is at its largest with one on this device, which brings in the referee.
    await startByForm(page, { opponent: 'screen', clock: '5 minutes a move' });
    await page.goto('/?lang=ru');
    await expect(page.locator('a[href^="/m/local-"]')).toBeVisible();
    await page.waitForLoadState('networkidle');
    const paths = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    );
    const sizes = paths
      .filter((path) => /\.js(on)?$/.test(path))
      .map((path) => gzipSync(readFileSync(join('dist/web', path))).length);
    const total = sizes.reduce((sum, size) => sum + size, 0);
    console.log(`The home page’s scripts: ${total} bytes gzipped.`);
    expect(total).toBeGreaterThan(50_000);
    expect(total).toBeLessThan(145_000);
  });
});
