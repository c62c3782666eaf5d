// [RUNS PUPILS]: how long a real browser takes over 100 games of the starter, and to mark a class.
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { newClass } from '../test/support/classes.ts';
import { startServerProcess } from '../test/support/process.ts';
import { HUNTER, run, shownScore } from '../test/support/workshop.ts';

const [RUNS = 5, PUPILS = 30] = process.argv.slice(2).map(Number);
const TARGET_SECONDS = 5;
const CLASS_SECONDS = 180;

async function secondsToRun(page) {
  const began = performance.now();
  await run(page);
  const seconds = (performance.now() - began) / 1000;
  if ((await shownScore(page)).mean >= 100) throw new Error('The starter did not play.');
  return seconds;
}

const python = (source) => ({ language: 'python', source });
const LOOPING = [
  python('def fire(board):\n    while True: pass\n'),
  python('def fire(board):\n    while board.wounded: pass\n    return board.unknown[0]\n'),
  { language: 'javascript', source: 'function fire(board) { for (;;); }' },
];
const BROKEN = [...LOOPING, python('def fire(board):\n    return cel\n')];
const SOUND = [
  python('import random\n\ndef fire(board):\n    return random.choice(board.unknown)\n'),
  python(HUNTER.python),
  { language: 'javascript', source: HUNTER.javascript },
];

/** From the press of Mark, in a browser that has not yet fetched Python. */
async function markClass(page, url) {
  const group = await newClass(
    [url],
    Array.from({ length: PUPILS }, (_, index) => `Pupil ${index}`),
  );
  await group.teach('POST', '/tasks', { name: 'Bench' });
  for (const [index, { id }] of group.members.entries()) {
    const { language, source } = BROKEN[index] ?? SOUND[index % SOUND.length];
    const bot = { language, source: source + '\n'.repeat(index) };
    await group.must('POST', `/classes/${group.id}/tasks/t1/hand-ins`, await group.signIn(id), bot);
  }
  await page.goto(`${url}/c/${group.id}#token=${group.teacherToken}`);
  await page.getByRole('link', { name: 'Bench' }).click();
  await page.getByRole('button', { name: 'Mark', exact: true }).click();
  const began = performance.now();
  const secondsUntil = async (text) => {
    await page.getByText(text).waitFor({ timeout: 10 * CLASS_SECONDS * 1000 });
    return ((performance.now() - began) / 1000).toFixed(0);
  };
  const others = await secondsUntil(`Marked: ${PUPILS - LOOPING.length} of`);
  const first = await secondsUntil(`Marked: ${PUPILS - LOOPING.length + 1} of`);
  const all = await secondsUntil('Every hand-in has its mark.');
  const { handIns } = await group.teach('GET', '/tasks/t1');
  if (handIns.filter(({ mark }) => mark.faults > 0).length !== BROKEN.length) {
    throw new Error('A sound bot was given a fault.');
  }
  console.log(
    `A class of ${PUPILS} was marked in ${all} s (target ${CLASS_SECONDS} s), and all but its ${LOOPING.length} looping bots in ${others} s. The first of those had its mark at ${first} s.`,
  );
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
  await page.close();
  await markClass(await browser.newPage({ serviceWorkers: 'block' }), server.url);
} finally {
  await browser.close();
  await server.close();
}
