import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { sized } from '../../test/support/sized.ts';
import { pick, seeded } from '../core/random.ts';
import { LocalMatch } from '../match/local-match.ts';
import { pack } from './puzzler.ts';
import {
  DIFFICULTIES,
  dailyPuzzle,
  isAnswer,
  makePuzzle,
  PUZZLE_KINDS,
  puzzleFromMistake,
  puzzlesFromMistakes,
  readPuzzle,
} from './puzzles.ts';

// The brute force below uses nothing from the solver, nor from the engine.
const nameOf = (row, column) => `${'ABCDEFGHIJKL'[column]}${row + 1}`;
const placeOf = (name) => [name.slice(1) - 1, name.charCodeAt(0) - 65];

function tooNear(ship, other, touching) {
  return ship.some((cell) =>
    other.some((part) => {
      const [down, across] = [0, 1].map((at) => Math.abs(placeOf(cell)[at] - placeOf(part)[at]));
      if (touching === 'never') return Math.max(down, across) <= 1;
      return down + across <= (touching === 'corners' ? 1 : 0);
    }),
  );
}

function bruteLayouts({ rules: { rows, columns, fleet, touching }, shots }) {
  const wrecks = shots.flatMap(({ cells }) => (cells ? [cells] : []));
  const marked = (wanted) =>
    shots.filter(({ result }) => result === wanted).map(({ cell }) => cell);
  const misses = marked('miss');
  const hits = marked('hit').filter((cell) => !wrecks.flat().includes(cell));
  const sizes = fleet.map(({ size }) => size);
  for (const { length } of wrecks) sizes.splice(sizes.indexOf(length), 1);
  let layouts = [[]];
  for (const length of sizes) {
    const ships = [];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const line = (down) =>
          Array.from({ length }, (_, at) => nameOf(row + down * at, column + (1 - down) * at));
        if (column + length <= columns) ships.push(line(0));
        if (row + length <= rows) ships.push(line(1));
      }
    }
    const afloat = ships
      .filter((ship) => !ship.some((cell) => misses.includes(cell)))
      .filter((ship) => !ship.every((cell) => hits.includes(cell)));
    layouts = layouts.flatMap((laid) =>
      afloat
        .filter((ship) => ![...wrecks, ...laid].some((other) => tooNear(ship, other, touching)))
        .map((ship) => [...laid, ship]),
    );
  }
  const distinct = new Map(
    layouts.map((ships) => [ships.map(String).sort().join(' '), ships.flat()]),
  );
  return [...distinct.values()]
    .filter((cells) => hits.every((hit) => cells.includes(hit)))
    .map((cells) => cells.filter((cell) => !hits.includes(cell)));
}

const fewestKnown = new Map();

/** The shots that are sure to sink a ship, which has the cells of one of these places left. */
function fewestShots(places) {
  if (places.length <= 1) return places[0]?.length ?? 0;
  const key = places.join(' ');
  if (!fewestKnown.has(key)) {
    const cells = [...new Set(places.flat())];
    fewestKnown.set(key, Math.min(...cells.map((cell) => fewestFrom(places, cell))));
  }
  return fewestKnown.get(key);
}

function fewestFrom(places, first) {
  const struck = places.filter((cells) => cells.includes(first));
  const afterHit = struck.map((cells) => cells.filter((cell) => cell !== first));
  const afterMiss = places.filter((cells) => !struck.includes(cells));
  return 1 + Math.max(fewestShots(afterHit), fewestShots(afterMiss));
}

function checkOnBoard(puzzle) {
  const layouts = bruteLayouts(puzzle);
  const countOf = (cell) => layouts.filter((cells) => cells.includes(cell)).length;
  const { rows, columns } = puzzle.rules;
  const board = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => nameOf(row, column)),
  );
  expect(puzzle.total).toBe(layouts.length);
  expect(puzzle.counts).toEqual(board.map((line) => line.map(countOf)));
  if (puzzle.layouts) expect(puzzle.layouts).toHaveLength(layouts.length);
  if (puzzle.kind === 'last-ship') {
    expect(layouts).toHaveLength(1);
    expect(puzzle.answers[0]).toEqual(expect.arrayContaining(layouts[0]));
    expect(isAnswer(puzzle, puzzle.layouts[0][0].toReversed())).toBe(true);
    expect(isAnswer(puzzle, layouts[0].slice(1))).toBe(false);
    return;
  }
  const cells = board.flat();
  const most = puzzle.kind === 'sure-hit' ? layouts.length : Math.max(...cells.map(countOf));
  let best = cells.filter((cell) => countOf(cell) === most);
  if (puzzle.kind === 'fewest-shots') {
    const { shots, worstCase } = puzzle.plan;
    expect(shots).toBe(fewestShots(layouts));
    best = cells.filter((cell) => fewestFrom(layouts, cell) === shots);
    expect(worstCase).toHaveLength(shots);
    const agrees = (place) => worstCase.every(({ cell, hit }) => place.includes(cell) === hit);
    expect(layouts.filter(agrees)).toHaveLength(1);
  }
  expect(best).not.toEqual([]);
  expect(cells.filter((cell) => isAnswer(puzzle, [cell]))).toEqual(best);
}

const knocksOn = (row) =>
  [...row].flatMap((pin, at) =>
    pin !== '!' ? [] : row[at + 1] === '!' ? [[at], [at, at + 1]] : [[at]],
  );
const after = (row, pins) => [...row].map((pin, at) => (pins.includes(at) ? 'x' : pin)).join('');
const outcomes = new Map();

function moverWins(row, misere) {
  const runs = row.split('x').filter(Boolean).sort().join('x');
  const key = `${misere} ${runs}`;
  if (!outcomes.has(key)) {
    const wins = knocksOn(runs).some((pins) => !moverWins(after(runs, pins), misere));
    outcomes.set(key, runs === '' ? misere : wins);
  }
  return outcomes.get(key);
}

function checkOnRow(puzzle) {
  const knocks = knocksOn(puzzle.row);
  const winning = knocks.filter(
    (pins) => !moverWins(after(puzzle.row, pins), puzzle.kind === 'misere'),
  );
  expect(winning).not.toEqual([]);
  expect(knocks.filter((pins) => isAnswer(puzzle, pins.toReversed()))).toEqual(winning);
}

const check = (puzzle) => (puzzle.row ? checkOnRow : checkOnBoard)(puzzle);

test.each(PUZZLE_KINDS)(
  '%s agrees with brute force, and opens from its link',
  (kind) => {
    for (const difficulty of DIFFICULTIES) {
      for (let seed = 0; seed < sized(2, 34); seed++) {
        const puzzle = makePuzzle(kind, difficulty, seed);
        check(puzzle);
        expect(readPuzzle(puzzle.spelling)).toEqual(puzzle);
      }
    }
  },
  600_000,
);

describe('a link', () => {
  test.each([
    ['s-550-3-at8lv903', [['C4']]],
    ['l-660-3-19sv1zl4oe90-1213', [['D4'], ['D6']]],
    ['p-992-4-m0xf7ad3kx1o2fq7186yac3ms-0608-3848-5052', [['G5', 'G6', 'G7', 'G8']]],
    ['f-660-3-1kband0a9pcd-2122', [['D2'], ['E4']]],
    ['w-5-1r', [[2]]],
    ['m-2-7', [[0], [1]]],
  ])('that was once shared always opens: %s', (spelling, answers) => {
    const puzzle = readPuzzle(` ${spelling.toUpperCase()}\n`);
    check(puzzle);
    expect(puzzle.answers).toEqual(answers);
  });

  const board = (side, hits = []) =>
    pack(
      Array.from({ length: side * side }, (_, at) => (hits.includes(at) ? 2 : 0)),
      3,
    );

  test.each([
    ['', 'misspelt-puzzle'],
    ['<script>', 'misspelt-puzzle'],
    ['w-5-1', 'misspelt-puzzle'],
    ['w-6-1r', 'misspelt-puzzle'],
    ['s-550-3-at8lv90', 'misspelt-puzzle'],
    ['s-550-z-at8lv903', 'misspelt-puzzle'],
    [`l-550-3-${board(5)}-0011`, 'misspelt-puzzle'],
    [`l-550-3-${board(5)}-0002-0121`, 'misspelt-puzzle'],
    [`l-552-3-${board(5)}-0002-1012`, 'misspelt-puzzle'],
    ['w-'.repeat(1e6), 'puzzle-too-large'],
    [`l-qq0-3-${board(26)}`, 'puzzle-too-large'],
    [`l-cc2-4333222111-${board(12)}`, 'puzzle-too-large'],
    [`l-cc0-65432-${board(12, [26, 33, 65, 110, 117])}`, 'puzzle-too-large'],
    [`f-550-2-${board(5)}`, 'puzzle-too-large'],
    [`s-550-3-${board(5)}`, 'puzzle-without-answer'],
    [`l-550-3-${board(5, [0, 24])}`, 'puzzle-without-answer'],
    [`w-101-${pack(new Array(101).fill(1), 2)}`, 'puzzle-too-large'],
    ['m-1-3', 'puzzle-without-answer'],
  ])('is refused with its cause: %#', (spelling, cause) => {
    expect(readPuzzle(spelling)).toBe(cause);
  });

  test('that is damaged is refused, or is a sound puzzle', () => {
    const random = seeded('damage');
    for (let round = 0; round < sized(150, 1000); round++) {
      const letters = [...pick(['l-551-32-b89o5jxu', 'f-550-3-cjw14i7j-3343', 'm-9-rf'], random)];
      letters.splice(
        random.below(letters.length),
        random.below(2),
        pick([...'0234sp-', ''], random),
      );
      const puzzle = readPuzzle(letters.join(''));
      if (typeof puzzle !== 'string') check(puzzle);
    }
  });
});

test('the daily puzzle is the same in every release', () => {
  const days = Array.from({ length: 42 }, (_, day) => new Date(Date.UTC(2027, 0, 1 + day)));
  const daily = days.map((day) => dailyPuzzle(day.toISOString().slice(0, 10)));
  expect(new Set(daily.map(({ puzzle, difficulty }) => puzzle.kind + difficulty)).size).toBe(30);
  const spellings = daily.map(({ puzzle }) => puzzle.spelling).join();
  expect(createHash('sha256').update(spellings).digest('hex').slice(0, 16)).toBe(
    '1a6432d3e3d1fd54',
  );
  for (const date of ['2027-02-30', '2027-1-1', 'today']) expect(dailyPuzzle(date)).toBeUndefined();
});

describe('a puzzle from a mistake', () => {
  const at = (match, ply) => puzzleFromMistake(match.view(0), match.moves(0), ply);

  test('is the position before it, unless the shot was an answer', () => {
    const rules = { rows: 4, columns: 4, fleet: [{ size: 3 }, { size: 2 }] };
    const match = new LocalMatch({ preset: 'solo', rules, seed: 1 });
    match.play(1, {
      place: [
        ['A1', 'C1'],
        ['C4', 'D4'],
      ],
    });
    for (const cell of 'C4 D4 A1 A2 D2 B1 C1'.split(' ')) match.play(0, { fire: [cell] });
    expect(at(match, 2)).toMatchObject({ kind: 'likeliest', shots: [] });
    check(at(match, 2));
    expect(at(match, 6)).toMatchObject({ kind: 'last-ship', answers: [['A1', 'B1', 'C1']] });
    expect(readPuzzle(at(match, 6).spelling)).toEqual(at(match, 6));
    const priced = [5, 6, 7].map((ply) => ({ ply, mistake: true }));
    expect(puzzlesFromMistakes(match.view(0), match.moves(0), priced)).toEqual([at(match, 6)]);
    for (const ply of [0, 1, 7, 99]) expect(at(match, ply)).toBeUndefined();
  });

  test('keeps the rules of Kayles', () => {
    const rules = { pins: 3, lastPin: 'loses' };
    const match = new LocalMatch({ preset: 'kayles', rules, seed: 1, first: 0 });
    for (const [ply, knock] of [[0], [1], [2]].entries()) match.play(ply % 2, { knock });
    expect(at(match, 1)).toMatchObject({
      kind: 'misere',
      answers: [
        [0, 1],
        [1, 2],
      ],
    });
    for (const ply of [2, 3]) expect(at(match, ply)).toBeUndefined();
  });
});
