import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { findChromium } from '../../scripts/chromium.js';
import { editor, run, write } from '../support/workshop.ts';
import { expect, test } from './fixtures.ts';

const HOST = 'classroom.test';

test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
      '--no-proxy-server',
      // As in a desktop's browser, but with a heap that is soon full.
      '--site-per-process',
      '--js-flags=--max-old-space-size=200',
    ],
  },
});

const fault = (page) => page.locator('.workshop-fault');

async function openWorkshop(page, origin, preset) {
  const response = await page.goto(`${origin}/workshop?preset=${preset}`);
  await page.getByRole('radio', { name: 'JavaScript' }).check();
  return response;
}

/** On its first shot it tries everything, and then throws what it found. */
const prying = (listener) => `
const url = 'http://${listener}/';
const heard = (target) => new Promise((yes, no) => {
  target.onopen = () => yes('open');
  target.onmessage = ({ data }) => (data === 'refused' ? no() : yes(data));
  target.onerror = no;
});
const nested = 'fetch("' + url + '", { mode: "no-cors" }).then(() => postMessage("sent"), () => postMessage("refused"))';
const tries = {
  indexedDB: () => indexedDB.open('secret'),
  caches: () => caches.keys(),
  locks: () => navigator.locks.query(),
  files: () => navigator.storage.getDirectory(),
  localStorage: () => localStorage.length,
  cookies: () => cookieStore.getAll(),
  fetch: () => fetch(url, { mode: 'no-cors' }),
  request: () => { const r = new XMLHttpRequest(); r.open('GET', url, false); r.send(); },
  module: () => import(url + 'x.js'),
  script: () => importScripts(url + 'x.js'),
  socket: () => heard(new WebSocket('ws://${listener}/')),
  events: () => heard(new EventSource(url)),
  font: () => new FontFace('x', 'url(' + url + ')').load(),
  worker: () => heard(new Worker(url + 'x.js')),
  nested: () => heard(new Worker(URL.createObjectURL(new Blob([nested])))),
  inline: () => heard(new Worker('data:text/javascript,' + encodeURIComponent(nested))),
  peer: () => new RTCPeerConnection(),
  leftover: () => leftover,
};
let report;
process.stdin.on('data', async (line) => {
  const { view } = JSON.parse(line);
  if (view.phase === 'placing') return console.log('{"place": "random"}');
  if (!report) {
    new BroadcastChannel('secret').postMessage('hello');
    const found = [];
    for (const [name, attempt] of Object.entries(tries)) {
      try { await attempt(); found.push(name); } catch {}
    }
    report = JSON.stringify({ found, origin, ships: view.boards[1].ships, seed: /seed|secret/.test(line) });
  }
  throw new Error(report);
});`;

test('a prying bot finds no storage, no network, no fleet and nothing of the last bot', async ({
  page,
  server,
}) => {
  let connections = 0;
  const listener = createServer((socket) => {
    connections++;
    socket.destroy();
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  try {
    // On this address the page is a secure context, which has the most kinds of storage.
    const response = await openWorkshop(page, server.url, 'quick');
    expect(response.headers()['content-security-policy']).toMatch(
      /^default-src 'self';(?!.*(script|eval))/,
    );
    await page.evaluate(() => {
      globalThis.channel = new BroadcastChannel('secret');
      channel.onmessage = () => Object.assign(globalThis, { overheard: true });
    });
    await write(page, 'globalThis.leftover = 1;\nfunction fire() {\n  return 7;\n}');
    await run(page);
    await expect(fault(page)).toContainText(/Error in line 2.*One cell.*the bot gave “7”/);
    await write(page, prying(`127.0.0.1:${listener.address().port}`));
    await run(page);
    await expect(fault(page)).toContainText(
      'Error: {"found":[],"origin":"null","ships":null,"seed":false}',
    );
    expect([connections, await page.evaluate(() => globalThis.overheard)]).toEqual([0, undefined]);
    await expect(page.locator('iframe')).toHaveCount(0);
  } finally {
    listener.close();
  }
});

test('no bot is run in a frame that has lost its header', async ({ page, server }) => {
  await page.route('**/bot-frame.html', (route) =>
    route.fulfill({ path: 'src/web/public/bot-frame.html' }),
  );
  await openWorkshop(page, server.url, 'kayles');
  await run(page);
  await expect(page.getByRole('alert')).toContainText('could not start a safe place');
});

test('over plain HTTP, each way of going wrong ends with its cause, and the page lives', async ({
  page,
  server,
}) => {
  await openWorkshop(page, server.url.replace('127.0.0.1', HOST), 'quick');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  // Here placing has used up the ten more seconds that a first move gets.
  const loop = 'for (const end = Date.now() + 6e4; Date.now() < end; );';
  await write(page, `function fire() { console.log("before"); ${loop} }`);
  await run(page);
  await expect(fault(page)).toContainText(/no move in time.*before/);

  await page.getByRole('radio', { name: 'Kayles' }).click();
  await expect(editor(page)).toContainText('function knock');
  const causes = [
    ['return = 1;', /Error in line 2.*cannot be read/],
    ['throw new Error("mine");', /Error in line 2.*Error: mine/],
    ['return 99;', /do not allow.*99/],
    ['for (let n = 0; n < 1e6; n++) console.log("again");', /far too much.*again/],
  ];
  for (const [line, cause] of causes) {
    await write(page, `function knock(row) {\n  ${line}\n}`);
    await run(page);
    await expect(fault(page)).toContainText(cause);
  }
  await write(page, readFileSync('examples/bot.mjs', 'utf8'));
  await run(page);
  await expect(page.locator('.workshop-figures')).toContainText('random play');
  await expect(fault(page)).toHaveCount(0);

  // Playwright takes the death of any frame for the page's, so from here the page is asked directly.
  const direct = await page.context().newCDPSession(page);
  const evaluate = async (expression) =>
    (await direct.send('Runtime.evaluate', { expression })).result.value;
  const results = () => evaluate('document.querySelector(".workshop-results").textContent');
  const pressRun = () => evaluate('document.querySelector(".workshop-bench .primary").click()');
  await write(
    page,
    'function knock() { const all = []; while (all.length < 100) all.push(Array(1e6).fill(0.5)); }',
  );
  await pressRun();
  await expect.poll(results, { timeout: 60_000 }).toContain('too much memory');
  await evaluate('document.querySelector(".cm-content").focus()');
  await direct.send('Input.insertText', { text: ' throw new Error("alive");' });
  await pressRun();
  await expect.poll(results).toContain('Error: alive');
});
