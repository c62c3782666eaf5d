import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFile } from '../support/command.ts';
import { failedIn, idsFailedIn, judged } from './judging.ts';

const PYTHON = readFileSync(new URL('solutions/battleship.py', import.meta.url), 'utf8');
const JAVASCRIPT = `class Battleship {
  constructor(ships) {
    this.live = ships.map(([[r, c], [s, d]]) =>
      new Set(Array.from({ length: s - r + d - c + 1 }, (_, n) => String(r === s ? [r, c + n] : [r + n, c]))));
  }
  fire(cell) {
    const ship = this.live.find((decks) => decks.delete(String(cell)));
    return ship ? (ship.size ? 'Hit!' : 'Sunk!') : 'Miss!';
  }
}
`;

/** The first file is the target. */
function checked(files, options = {}) {
  const folder = scratchFile('work');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return judged('battleship-class', join(folder, Object.keys(files)[0]), options);
}

const statusesOf = ({ checks }) => [...new Set(checks.map(({ status }) => status))];

test("Regatta's own class passes strictly", async () => {
  const source = `export { Battleship } from '${pathToFileURL('dist/index.js')}';`;
  expect(statusesOf(await checked({ 'own.mjs': source }, { strict: true }))).toEqual(['passed']);
});

test.each([
  ['one file', { 'main.py': `print("Hello")\n${PYTHON}\nif __name__ == "__main__":\n    input()` }],
  [
    'a package',
    { 'app/main.py': 'from app.a import *', 'app/a.py': 'from b import *', 'app/b.py': PYTHON },
  ],
  ['relative imports', { 'app/main.py': 'from .field import Battleship', 'app/field.py': PYTHON }],
])('a right Python class passes strictly: %s', async (_, files) => {
  expect(statusesOf(await checked(files, { strict: true }))).toEqual(['passed']);
});

test.each([
  ['a.cjs', `${JAVASCRIPT}module.exports = Battleship;`],
  ['b.js', `${JAVASCRIPT}module.exports = { Battleship }; console.log('{"raised":1}');`],
  ['c.js', `export default ${JAVASCRIPT}`],
  ['d.mjs', `export ${JAVASCRIPT}process.stdin.resume(); setInterval(() => {}, 1000);`],
])('a right JavaScript class passes, with notes for the extra tasks: %s', async (name, source) => {
  const { status, checks } = await checked({ [name]: source });
  expect(status).toBe('passed');
  expect(checks.filter((check) => check.status !== 'passed')).toMatchObject(
    ['print-field', 'ship-counts', 'no-touching'].map((id) => ({ id, status: 'note' })),
  );
});

test.each([
  ['shares shots', 'instances'],
  ['swaps the axes', 'hit'],
  ['ships too short', 'hit'],
  ['a miss is None', 'miss'],
  ['one deck is only hit', 'one-deck'],
  ['sinks at the stern', 'any-order'],
  ['counts repeats', 'repeat'],
  ['wraps around', 'edges'],
  ['prints no wrecks', 'print-field'],
  ['counts only ships', 'ship-counts'],
  ['corners may touch', 'no-touching'],
])('one that %s fails %s', async (flaw, id) => {
  const source = PYTHON.replace('FLAW = ""', `FLAW = "${flaw}"`);
  const judgement = await checked({ 'main.py': source }, { strict: true });
  expect(idsFailedIn(judgement), JSON.stringify(failedIn(judgement), null, 1)).toEqual([id]);
});

test.each([
  ['main.py', 'name = input()', 'it reads input (line 1)'],
  ['main.py', 'import sys\nsys.exit(0)', 'it exits (line 2)'],
  ['main.py', 'class Battleship(:', 'SyntaxError'],
  ['main.py', 'class Ship: pass', 'no class named Battleship'],
  ['main.py', 'while True: print("again")', 'no answer in 0.5 s', { secondsToStart: 0.5 }],
  ['main.js', 'for (;;) console.log("again");', 'no answer in 0.5 s', { secondsToStart: 0.5 }],
  ['main.js', 'process.exit(4)', 'it ended with status 4'],
  ['main.js', 'class Battleship {}', 'exports no class'],
  ['main.rb', '', '.py, .js'],
])('a file that cannot be loaded says why: %s, %s', async (name, source, cause, options = {}) => {
  expect(await checked({ [name]: source }, options)).toMatchObject({
    status: 'unreachable',
    problem: expect.stringContaining(cause),
  });
});

test('a class that ends its process fails that check, and is started again', async () => {
  const source = `export ${JAVASCRIPT.replace('return ship', 'if (cell[0] === 9) process.exit(7); $&')}`;
  const judgement = await checked({ 'main.mjs': source });
  expect(failedIn(judgement)).toMatchObject([
    { id: 'edges', failure: { got: 'no answer: it ended with status 7' } },
  ]);
  expect(judgement.checks.at(-1).failure.expected).toBe('an error');
});
