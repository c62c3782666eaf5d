import { expect, test } from 'vitest';
import { knock } from '../../games/kayles/row.ts';
import { LocalMatch } from '../../match/local-match.ts';
import { chooseMove } from '../choose-move.ts';
import { analyseRow, knocksIn, pinsOf } from './theory.ts';

const SEEDS = [...Array(200).keys()];

function rowAfter(row, level, seed, lastPin = 'wins') {
  const turn = { game: 'kayles', rules: { pins: row.length, down: [], lastPin }, you: 0 };
  return knock(row, chooseMove({ ...turn, view: { row } }, { level, seed }).knock).value;
}

const errors = (row, level) =>
  SEEDS.filter((seed) => analyseRow(rowAfter(row, level, seed), 'wins').winning).length;

test.each(['kayles', 'misere'])('expert wins %s on 1,000 pins against itself', (preset) => {
  const match = new LocalMatch({ preset, rules: { pins: 1000 }, seed: 1, first: 1 });
  while (match.status.state === 'playing') {
    const [seat] = match.status.toMove;
    match.play(seat, chooseMove(match.view(seat), { level: 'expert', seed: seat }));
  }
  expect(match.status.winner).toBe(1);
});

test('hard errs now and then, and the lower levels mostly', () => {
  const row = '!x!!!!!!!!!!!';
  expect(errors(row, 'expert')).toBe(0);
  expect(errors(row, 'hard')).toBeGreaterThan(10);
  expect(errors(row, 'hard')).toBeLessThan(60);
  expect(errors(row, 'medium')).toBeGreaterThan(150);
});

test('only easy errs among few pins', () => {
  expect(errors('!!x!!!!', 'medium') + errors('!!x!!!!', 'hard')).toBe(0);
  expect(errors('!!x!!!!', 'easy')).toBeGreaterThan(100);
});

test.each([
  ['wins', '!!!!!!!x!!!!!!!'],
  ['loses', '!'.repeat(20)],
])('expert, when lost, leaves the fewest good replies (last pin %s)', (lastPin, row) => {
  const share = (after) => analyseRow(after, lastPin).moves.length / knocksIn(after).length;
  const shares = knocksIn(row).map((move) => share(knock(row, pinsOf(move)).value));
  expect(Math.min(...shares)).toBeLessThan(Math.max(...shares));
  expect(share(rowAfter(row, 'expert', 1, lastPin))).toBe(Math.min(...shares));
});
