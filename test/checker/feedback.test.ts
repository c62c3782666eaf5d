import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXERCISES } from '../../src/checker/catalog.ts';
import { Feedback, fileNames } from '../../src/checker/feedback/feedback.ts';
import { reproduction } from '../../src/checker/feedback/reproduction.ts';
import { rowOf } from '../../src/checker/report/report.ts';
import { requirementsOf } from '../../src/checker/verdict.ts';
import { folderOf } from '../submissions/folders.ts';
import { called, failedIn } from './judging.ts';
import { oneEndpoint } from './solutions/battleships.mjs';

test("a page draws its student's failure, keeps their text as text, and names nobody else", async () => {
  const flawed = await called('one-endpoint', oneEndpoint('sinks twice'));
  failedIn(flawed)[0].failure.output = '</pre><script>alert(1)</script>';
  const solutions = [
    rowOf({ target: '<img src=x>' }, flawed),
    rowOf({ target: 'Grace' }, await called('one-endpoint', oneEndpoint())),
  ];
  const folder = folderOf({});
  const requirements = requirementsOf(EXERCISES['one-endpoint'], {});
  const report = { exercise: 'one-endpoint', seed: '1', requirements, solutions, unchecked: [] };
  new Feedback(folder, solutions).write(report);
  const [page, index] = ['img-src-x', 'index'].map((name) =>
    readFileSync(join(folder, `${name}.html`), 'utf8'),
  );
  expect(page).toMatch(/<b>93<\/b>.*already sunk.*class="aim".*alert\(1\).*curl -i/s);
  expect(page).not.toMatch(/Grace|index\.html/);
  expect(page + index).not.toMatch(/<script|<img|<link/);
  expect(index).toMatch(/already sunk.*href="img-src-x.html#sunk-ship".*1 of 2/s);
  expect(() => new Feedback(folder, solutions)).not.toThrow();
});

test("a page never replaces a teacher's file", () => {
  expect(() => new Feedback(folderOf({ 'index.html': 'Mine' }), [])).toThrow(
    'would replace index.html',
  );
});

test('file names are safe, and unique on any file system', () => {
  const names = [
    'Ada',
    'ada',
    '../ada',
    'index',
    'CON',
    '???',
    '李'.repeat(85),
    `${'李'.repeat(84)}x`,
    'Zoé',
  ];
  const files = [...fileNames(names.map((name) => ({ target: name, name, id: null }))).values()];
  expect(new Set([...files, 'index.html', 'con.html'].map((file) => file.toLowerCase())).size).toBe(
    11,
  );
  for (const file of files) expect(file).toMatch(/^[\p{L}\d_-]{1,60}\.html$/u);
  expect(files).toContain('Zoé.html');
});

test.each([
  [
    'python3',
    'reproduce.py',
    'app/main.py',
    'class Battleship:\n def fire(self, cell): return cell[0]',
    ['a = Battleship()', 'a.fire((7, 0))'],
  ],
  [
    'node',
    'reproduce.mjs',
    'my bot.cjs',
    'module.exports = class { fire(cell) { return cell[0]; } }',
    ['a = new Battleship();', 'a.fire([7,0]);'],
  ],
])(
  'the lines that reproduce a failure of a class run under %s',
  (program, script, runs, code, reproduce) => {
    const cwd = folderOf({ [runs]: code });
    const [, lines] = /<pre><code>(.*)<\/code>/s.exec(reproduction({ reproduce }, { runs }).markup);
    writeFileSync(join(cwd, script), lines.replaceAll('&#34;', '"'));
    expect(spawnSync(program, [script], { cwd, encoding: 'utf8' }).stdout).toMatch(/7/);
  },
);
