import { expect, test } from 'vitest';
import { fire, newMatch, place, playAll } from '../../test/support/local-play.ts';
import { english } from '../messages/english.ts';
import { viewMatch } from './view.ts';
import { tellEnding, tellOutcome } from './wording.ts';

const names = { player: (seat) => ['Ann', 'Bob'][seat] };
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
  expect(tellEnding(english, view, view.status, names)).toBe(deed + rest);
  expect(tellOutcome(english, view, view.status, names)).toBe(deed + result + rest);
});

test.each([
  [1, 'resigned', 'Ann resigned. Bob won.'],
  [0, 'timeout', 'Bob ran out of time. Ann won.'],
  [null, 'abandoned', 'The game was abandoned. Nobody won.'],
  [0, 'of-a-later-release', 'The game is over. Ann won.'],
])('won by %s as %s', (winner, reason, words) => {
  expect(tellOutcome(english, viewMatch(placed, 0), { winner, reason }, names)).toBe(words);
});

test('the reader is addressed as “you”, and a bot’s fault is named', () => {
  const told = (ending) => tellOutcome(english, viewMatch(placed, 0), ending, { ...names, you: 0 });
  expect(told({ winner: 1, reason: 'timeout' })).toBe('You ran out of time. Bob won.');
  expect(told({ winner: 0, reason: 'resigned', fault: 'exited' })).toBe(
    'Bob crashed (fault: exited). You won.',
  );
});

test.each([
  ['corrected', 1, 'The organiser corrected the result. Bob won the pairing.'],
  ['withdrawn', 1, 'Ann had to stop, withdrawn by the organiser. Bob won the pairing.'],
  ['called-off', null, 'A ruling called this game off, and it counts for nobody.'],
  ['bell', null, 'The bell stopped this game, and it counts for nobody.'],
])('a tournament’s ruling takes the place of the ending: %s', (kind, winner, sentence) => {
  const view = viewMatch(playAll(placed, fire('B2')), 0);
  const ruled = { ...view, tournament: { ruling: { kind, winner } } };
  expect(tellOutcome(english, ruled, view.status, names)).toBe(sentence);
});
