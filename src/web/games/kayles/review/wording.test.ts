import { expect, test } from 'vitest';
import { judgePlay, tellWinningMoves } from './wording.ts';

// One letter a move, in turn: k kept a win, t threw it away, and l had lost already.
test.each([
  ['k', 'A never let a winning position slip.', 'B made no move.'],
  ['klk', 'A never let a winning position slip.', 'B never had a winning move.'],
  [
    'ttk',
    'A let the win slip once, but got it back.',
    'B threw the win away at move 2, by knocking down pin 1.',
  ],
])('the Kayles game %s is told for each seat', (letters, ...told) => {
  const moves = [...letters].map((letter, index) => ({
    ply: index + 1,
    seat: index % 2,
    knock: [index],
    before: { winning: letter !== 'l' },
    threwWin: letter === 't',
  }));
  const review = { moves, decisive: moves.findLast(({ threwWin }) => threwWin) };
  expect([judgePlay(review, 0, 'A'), judgePlay(review, 1, 'B')]).toEqual(told);
});

test('a long list of winning moves is cut short', () => {
  expect(tellWinningMoves({ moves: [[0], [1, 2], [3], [4], [5]] })).toBe(
    'To win, knock down pin 0, pins 1 and 2, pin 3 or 2 other marked moves.',
  );
});
