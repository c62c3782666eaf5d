import { describe, expect, test } from 'vitest';
import { dawdler } from '../../bench/coach/shooters.ts';
import { finish } from '../../bench/coach/speed.ts';
import { computer, sink } from '../../bench/computer/range.ts';
import { sized } from '../../test/support/sized.ts';
import { seeded } from '../core/random.ts';
import { randomLayout } from '../games/battleship/layouts.ts';
import { battleshipPresets } from '../games/battleship/presets.ts';
import { LocalMatch } from '../match/local-match.ts';
import { gridAfter } from './battleship/replay.ts';
import { adviseOnShots } from './battleship/reviewing/coach.ts';
import { Outlook, SURE } from './battleship/reviewing/outlook.ts';
import { chooseMove } from './choose-move.ts';
import { explainWins } from './kayles/reasons.ts';
import { coachInSteps } from './review.ts';

function stepsOf(match, seat = 0) {
  const steps = coachInSteps(match.view('spectator'), match.moves('spectator'), seat);
  const all = [];
  for (let step = steps.next(); ; step = steps.next()) {
    all.push(step.value);
    if (step.done) return all;
  }
}

const adviceOn = (match, seat) => stepsOf(match, seat).at(-1);

describe('Battleship', () => {
  function soloGame(rules, place, cells) {
    const match = new LocalMatch({ preset: 'solo', rules, seed: 1 });
    match.play(1, { place });
    for (const volley of cells.split(' ')) match.play(0, { fire: volley.split('+') });
    if (match.view(0).status.state !== 'over') match.resign(0);
    return match;
  }

  function playedBy(level, seed) {
    const fleet = [5, 4, 3, 3, 2].map((size) => ({ size }));
    const match = new LocalMatch({ preset: 'solo', rules: { fleet }, seed });
    match.play(1, { place: 'random' });
    while (match.view(0).status.state !== 'over') {
      match.play(0, chooseMove(match.view(0), { level, seed }));
    }
    return match;
  }

  const strip = { rows: 2, columns: 5, fleet: [{ size: 3 }], directions: ['horizontal'] };

  test('charges a whole shot where no ship fits, and names a better one', () => {
    const { moves, moments, lost } = adviceOn(soloGame(strip, [['A2', 'C2']], 'C1 A1 C2 B2 A2'));
    expect(moves.map(({ cost }) => cost)).toEqual([0, 1, 0, 0, 0]);
    expect(lost.cost).toBeCloseTo(1);
    expect(moments).toEqual([
      {
        ply: 3,
        cost: 1,
        error: 0,
        played: 'A1',
        better: 'C2',
        reason: { code: 'no-ship-fits', times: 1, chance: 0, betterChance: 1, exact: true },
      },
    ]);
  });

  test('prices a poor shot against every layout', () => {
    // C1 tells the row at once, and costs 1/2 a miss, and 2/3 more along it. A1 misses five times
    // in six, and then C2 is missed in two of those and leaves 2/3 or 1/2: 5/6 + 2/6 + 3/6 in all.
    const { moves, moments } = adviceOn(soloGame(strip, [['A2', 'C2']], 'A1'));
    expect(moves[0].cost).toBeCloseTo(10 / 6 - 7 / 6);
    expect(moments).toMatchObject([{ better: 'C2', reason: { code: 'less-likely' } }]);
  });

  test('does not blame a shot for a chance that it did not lack, where ships keep apart', () => {
    const rules = battleshipPresets.russian;
    const shots = sink(rules, randomLayout(rules, seeded('r', 9)), computer('medium'), 'r9');
    const steps = adviseOnShots(rules, shots.slice(0, 15), [...shots.keys()]);
    expect(steps.next().value.moves[14].mistake).toBe(true);
    expect(finish(steps).moves[14].mistake).toBe(false);
  });

  test('charges nothing for putting off a sure hit', () => {
    const fleet = [{ size: 5 }, { size: 4 }, { size: 3 }, { size: 2 }];
    const place = [
      ['A1', 'E1'],
      ['J7', 'J10'],
      ['A8', 'A10'],
      ['C10', 'D10'],
    ];
    const rules = { fleet, touching: 'never' };
    const tail = 'E5 B7 G3 J2';
    const costs = (cells) => adviceOn(soloGame(rules, place, cells)).moves.map(({ cost }) => cost);
    const putOff = costs(`A1 B1 C1 D1 ${tail} E1`);
    expect(putOff.slice(4)).toEqual([...costs(`A1 B1 C1 D1 E1 ${tail}`).slice(5), 0]);
    expect(putOff[4]).toBeLessThan(0.1);
  });

  test('never calls a good shot a mistake for the sure hit that it puts off', () => {
    const { classic } = battleshipPresets;
    const putOff = [];
    for (let seed = 0; seed < sized(5, 60); seed++) {
      const shots = sink(classic, randomLayout(classic, seeded('put off', seed)), dawdler, '');
      const { moves } = finish(adviseOnShots(classic, shots, [...shots.keys()]));
      const hasSureHit = (_, at) =>
        new Outlook(gridAfter(classic, shots.slice(0, at))).followUp.some((each) => each >= SURE);
      putOff.push(...moves.filter(hasSureHit));
    }
    expect(putOff.length).toBeGreaterThan(20);
    expect(putOff.filter(({ mistake, error }) => mistake && error > 0)).toEqual([]);
  }, 600_000);

  test('shows each habit, and no lesson twice', () => {
    const rules = { ...strip, repeats: 'waste-turn' };
    const { moments } = adviceOn(soloGame(rules, [['A2', 'C2']], 'C1 A1 B1 D1 E1 C1'));
    expect(moments.map(({ reason }) => [reason.code, reason.times])).toEqual([
      ['no-ship-fits', 4],
      ['repeat', 1],
    ]);
  });

  test('says when shots have no price', () => {
    const match = soloGame({ ...strip, shots: 2 }, [['A2', 'C2']], 'C1+A1');
    expect(stepsOf(match)).toMatchObject([
      { unpriced: 'volleys', progress: 1, moves: [], moments: [] },
    ]);
  });

  test.each([
    ['classic', {}, undefined],
    ['russian', {}, undefined],
    ['russian', { touching: 'allowed' }, 'unusual-fleet'],
    ['german', {}, 'unusual-fleet'],
    ['parallax', {}, 'open-boards'],
    ['classic', { sinks: 'first-hit' }, 'one-hit-sinks'],
    ['classic', { rows: 20 }, 'large-board'],
  ])('names the rule that it cannot price: %s %j', (preset, rules, unpriced) => {
    const match = new LocalMatch({ preset, rules, seed: 1 });
    match.resign(0);
    expect(adviceOn(match)).toMatchObject({ unpriced, moves: [], lost: { cost: 0, error: 0 } });
  });

  test('gives whole advice at once, and then refines it', () => {
    const steps = stepsOf(playedBy('medium', 1));
    expect(steps[0].moves).toHaveLength(steps.at(-1).moves.length);
    const progress = steps.map((advice) => advice.progress);
    expect(progress).toEqual([0, ...progress.slice(1, -1).sort((a, b) => a - b), 1]);
    expect(steps.at(-1).lost.error).toBeLessThan(steps[0].lost.error);
  }, 60_000);

  test('orders the levels, and finds no mistake of `hard`', () => {
    const games = sized(2, 20);
    const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((level) =>
      Array.from({ length: games }, (_, seed) => adviceOn(playedBy(level, seed))),
    );
    const mean = (all) => all.reduce((sum, { lost }) => sum + lost.cost, 0) / games;
    expect(mean(easy)).toBeGreaterThan(35);
    expect(mean(medium)).toBeGreaterThan(2);
    expect(mean(medium)).toBeLessThan(10);
    expect(mean(hard)).toBeLessThan(0.2);
    expect(hard.flatMap(({ moments }) => moments)).toEqual([]);
    for (const { moments } of easy) expect(moments).toHaveLength(3);
  }, 600_000);
});

describe('Kayles', () => {
  function played(rules, knocks) {
    const match = new LocalMatch({ preset: 'kayles', rules, seed: 1, first: 0 });
    for (const [ply, knock] of knocks.entries()) match.play(ply % 2, { knock });
    return match;
  }

  test('counts the wins that a seat threw away, the last first', () => {
    const { lost, moments } = adviceOn(played({ pins: 5 }, [[0], [1], [2], [3, 4]]));
    expect(lost).toEqual({ cost: 2, error: 0 });
    expect(moments).toMatchObject([
      { ply: 3, played: [2], better: [3], reason: { code: 'mirror' } },
      { ply: 1, played: [0], better: [2], reason: { code: 'mirror' } },
    ]);
  });

  test.each([
    ['!!', 'wins', [0, 1], 'last-pin'],
    ['!x!!x!!!x!', 'wins', [9], 'nim-sum'],
    ['!!!', 'loses', [0, 1], 'odd-singles'],
    ['!!!!!', 'loses', [2], 'nim-sum'],
    ['!!!!!', 'loses', [0], 'misere-exception'],
  ])('says why a move wins: %s, where the last pin %s', (row, lastPin, pins, code) => {
    expect(explainWins(row, lastPin)).toContainEqual({
      pins,
      reason: expect.objectContaining({ code }),
    });
  });
});
