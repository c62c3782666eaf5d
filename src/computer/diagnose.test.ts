import { expect, test } from 'vitest';
import { unwrap } from '../core/result.ts';
import { LocalMatch } from '../match/local-match.ts';
import { chooseMove } from './choose-move.ts';
import { diagnose } from './diagnose.ts';

const RULES = { rows: 5, columns: 5, fleet: [{ size: 3 }] };

function diagnosisOf(match, seat = 0) {
  match.resign(0);
  return diagnose(match.view('spectator'), match.moves('spectator'), seat);
}

/** Seat 0 fires the volleys at a ship on C3, D3 and E3. Its first volley is ply 3. */
function afterFiring(volleys, rules = {}) {
  const options = { preset: 'classic', rules: { ...RULES, ...rules }, seed: 1, first: 0 };
  const match = new LocalMatch(options);
  for (const seat of [0, 1]) unwrap(match.play(seat, { place: [['C3', 'E3']] }));
  const harmless = ['A1', 'A2', 'A3', 'A4', 'A5', 'B1', 'B2', 'B3'];
  for (const fire of volleys.map((volley) => volley.split(' '))) {
    unwrap(match.play(0, { fire }));
    match.play(1, { fire: harmless.splice(0, fire.length) });
  }
  return diagnosisOf(match);
}

test.each([
  [['C3', 'C2', 'D3', 'E3'], {}, []],
  [['C3', 'A1'], {}, [['left a wounded ship', 5]]],
  [['B1', 'A2', 'A1'], {}, [['fired where no ship could lie', 7]]],
  [['A1', 'A1'], { repeats: 'waste-turn' }, [['fired where no ship could lie', 5]]],
  // One shot of a volley is enough to follow up, and the other has nowhere better to go.
  [['C3 B3', 'D3 C2', 'A1 E3'], { shots: 2 }, []],
])('firing %j under %j', (volleys, rules, expected) => {
  const { mistakes } = afterFiring(volleys, rules);
  expect(mistakes.map(({ habit, ply }) => [habit, ply])).toEqual(expected);
});

test('shots are counted, and the fleet is told apart from others', () => {
  expect(afterFiring(['C3', 'C2', 'D3', 'E3'])).toMatchObject({
    shooting: { shots: 4, hits: 3, sankFleet: true },
    secret: { ply: 1, choice: 'C3,D3,E3' },
  });
});

test.each(['classic', 'contest', 'russian', 'parallax'])('hard wastes no shot in %s', (preset) => {
  const match = new LocalMatch({ preset, seed: preset, first: 0 });
  while (match.status.state === 'playing') {
    const [seat] = match.status.toMove;
    unwrap(match.play(seat, chooseMove(match.view(seat), { level: seat ? 'easy' : 'hard' })));
  }
  const habits = diagnosisOf(match).mistakes.map(({ habit }) => habit);
  expect(habits).not.toContain('fired where no ship could lie');
});

test('in Kayles, only a move from a won position to a lost one is a mistake', () => {
  const match = new LocalMatch({ preset: 'kayles', rules: { pins: 3 }, seed: 1, first: 0 });
  match.play(0, { knock: [0] });
  match.play(1, { knock: [1, 2] });
  expect(diagnosisOf(match).mistakes).toEqual([{ habit: 'threw away a won position', ply: 1 }]);
  expect(diagnosisOf(match, 1).mistakes).toEqual([]);
});
