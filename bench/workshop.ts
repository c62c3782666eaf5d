// How long the workshop's Run takes in a real browser: 100 games of the starter in each language.
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { startServerProcess } from '../test/support/process.ts';
import { run, shownScore } from '../test/support/workshop.ts';

const RUNS = Number(process.argv[2] ?? 5);
const TARGET_SECONDS = 5;

async function secondsToRun(page) {
  const began = performance.now();
  await run(page);
  const seconds = (performance.now() - began) / 1000;
  if ((await shownScore(page)).mean >= 100) throw new Error('The starter did not play.');
  return seconds;
}

const server = await startServerProcess();
// A desktop's browser gives the bot's frame a process of its own, which costs time for each move.
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--site-per-process'],
});
try {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${server.url}/workshop`);
  for (const name of ['Python', 'JavaScript']) {
    await page.getByRole('radio', { name }).check();
    const first = await secondsToRun(page);
    const later = [];
    while (later.length < RUNS) later.push(await secondsToRun(page));
    later.sort((a, b) => a - b);
    const [median, slowest] = [later[RUNS >> 1], later.at(-1)];
    console.log(
      `${name}: 100 games of the starter in ${median.toFixed(1)} s once loaded (median of ${RUNS}, slowest ${slowest.toFixed(1)} s, target ${TARGET_SECONDS} s). The first run, with loading, took ${first.toFixed(1)} s.`,
    );
  }
} finally {
  await browser.close();
  await server.close();
}
