import { expect, test } from 'vitest';
import { speakInTest } from '../../../test/support/language.ts';
import { fire, judge, newMatch, place, playAll } from '../../../test/support/local-play.ts';
import { RegattaError } from '../../client/connection.ts';
import { cellNamed, columnOf, rowOf } from '../../games/battleship/cell.ts';
import { tellFailure } from './tell-failure.ts';

speakInTest();

const open = newMatch('classic', {
  rows: 3,
  columns: 4,
  fleet: [{ size: 2 }, { name: 'Ark', size: 1 }],
});
const placed = playAll(open, place('A1-B1 D3'), place('A1-B1 D3'));
const asPair = (name) => `(${columnOf(cellNamed(name)) + 1}, ${3 - rowOf(cellNamed(name))})`;
const GENERAL = 'That could not be done. Reload the page and try again.';

test.each([
  [judge(placed, 0, { fire: ' ' }), 'Give a cell: a letter and a number, from A1 to D3.'],
  [
    judge(placed, 0, fire('Б2')),
    '“Б2” is not a cell of this board. Give a Latin letter and a number, from A1 to D3.',
  ],
  [judge(placed, 0, fire('A1'), { revision: 0 }), 'The game has moved on: look again.'],
  [judge(open, 0, place('A1')), 'The fleet must have 2 ships, not 1.'],
  [judge(open, 0, place('A1-B1 B1')), 'Two ships overlap: Ark at B1, and 2-ship at A1–B1.'],
])('a refusal is worded without its own sentence %#', ({ code, values }, words) => {
  expect(tellFailure({ code, values })).toBe(words);
});

test('cells go by the reader’s names', () => {
  const again = judge(playAll(placed, fire('C3'), fire('C3')), 0, fire('C3'));
  expect(tellFailure(again, asPair)).toBe('(3, 1) was already shot. Choose another cell.');
  expect(tellFailure(judge(placed, 0, fire('Z9')), asPair)).toContain('from (1, 1) to (4, 3).');
});

test.each([
  [new TypeError('Failed to fetch'), 'cannot be reached'],
  [new DOMException('Too slow', 'TimeoutError'), 'cannot be reached'],
  [new RegattaError({ status: 502, code: 'unexpected-answer' }), 'cannot be reached'],
  [new RegattaError({ status: 503, code: 'unexpected-answer' }), 'is busy'],
  [new RegattaError({ status: 500, code: 'of-a-later-server' }), 'went wrong on the server'],
  [new RegattaError({ status: 409, code: 'of-a-later-server', detail: 'No.' }), GENERAL],
  [{ ok: false, code: 'constructor' }, GENERAL],
  [{ code: 'wrong-token', values: { cause: 'of-a-later-server' } }, GENERAL],
  [{ code: 'name-taken' }, GENERAL],
])('a failure that is no known refusal %#', (failure, words) => {
  expect(tellFailure(failure)).toContain(words);
});
