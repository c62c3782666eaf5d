// What a real browser lets a page elsewhere send. Both names lead to this test's own servers.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './fixtures.ts';

const site = createServer((_, answer) => answer.setHeader('content-type', 'text/html').end('Hi'));
test.beforeAll(() => once(site.listen(0, '127.0.0.1'), 'listening'));
test.afterAll(() => site.close());

/** Tries to start a game in each way that a page has, and says which answers it could read. */
function tryEveryWay(page, room) {
  return page.evaluate(async (room) => {
    const hidden = { referrerPolicy: 'no-referrer' };
    const load = (tag) =>
      new Promise((done) => {
        const fields = { ...hidden, onload: done, onerror: done, src: `${room}/game` };
        document.body.append(Object.assign(document.createElement(tag), fields));
      });
    const read = (init) =>
      fetch(`${room}/game`, init).then(
        ({ ok }) => ok,
        () => false,
      );
    await Promise.all(['img', 'script', 'iframe'].map(load));
    await read({ ...hidden, mode: 'no-cors' });
    await read({ ...hidden, mode: 'no-cors', method: 'POST' });
    const socket = new WebSocket(`ws://${new URL(room).host}/api/v1/live`);
    const opened = await new Promise((done) => {
      socket.onopen = () => done(true);
      socket.onerror = () => done(false);
    });
    return [await read(), await read({ method: 'POST', headers: { 'x-own': '1' } }), opened];
  }, room);
}

// A browser says less about a request to a plain name on the network than about one to 127.0.0.1.
for (const [room, host] of [
  ['on-laptop', '127.0.0.1'],
  ['on-network', 'classroom.test'],
]) {
  test(`only a page on localhost can play ${room}`, async ({ page, server }) => {
    const base = `${server.url}/rooms/${room}`;
    const seen = base.replace('127.0.0.1', host);
    const hasGame = async () => (await fetch(`${base}/move/player1/0`)).ok;
    await page.goto(`http://elsewhere.test:${site.address().port}`);
    expect(await tryEveryWay(page, seen)).toEqual([false, false, false]);
    await page.setContent(`<a rel="noreferrer" href="${seen}/game">Play</a>`);
    await page.getByRole('link', { name: 'Play' }).click();
    await expect(page.getByText('--allow-origin')).toBeVisible();
    expect(await hasGame()).toBe(false);
    await page.getByRole('link', { name: 'Go on' }).click();
    await expect(page.getByText('Game started!')).toBeVisible();

    await page.goto(`http://localhost:${site.address().port}`);
    expect(await tryEveryWay(page, seen)).toEqual([true, true, true]);
  });
}
