import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readNamedFile } from '../../src/submissions/submission.ts';
import { scratchFile } from '../support/command.ts';
import { calledClass, failedIn, idsFailedIn, idsLostIn, sampled } from './judging.ts';
import { battleshipClass } from './solutions/battleship-class.mjs';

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
async function checked(files, options = {}) {
  const folder = scratchFile('work');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const work = await readNamedFile(join(folder, Object.keys(files)[0]), []);
  return sampled('battleship-class', work, options);
}

const EXTRAS = ['print-field', 'ship-counts', 'no-touching'];
const statusesOf = ({ checks }) => [...new Set(checks.map(({ status }) => status))];

test.each([
  ['one file', { 'main.py': `print("Hello")\n${PYTHON}\nif __name__ == "__main__":\n    input()` }],
  [
    'a package',
    { 'app/main.py': 'from app.a import *', 'app/a.py': 'from b import *', 'app/b.py': PYTHON },
  ],
  [
    'relative imports, `app` under another name, and annotations of a newer Python',
    {
      'ana/main.py': 'from .a import Battleship\ndef later(ship: Later) -> Newer[int]: pass',
      'ana/a.py': 'from app.field import *',
      'ana/field.py': PYTHON,
    },
  ],
  [
    'a random.py that is only lying there',
    { 'main.py': `from random import choice\n${PYTHON}`, 'random.py': 'print(4)' },
  ],
  [
    'a random.py that it needs',
    { 'app/main.py': 'from random import Battleship', 'app/random.py': PYTHON },
  ],
])('a right Python class is loaded: %s', async (_, files) => {
  expect(statusesOf(await checked(files, { only: ['fleet'] }))).toEqual(['passed']);
});

test.each([
  ['a.cjs', `${JAVASCRIPT}module.exports = Battleship;`],
  ['b.js', `${JAVASCRIPT}module.exports = { Battleship }; console.log('{"raised":1}');`],
  ['c.js', `export default ${JAVASCRIPT}`],
  ['d.mjs', `export ${JAVASCRIPT}process.stdin.resume(); setInterval(() => {}, 1000);`],
])('a right JavaScript class passes, with notes for the extra tasks: %s', async (name, source) => {
  const { status, checks } = await checked({ [name]: source }, { only: EXTRAS });
  expect(status).toBe('passed');
  expect(checks.filter((check) => check.status !== 'passed')).toMatchObject(
    EXTRAS.map((id) => ({ id, status: 'note' })),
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
  ['revives a deck', 'repeat'],
  ['raises on a repeat', 'repeat'],
  ['wraps around', 'edges'],
  ['prints no wrecks', 'print-field'],
  ['counts only ships', 'ship-counts'],
  ['corners may touch', 'no-touching'],
])('one that %s fails %s', async (flaw, id) => {
  const judgement = await calledClass(() => battleshipClass(flaw), { strict: true });
  expect(idsFailedIn(judgement), JSON.stringify(failedIn(judgement), null, 1)).toEqual([id]);
});

test('one that compares whole tuples fails miss, with one shot to show it', async () => {
  expect(failedIn(await calledClass(() => battleshipClass('compares whole tuples')))).toMatchObject(
    [
      {
        id: 'miss',
        failure: { reproduce: { length: 2 }, scene: { ships: { length: 10 }, shots: [] } },
      },
    ],
  );
});

test.each([
  ['fleet', 'Name the parameter ships', PYTHON.replace(/(?<!\.)\bships\b(?![ "])/g, 'fleet')],
  ['fleet', 'named BattleShip', PYTHON.replace('class Battleship', 'class BattleShip')],
  ['fleet', 'it reads input', `${PYTHON}\nwhile True:\n    input()`],
  ['hit', "'hit'", PYTHON.replace(/"(Miss|Hit|Sunk)!"/g, '"$1".lower()')],
])('a slip costs only %s: %s', async (id, got, source) => {
  const judgement = await checked({ 'main.py': source }, { only: ['fleet', 'hit', 'miss'] });
  expect(idsLostIn(judgement)).toEqual([id]);
  expect(failedIn(judgement)[0].failure.got).toContain(got);
  expect(judgement.mark).toBe(90);
});

test.each([
  ['a.js', JAVASCRIPT],
  ['b.mjs', `export ${JAVASCRIPT.replace('Battleship', 'BattleShip')}`],
])('a class that %s does not export as Battleship costs only fleet', async (name, source) => {
  const judgement = await checked({ [name]: source }, { only: ['fleet', 'hit', 'miss'] });
  expect(idsLostIn(judgement)).toEqual(['fleet']);
  expect(failedIn(judgement)[0].failure.got).toContain('module.exports = Battleship');
});

test.each([
  ['raises on every fleet', 0],
  ['always misses', 25],
  ['counts only ships', 92],
])('with the extra tasks counted, one that %s gets %i', async (flaw, mark) => {
  const judgement = await calledClass(() => battleshipClass(flaw), { extras: true });
  expect(judgement).toMatchObject({ status: 'failed', mark });
});

test('what Python instances share is named, and cleared by loading the file again', async () => {
  const source = PYTHON.replace('        self.shots = []\n', '');
  const judgement = await checked({ 'main.py': source }, { only: ['fleet', 'hit', 'miss'] });
  expect(idsLostIn(judgement)).toEqual(['instances', 'random']);
  expect(failedIn(judgement)[0].failure.cause).toBe('leftover state');
});

test.each([
  ['main.py', 'import no_such_library', 'pip install no_such_library'],
  ['main.py', 'name = input()', 'it reads input (line 1). Put a program of your own under'],
  ['main.py', 'import sys\nsys.exit(0)', 'it exits (line 2)'],
  ['main.py', 'class Battleship(:', 'written for a newer Python'],
  ['main.py', 'class Ship: pass', 'no class named Battleship'],
  ['main.py', 'while True: print("again")', 'no answer in 0.2 s', { secondsToStart: 0.2 }],
  ['main.js', 'for (;;) console.log("again");', 'no answer in 0.2 s', { secondsToStart: 0.2 }],
  ['main.js', 'process.exit(4)', 'it ended with status 4'],
  ['main.js', 'class Ship {}', 'exports no class named Battleship. End it with'],
  ['main.js', 'require("no-such-library")', 'Run `npm install`'],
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
