import { expect, test } from 'vitest';
import { sized } from '../../../test/support/sized.ts';
import { analyseRow, nimValue, Position } from './theory.ts';

const rowOfRuns = (runs) => runs.map((pins) => '!'.repeat(pins)).join('x');

function* positionsOf(pins, longest = pins) {
  if (pins === 0) yield [];
  for (let run = Math.min(pins, longest); run > 0; run--) {
    for (const rest of positionsOf(pins - run, run)) yield [run, ...rest];
  }
}

/** Tries every move, and knows no theory. */
function exhaustiveSearch(lastPin) {
  const known = new Map([['', lastPin === 'loses']]);
  return function moverWins(unsorted) {
    const runs = unsorted.filter(Boolean).sort((a, b) => b - a);
    const key = runs.join();
    if (known.has(key)) return known.get(key);
    const wins = runs.some((run, at) =>
      [run - 1, run - 2].some((rest) => {
        for (let left = 0; left <= rest / 2; left++) {
          if (!moverWins(runs.toSpliced(at, 1, left, rest - left))) return true;
        }
        return false;
      }),
    );
    known.set(key, wins);
    return wins;
  };
}

test.each(['wins', 'loses'])(
  'agrees with search on every short row when the last %s',
  (lastPin) => {
    const moverWins = exhaustiveSearch(lastPin);
    const wrong = [];
    for (let pins = 0; pins <= sized(26, 35); pins++) {
      for (const runs of positionsOf(pins)) {
        if (new Position(rowOfRuns(runs), lastPin).moverWins !== moverWins(runs)) wrong.push(runs);
      }
    }
    expect(wrong).toEqual([]);
  },
);

test('nim-values follow their definition up to the longest row', () => {
  expect(Array.from({ length: 13 }, (_, pins) => nimValue(pins)).join(' ')).toBe(
    '0 1 2 3 1 4 3 2 1 4 2 6 4',
  );
  for (let pins = 1; pins <= 1000; pins++) {
    const reached = new Set();
    for (const rest of [pins - 1, pins - 2]) {
      for (let left = 0; left <= rest; left++) reached.add(nimValue(left) ^ nimValue(rest - left));
    }
    expect([...Array(16).keys()].find((value) => !reached.has(value))).toBe(nimValue(pins));
  }
});

test('lists every winning move', () => {
  expect(analyseRow('!x!!!!!!!!!!!', 'wins')).toEqual({ winning: true, moves: [[5], [9]] });
  expect(analyseRow('!!x!!', 'wins')).toEqual({ winning: false, moves: [] });
  expect(analyseRow('!!!', 'loses').moves.map(String)).toEqual(['0,1', '1,2']);
});

test('knows the unbroken rows that the starter loses in misère play', () => {
  const rows = Array.from({ length: 30 }, (_, index) => index + 1);
  const lost = rows.filter((pins) => !analyseRow('!'.repeat(pins), 'loses').winning);
  expect(lost).toEqual([1, 4, 9, 12, 20]);
});
