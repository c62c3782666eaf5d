import { describe, expect, test } from 'vitest';
import { LocalMatch } from '../match/local-match.ts';
import { analyse } from './analyse.ts';
import { reviewInSteps } from './review.ts';

function reviewOf(match, seat) {
  const steps = reviewInSteps(match.view('spectator'), match.moves('spectator'), seat);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

describe('Battleship', () => {
  /** One ship of two cells, at B1 and C1 of two rows of three. */
  function soloGame(volleys, rules = {}) {
    const small = { rows: 2, columns: 3, fleet: [{ size: 2 }], ...rules };
    const match = new LocalMatch({ preset: 'solo', rules: small, seed: 1 });
    match.play(1, { place: [['B1', 'C1']] });
    for (const fire of volleys) match.play(0, { fire });
    return match;
  }

  test('sets each shot beside what was known, and sums up the luck', () => {
    const match = soloGame([['A1'], ['B1'], ['C1']]);
    const { shots, luck } = reviewOf(match, 0);
    expect(shots.map(({ ply, chance, best, hits }) => [ply, chance, best, hits])).toEqual([
      [2, 2 / 7, 3 / 7, 0],
      [3, 2 / 5, 3 / 5, 1],
      [4, 1 / 2, 1 / 2, 2],
    ]);
    expect(shots[1].before).toEqual(analyse(match.view(0, 2)));
    expect(shots[2].expectedHits).toBeCloseTo(2 / 7 + 2 / 5 + 1 / 2);
    expect(luck.surplus).toBeCloseTo(2 - shots[2].expectedHits);
    expect(luck.deviation).toBeCloseTo(Math.sqrt(10 / 49 + 6 / 25 + 1 / 4));
  });

  test('judges a volley by what was known before it', () => {
    const { shots } = reviewOf(soloGame([['B2', 'B1', 'C1']], { shots: 3 }), 0);
    expect(shots.map(({ chance }) => chance * 7)).toEqual([3, 3, 2]);
    expect(shots.map(({ best }) => best * 7)).toEqual([3, 3, 2]);
  });

  const weigh = ({ shots }) =>
    shots.map(({ shot, chance, best, better }) => [shot.cell, chance * 7, best * 7, better]).sort();

  test.each(['B1 B2 A1', 'A1 B1 B2', 'B2 A1 B1'])(
    'finds no fault in the best volley: %s',
    (cells) => {
      expect(weigh(reviewOf(soloGame([cells.split(' ')], { shots: 3 }), 0))).toEqual([
        ['A1', 2, 2, undefined],
        ['B1', 3, 3, undefined],
        ['B2', 3, 3, undefined],
      ]);
    },
  );

  test.each(['A1 B1', 'B1 A1'])('names only cells that a volley left out: %s', (cells) => {
    expect(weigh(reviewOf(soloGame([cells.split(' ')], { shots: 2 }), 0))).toEqual([
      ['A1', 2, 3, 'B2'],
      ['B1', 3, 3, undefined],
    ]);
  });

  test('does not blame a winning volley for the shots that it had no need of', () => {
    const { shots } = reviewOf(soloGame([['C1', 'B1', 'B2']], { shots: 3 }), 0);
    expect(shots.map(({ better }) => better)).toEqual([undefined, undefined]);
  });

  test('gives a repeated shot no chance', () => {
    const match = soloGame([['B1'], ['B1'], ['C1']], { repeats: 'waste-turn' });
    expect(reviewOf(match, 0).shots[1]).toMatchObject({ chance: 0, best: 1 / 3, hits: 1 });
  });

  test('reports progress, and leaves out moves that were taken back', () => {
    const match = soloGame([['A1'], ['A2'], ['B1']]);
    match.rewind(3);
    match.resign(0);
    expect([...reviewInSteps(match.view(0), match.moves(0), 0)]).toEqual([0.5, 1]);
  });

  test('is empty for a seat that never fired', () => {
    expect(reviewOf(soloGame([['B1'], ['C1']]), 1)).toMatchObject({
      shots: [],
      luck: { surplus: 0, deviation: 0 },
    });
  });
});

test('Kayles names the move that threw the win away for good', () => {
  const match = new LocalMatch({ preset: 'kayles', rules: { pins: 5 }, seed: 1, first: 0 });
  for (const [ply, knock] of [[0], [1], [2], [3, 4]].entries()) match.play(ply % 2, { knock });
  const { moves, decisive } = reviewOf(match, 0);
  expect(moves.map(({ threwWin }) => threwWin)).toEqual([true, true, true, false]);
  expect(moves[2]).toMatchObject({ row: 'xx!!!', before: { winning: true, moves: [[3]] } });
  expect(decisive).toMatchObject({ ply: 3, seat: 0 });
});
