// Playwright drives only its own build of Firefox, so the stock one is driven over WebDriver BiDi.
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/chromium.js';
import { expect, test } from './fixtures.ts';
import { newGamePath, TINY, TINY_CELLS } from './steps.ts';

test('Firefox plays Battleship on the server, and Kayles and Parallax without it', async ({
  ownServer,
}) => {
  const server = await ownServer();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 0,
    defaultViewport: { width: 1280, height: 900 },
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const errors = [];
    let isLeaving = false;
    page.on('pageerror', ({ message }) => {
      // The end of a game starts a worker, whose loading is cut short if the page is left at once.
      if (!(isLeaving && /^Failed to load \S+\/worker-/.test(message))) errors.push(message);
    });
    async function leaveFor(path) {
      isLeaving = true;
      await page.goto(server.url + path);
      isLeaving = false;
    }
    const press = (text) => page.locator(`button::-p-text(${text})`).click();
    const shoot = (cell) => page.locator(`[data-active="true"] [data-cell="${cell}"]`).click();
    const shown = (text) => page.waitForSelector(`::-p-text(${text})`);
    const headline = () => page.$eval('h1', ({ textContent }) => textContent).catch(() => '');
    async function playOut(move) {
      for (let turn = 0; ; turn++) {
        await expect.poll(headline).toMatch(/Your turn|win/);
        if (/win/.test(await headline())) return;
        await move(turn);
      }
    }

    await page.goto(server.url + newGamePath({ rules: TINY }));
    for (const text of ['Start the game', 'Random', 'Ready']) await press(text);
    await playOut(async (turn) => {
      const cell = TINY_CELLS[turn];
      await shoot(cell);
      await shown(`You fired at ${cell}:`);
    });
    await page.locator('a::-p-text(Review)').click();
    await page.waitForSelector('.hits-chart');

    await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    await server.stop();
    await leaveFor(`${newGamePath({ preset: 'kayles', rules: { pins: 3, down: [1] } })}&first=0`);
    await press('Start the game');
    await page.locator('[aria-label="Pin 0"]').click();
    await press('Knock down');
    await expect.poll(headline).toBe('Computer wins');

    await leaveFor('/parallax');
    await shoot('E1');
    await expect.poll(headline).toBe('Player 2’s turn');
    // Firefox reports the stopped server's socket among a page's errors.
    expect(errors.filter((error) => !error.includes('ws://'))).toEqual([]);
  } finally {
    await browser.close();
  }
});
