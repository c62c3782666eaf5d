import { expect, test } from 'vitest';
import { judge, newMatch, playAll, refusal, rulesOf } from '../../../test/support/local-play.ts';
import { statusOf } from '../../match/match.ts';
import { viewMatch } from '../../match/view.ts';
import { chooseVariant } from '../catalog.ts';
import { kayles } from './game.ts';

const rowAfter = (rules, ...knocks) =>
  viewMatch(playAll(newMatch('kayles', rules), ...knocks.map((knock) => ({ knock }))), 0).view.row;

test('the presets have ten pins', () => {
  expect(rulesOf('kayles')).toEqual({ pins: 10, down: [], lastPin: 'wins' });
  expect(rulesOf('misere')).toEqual({ pins: 10, down: [], lastPin: 'loses' });
});

test('pins count from 0, fall in either order and keep their places', () => {
  expect(rowAfter({ pins: 6, down: [5, 5] })).toBe('!!!!!x');
  expect(rowAfter({ pins: 6 }, [0], [3, 2])).toBe('x!xx!!');
});

test.each([
  [[], 'wrong-pin-count', 'not 0'],
  [[0, 1, 2], 'wrong-pin-count', 'not 3'],
  [[-1], 'invalid-pin', 'Pins are 0 to 9'],
  [[9, 10], 'invalid-pin', 'no pin 10'],
  [[3, 4], 'pin-down', 'Pin 4'],
  [[3, 5], 'pins-apart', '3 and 5'],
  [[3, 3], 'pins-apart', '3 and 3'],
  [[1.5], 'not-a-move', '{"knock": [3]}'],
  [['1'], 'not-a-move', '{"knock": [3]}'],
])('knocking %j is refused with its cause', (knock, code, cause) => {
  expect(judge(newMatch('kayles', { down: [4] }), 0, { knock })).toEqual(refusal(code, cause));
});

test('`first` starts', () => {
  const match = newMatch('kayles', {}, { first: 1 });
  expect(judge(match, 0, { knock: [0] })).toEqual(refusal('out-of-turn'));
  expect(judge(match, 1, { knock: [0] }).ok).toBe(true);
});

test.each([
  ['kayles', 0],
  ['misere', 1],
])('in %s, seat %i wins when seat 0 fells the last pin', (preset, winner) => {
  const match = playAll(newMatch(preset, { pins: 1 }), { knock: [0] });
  expect(statusOf(match)).toEqual({ state: 'over', winner, reason: 'last-pin' });
});

test.each([
  [{ pins: 0 }, 'from 1 to 1000'],
  [{ pins: 1001 }, 'from 1 to 1000'],
  [{ down: [10] }, 'a pin from 0 to 9, not 10'],
  [{ down: [-1] }, 'counted from 0'],
  [{ down: 3 }, 'a list'],
  [{ pins: 2, down: [1, 0] }, 'at least one must stand'],
  [{ lastPin: 'draws' }, '"wins" or "loses"'],
])('the settings %j are refused with their cause', (rules, cause) => {
  expect(chooseVariant('kayles', rules)).toEqual(refusal('invalid-setting', cause));
});

/** Searches the game tree, with `play` as the only judge of what is legal. */
function winningMoves(state, known = new Map()) {
  const key = state.row.split('x').filter(Boolean).sort().join();
  if (known.has(key)) return known.get(key);
  const moves = [...state.row].flatMap((_, pin) => [[pin], [pin, pin + 1]]);
  const winning = moves.filter((knock) => {
    const next = kayles.play(state, state.turn, { knock });
    if (!next.ok) return false;
    const { winner } = kayles.status(next.value);
    return winner === undefined ? !winningMoves(next.value, known).length : winner === state.turn;
  });
  known.set(key, winning);
  return winning;
}

test('perfect play finds the published results', () => {
  const solve = (preset, rules) => winningMoves(kayles.start(rulesOf(preset, rules), 0));
  const rows = Array.from({ length: 13 }, (_, index) => index + 1);
  const lost = (preset) => rows.filter((pins) => solve(preset, { pins }).length === 0);
  expect(lost('kayles')).toEqual([]);
  expect(lost('misere')).toEqual([1, 4, 9, 12]);
  expect(solve('kayles', { pins: 13, down: [1] })).toEqual([[5], [9]]);
});
