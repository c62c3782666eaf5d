import { expect, test } from 'vitest';
import { fire, judge, newMatch, place, playAll } from '../../test/support/local-play.ts';
import { viewMatch } from './view.ts';
import { tellEnding, tellOutcome, tellRefusal } from './wording.ts';

const call = (seat) => ['Ann', 'Bob'][seat];
const tiny = newMatch('classic', { rows: 3, columns: 3, fleet: [{ size: 1 }] });
const placed = playAll(tiny, place('A1'), place('B2'));

test.each([
  [playAll(placed, fire('B2')), 'Ann sank the whole fleet', ' and won', '. It took 1 shot.'],
  [
    playAll(newMatch('kayles', { pins: 1 }), { knock: [0] }),
    'Ann took the last pin',
    ' and won',
    '.',
  ],
  [
    playAll(newMatch('misere', { pins: 1 }), { knock: [0] }),
    'Ann took the last pin',
    ' and lost',
    '.',
  ],
])('a game’s own ending %#', (match, deed, result, rest) => {
  const view = viewMatch(match, 0);
  expect(tellEnding(view, view.status, call)).toBe(deed + rest);
  expect(tellOutcome(view, view.status, call)).toBe(deed + result + rest);
});

test.each([
  [1, 'resigned', 'Ann resigned. Bob won.'],
  [0, 'timeout', 'Bob ran out of time. Ann won.'],
  [null, 'abandoned', 'The game was abandoned. Nobody won.'],
  [0, 'of-a-later-release', 'The game is over. Ann won.'],
])('won by %s as %s', (winner, reason, words) => {
  expect(tellOutcome(viewMatch(placed, 0), { winner, reason }, call)).toBe(words);
});

test('a refusal is worded for a player from its code and values', () => {
  const told = (...asked) => tellRefusal('battleship', judge(...asked));
  expect(told(placed, 0, { fire: ' ' })).toBe('Give a cell: a letter and a number, from A1 to C3.');
  expect(told(placed, 0, fire('A1'), { revision: 0 })).toBe('The game has moved on: look again.');
  expect(told(tiny, 0, place('A1 C3'))).toBe('The fleet must have 1 ship, not 2.');
  expect(told(placed, 1, fire('A1'))).toBe('It is not your turn.');
});

test.each([
  ['corrected', 1, 'The organiser corrected the result. Bob won the pairing.'],
  ['withdrawn', 1, 'Ann had to stop, withdrawn by the organiser. Bob won the pairing.'],
  ['called-off', null, 'A ruling called this game off, and it counts for nobody.'],
  ['bell', null, 'The bell stopped this game, and it counts for nobody.'],
])('a tournament’s ruling takes the place of the ending: %s', (kind, winner, sentence) => {
  const view = viewMatch(playAll(placed, fire('B2')), 0);
  const ruled = { ...view, tournament: { ruling: { kind, winner } } };
  expect(tellOutcome(ruled, view.status, call)).toBe(sentence);
});
