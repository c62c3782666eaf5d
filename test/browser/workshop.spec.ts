import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CLI } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';
import { editor, HUNTER, run, shownScore, write } from '../support/workshop.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button } from './steps.ts';

const fault = (page) => page.locator('.workshop-fault');
const link = (page, name) => page.getByRole('link', { name });

async function leagueEntryFor(download) {
  const folder = scratchFolder();
  try {
    await download.saveAs(join(folder.path, 'class', 'Ada', download.suggestedFilename()));
    const args = [
      CLI,
      'league',
      'class',
      '--preset',
      'quick',
      '--games',
      '0',
      '--seed',
      '1',
      '--json',
    ];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: folder.path });
    return JSON.parse(stdout).entries[0];
  } finally {
    folder.remove();
  }
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('from a first visit to a better bot in Python, offline, and its mark in a league', async ({
    page,
    context,
    ownServer,
  }) => {
    const server = await ownServer();
    const [asked, loaded] = [[], []];
    context.on('request', (request) => asked.push(request.url()));
    page.on('response', (response) => loaded.push(response.text().catch(() => '')));
    await page.goto(server.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect((await Promise.all(loaded)).join()).not.toMatch(/cm-editor|bot-frame/);
    page.removeAllListeners('response');

    await link(page, 'Write a bot').click();
    await page.getByLabel('Rules').selectOption('quick');
    await expect(editor(page)).toContainText('def fire(board):');
    await expect(page.getByLabel('Rules')).toHaveValue('quick');
    expect(asked.filter((url) => /pyodide|python_stdlib/.test(url))).toEqual([]);
    await run(page);
    await expect(page.locator('.workshop-figures')).toContainText('random fire');
    await expectAccessible(page, { dark: true });

    await link(page, 'Example: It left a wounded ship.').click();
    await expect(page.locator('textarea.bot-output')).toHaveValue(/^[A-G]\d \[[A-G]\d/);
    await link(page, 'Back to the code').click();

    await server.close();
    const pausing = 'def fire(board):\n  if board.shots:\n    return bord\n  time.sleep(4)';
    await write(page, `${pausing}\n  return "B2"\nimport time`);
    await page.reload();
    await run(page);
    await expect(fault(page)).toContainText(/Error in line 3.*return bord.*has no value yet/);
    await expect(fault(page).getByRole('button', { name: /^B2.*(miss|hit)/ })).toBeVisible();
    await expect(page.locator('.faulty-line')).toContainText('return bord');

    // With no chance in the bot or in its fleets, the two intervals cannot part by bad luck.
    await page.evaluate(() => {
      crypto.getRandomValues = (bytes) => bytes;
    });
    await write(page, HUNTER.python.replace('random.choice', 'min'));
    await run(page);
    const { low, high } = await shownScore(page);
    expect(high).toBeLessThan(32);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      link(page, 'Download').click(),
    ]);
    const { shotsInterval, markFaults } = await leagueEntryFor(download);
    expect(markFaults).toEqual([]);
    expect(Math.max(low, shotsInterval[0])).toBeLessThan(Math.min(high, shotsInterval[1]));

    await run(page, button(page, 'Challenge this opponent'));
    await expect(page.getByText('You have climbed this rung!')).toBeVisible();
    await expect(page.getByText('Opponent: finishing ships.')).toBeVisible();

    await page.getByRole('radio', { name: 'Kayles' }).click();
    await expect(editor(page)).toContainText('def knock(row):');
    await write(page, readFileSync('examples/bot.py', 'utf8'));
    await run(page);
    await expect(page.locator('.workshop-figures')).toContainText('random play');
    await expect(fault(page)).toHaveCount(0);
    await write(page, 'def knock(row):\n  return int(input("Which pin?"))');
    await run(page);
    await expect(fault(page)).toContainText(/Error in line 2.*waits for someone to type/);
    await write(page, 'def knock(row):\n  return bytearray(600 * 2**20)');
    await run(page);
    await expect(fault(page)).toContainText(/Error in line 2.*too much memory/);
  });
});

test('work outlasts another tab, a file and a restored version; a pupil plays their bot', async ({
  page,
  context,
}) => {
  await page.goto('/workshop?preset=kayles&rules={"pins":2}');
  await page.getByRole('radio', { name: 'JavaScript' }).check();
  await write(page, '// the first tab');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(editor(other)).toHaveText('// the first tab');
  await write(other, '// the second tab');
  await expect(page.getByText('changed in another tab')).toBeVisible();
  await expect(editor(page)).toHaveText('// the second tab');
  await other.close();

  const source =
    'function knock(row) {\r\n  console.log("größe", row);\r\n  return row.moves.at(-1);\r\n}';
  const open = (name, buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
  await open('bot.docx', Buffer.from(source));
  await expect(page.getByRole('alert')).toContainText('Choose a Python or JavaScript file');
  await open('bot.js.txt', Buffer.from(`\ufeff${source}`, 'utf16le'));
  await expect(editor(page)).toContainText('größe');

  // Whoever starts, the bot takes the last pin.
  await link(page, 'Play against your bot').click();
  const printed = page.getByLabel('What the bot printed');
  await expect(async () => {
    if (await printed.isVisible()) return;
    await page.getByRole('button', { name: /^Pin 0/ }).click({ timeout: 1000 });
    await page.getByRole('button', { name: /^Knock/ }).click({ timeout: 1000 });
  }).toPass();
  await expect(printed).toHaveValue(/^größe [x!]!$/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your bot wins');
  await link(page, 'Back to the code').click();

  await button(page, 'Versions').click();
  await page.getByRole('dialog').getByLabel('Version', { exact: true }).selectOption({ index: 1 });
  await button(page, 'Use this version').click();
  await expect(editor(page)).toHaveText('// the first tab');
});
