import { expect, test } from 'vitest';
import { refusal } from '../../test/support/local-play.ts';
import { LocalMatch } from './local-match.ts';

function placed(seed) {
  const match = new LocalMatch({ preset: 'classic', seed });
  match.play(0, { place: 'random' });
  match.play(1, { place: 'random' });
  return match;
}

test('the seed decides the fleets and who starts', () => {
  expect(placed(1).view(0)).toEqual(placed(1).view(0));
  expect(placed(1).view(0).view).not.toEqual(placed(2).view(0).view);
  const starts = Array.from({ length: 20 }, (_, seed) => placed(seed).view(0).first);
  expect(new Set(starts)).toEqual(new Set([0, 1]));
});

test('it plays, looks back, rewinds and resigns', () => {
  const match = new LocalMatch({ preset: 'kayles', rules: { pins: 3 }, seed: 1, first: 1 });
  expect(match.play(1, { knock: [1] }).value).toEqual({ state: 'playing', toMove: [0] });
  expect(match.moves('spectator')).toEqual([{ ply: 1, seat: 1, move: { knock: [1] } }]);
  expect([match.view(0, 0).view.row, match.view(0).view.row]).toEqual(['!!!', '!x!']);
  expect(match.rewind(0).value).toEqual({ state: 'playing', toMove: [1] });
  expect(match.resign(1).value).toEqual({ state: 'over', winner: 0, reason: 'resigned' });
});

test('a refused move changes nothing', () => {
  const match = placed(1);
  const before = match.view(0);
  expect(match.play(before.first, { fire: 'K1' })).toEqual(refusal('invalid-cell'));
  expect(match.view(0)).toEqual(before);
});

test('bad rules and a bad ply throw with the cause', () => {
  expect(() => new LocalMatch({ preset: 'classic', rules: { rows: 1 }, seed: 1 })).toThrow('rows');
  expect(() => placed(1).view(0, 3)).toThrow('no ply 3');
});

test('the rules cannot be changed through a view', () => {
  const match = new LocalMatch({ preset: 'classic', seed: 1 });
  expect(() => match.view(0).rules.fleet.pop()).toThrow(TypeError);
  expect(match.view(0).rules.fleet).toHaveLength(5);
});
