import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../support/process.ts';
import { scratchFolder } from '../support/scratch.ts';
import { test as base, expect, expectAccessible, PHONE } from './fixtures.ts';
import { button } from './steps.ts';

const test = base.extend({
  /** Runs a command that serves a page, and resolves to the address that it prints. */
  serving: async ({ browserName: _ }, use) => {
    let child = null;
    await use((...args) => {
      child = spawn(process.execPath, [CLI, ...args, '--port=0']);
      return new Promise((resolve, reject) => {
        child.stderr.on('data', (text) => reject(new Error(String(text))));
        child.stdout.on('data', (text) => resolve(/running at (\S+)/.exec(text)?.[1]));
      });
    });
    child.kill('SIGINT');
    expect((await once(child, 'exit'))[0]).toBe(0);
  },
  folder: async ({ browserName: _ }, use) => {
    const { path, remove } = scratchFolder();
    await use(path);
    remove();
  },
});

const scripted = (habit) =>
  readFileSync('test/support/scripted-bot.mjs', 'utf8').replace(
    'process.argv.slice(2)',
    `['${habit}']`,
  );

test('a league is shown as it plays, and leads from a habit or a fault to its game', async ({
  page,
  folder,
  serving,
}) => {
  const [name, long] = ['<i>Zoë & 李', 'W'.repeat(80)];
  writeFileSync(join(folder, `${name}.mjs`), scripted('think-aloud'));
  writeFileSync(join(folder, `${long}.mjs`), scripted('stubborn'));
  const options = [
    '--preset=quick',
    '--games=2',
    '--mark-games=2',
    '--jobs=1',
    '--seed=1',
    '--with=computer:medium',
  ];
  const url = await serving('league', folder, '--serve', ...options);
  await page.goto(url);
  const standings = page.getByRole('table', { name: 'Standings' });
  await expect(standings.getByRole('img', { name: /by version/ })).toHaveCount(3, {
    timeout: 90_000,
  });
  await expect(standings.getByRole('rowheader')).toHaveText(['computer:medium', name, long]);
  await expect(standings.getByRole('row').last()).toContainText('0random fire');
  await expectAccessible(page);

  await page.getByRole('link', { name: /^Fault/ }).click();
  await expect(page.getByRole('heading', { name: /made an illegal move/ })).toBeVisible();
  await expect(page.getByText(/illegal-move\)\. .* won\.$/)).toBeVisible();
  await expect(page.getByText('A1 was already shot')).toBeVisible();
  const input = await page.getByLabel('The line that it was to answer').inputValue();
  expect(JSON.parse(input)).toMatchObject({ status: { state: 'playing' } });

  await page.setViewportSize(PHONE.viewport);
  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('link', { name: `100% for ${name} against ${long}` }).click();
  await expect(page.getByRole('list', { name: 'Games' }).getByRole('link')).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Example: it searched without a chequerboard' }).click();
  await expect(page.locator('h1')).toContainText(name);
  const ply = new URL(page.url()).searchParams.get('move');
  await expect(page.getByLabel('What the bot printed', { exact: true })).toHaveValue(
    `<b>ply ${ply}</b>`,
  );
  await expect(page.getByRole('list', { name: 'Shots' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByLabel('Against')).toHaveValue(long);

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.getByRole('link', { name: 'Back' }).click();
  writeFileSync(join(folder, `${long}.mjs`), scripted('legal'));
  rmSync(join(folder, `${name}.mjs`));
  writeFileSync(join(folder, 'late.sh'), 'echo the cause >&2; exit 1');
  await expect(standings.getByRole('img', { name: /by version: 0, \d+$/ })).toBeVisible({
    timeout: 90_000,
  });
  await expect(standings.getByRole('rowheader')).toHaveText(['computer:medium', long, 'late']);
  await standings.getByRole('link', { name: 'late' }).click();
  await expect(page.getByText('the cause')).toBeVisible();
  await page.goto(`${url}/entry?name=late&lang=ru`);
  await expect(page.getByText(/не сделала ни одного хода\. .* с кодом 1,/)).toBeVisible();
  await expect(page.getByText('the cause')).toBeVisible();
});

test("the first release's saved games open, and play by themselves", async ({ page, serving }) => {
  const url = await serving('replay', 'test/fixtures/release-1.0.0-arena.jsonl');
  await page.goto(url);
  await page.getByRole('link', { name: /Game 2 .*fault: illegal-move/ }).click();
  await expect(page.getByRole('heading', { name: /^A made an illegal move/ })).toBeVisible();
  await expect(page.getByText(/^Its move .* was refused\./)).toHaveAttribute('lang', 'en');

  await page.goto(`${url}/games/1`);
  const shots = page.getByRole('list', { name: 'Shots' }).getByRole('button');
  await expect(shots.first()).toBeVisible();
  await expect(page.getByText('These rules fire several shots at once.')).toBeVisible();
  const slider = page.getByRole('slider', { name: 'Shot' }).last();
  await page.getByLabel('Speed').selectOption('8×');
  await button(page, 'Autoplay').click();
  await expect(slider).toHaveValue(String(await shots.count()));
  await expect(button(page, 'Autoplay')).toBeVisible();

  await page.goto(`${url}/games/3?move=2`);
  await expect(page.getByText(/^Move 2 of/)).toBeVisible();
  await page.goto(`${url}/games/4`);
  await expect(page.getByText('The server has nothing of that name.')).toBeVisible();
});
