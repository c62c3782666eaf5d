import { expect, test } from 'vitest';
import { speakInTest } from '../../../../../test/support/language.ts';
import { judgePlay, tellTurningPoint, tellWinningMoves } from './wording.ts';

speakInTest();

const named = (name) => ({ who: 'other', name });

/** One letter a move, in turn: k kept a win, t threw it away, and l had lost already. */
function reviewOf(letters) {
  const moves = [...letters].map((letter, index) => ({
    ply: index + 1,
    seat: index % 2,
    knock: [index],
    before: { winning: letter !== 'l' },
    threwWin: letter === 't',
  }));
  return { moves, decisive: moves.findLast(({ threwWin }) => threwWin) };
}

test.each([
  ['k', 'A never let a winning position slip.', 'B made no move.'],
  ['klk', 'A never let a winning position slip.', 'B never had a winning move.'],
  [
    'ttk',
    'A let the win slip once, but got it back.',
    'B threw the win away at move 2, by knocking down pin 1.',
  ],
])('the Kayles game %s is told for each seat', (letters, ...told) => {
  const [review, ending] = [reviewOf(letters), { winner: 0 }];
  expect([
    judgePlay(review, ending, 0, named('A')),
    judgePlay(review, ending, 1, named('B')),
  ]).toEqual(told);
});

test.each([
  ['kl', { winner: 1, reason: 'resigned' }, 'stood to win, but resigned.'],
  ['k', { winner: 1, reason: 'resigned', fault: 'exited' }, 'stood to win, but lost by a fault.'],
  ['t', { winner: 0, reason: 'timeout' }, 'stood to win, but ran out of time.'],
])('whoever gives up a winning position is told so: %s', (letters, ending, words) => {
  expect(judgePlay(reviewOf(letters), ending, 1 - ending.winner, named('X'))).toBe(`X ${words}`);
  expect(tellTurningPoint(reviewOf(letters), ending)).toBe('A winning position was given up');
});

test('a long list of winning moves is cut short, and every number in it is a pin', () => {
  expect(tellWinningMoves({ moves: [[0], [1, 2], [3], [4], [5]] })).toBe(
    'To win, knock down pin 0, pins 1 and 2, or pin 3. Every winning move is marked.',
  );
});
