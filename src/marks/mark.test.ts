import { expect, test } from 'vitest';
import { isLongRun, sized } from '../../test/support/sized.ts';
import { analyse } from '../computer/analyse.ts';
import { diagnose, markingOf } from '../computer/diagnose.ts';
import { seeded } from '../core/random.ts';
import { unwrap } from '../core/result.ts';
import { chooseVariant, isPlacing, presets } from '../games/catalog.ts';
import { meanOf, referenceScores, scaleOf } from './bands.ts';
import { meanInterval, studentQuantile } from './intervals.ts';
import { markOf } from './mark.ts';
import { PRESET_MEANS } from './preset-means.ts';
import { Trial } from './trial.ts';

const DEALING = { secret: 's', contents: 'c', number: 1 };
const CLASSIC = scaleOf(presets.classic);

function played(variant, choose, dealing = {}) {
  const trial = new Trial(variant, { ...DEALING, ...dealing });
  const turns = [];
  for (let { turn } = trial; turn; { turn } = trial) {
    turns.push(turn);
    unwrap(trial.play(isPlacing(turn) ? { place: 'random' } : choose(turn)));
  }
  return { ...trial.ended, turns };
}

/** It keeps no count of its own, and trusts `ply` to go up by two. */
const byPly = ({ ply }) => ({
  fire: ['ABCDEFGHIJ'[(ply / 2 - 1) % 10] + (Math.floor((ply / 2 - 1) / 10) + 1)],
});

test('a trial reads as an ordinary match, with the fleet hidden, and scores its shots', () => {
  const { turns, match, score } = played(presets.classic, byPly);
  expect(turns[0]).toMatchObject({ rules: presets.classic.rules, view: { phase: 'placing' } });
  expect(turns.every(({ view }) => view.boards[1].ships === null)).toBe(true);
  const cells = match.view.boards[1].ships.flatMap((ship) => ship.cells);
  const places = cells.map((cell) => 10 * cell.slice(1) - 9 + 'ABCDEFGHIJ'.indexOf(cell[0]));
  expect(score).toBe(Math.max(...places));
});

test('every fleet is new: for each trial, each seat, each content and each secret', () => {
  const fleetsOf = (dealing) =>
    played(presets.classic, byPly, dealing).match.view.boards.map((b) => JSON.stringify(b.ships));
  const fleets = [{}, { number: 2 }, { contents: 'd' }, { secret: 't' }].flatMap(fleetsOf);
  expect(new Set(fleets).size).toBe(8);
  expect(fleetsOf({})).toEqual(fleets.slice(0, 2));
});

test('a fault counts as every cell, and so does firing at one cell for ever', () => {
  const trial = new Trial(presets.quick, DEALING);
  expect(trial.play({ fire: ['A1'] }).ok).toBe(false);
  trial.resign();
  expect(trial.ended.score).toBe(49);
  expect(played(presets.parallax, () => ({ fire: ['A1'] })).score).toBe(36);
});

test.each(['kayles', 'misere'])('%s starts on varied rows that are all won', (preset) => {
  const rows = Array.from({ length: 40 }, (_, number) => {
    const { turn } = new Trial(presets[preset], { ...DEALING, number });
    expect(analyse(turn).winning).toBe(true);
    return turn.view.row;
  });
  expect(new Set(rows).size).toBeGreaterThan(25);
  const perfect = markingOf(presets[preset]).references.at(-1);
  expect(meanOf(referenceScores(presets[preset], perfect, { games: 40 }))).toBe(1);
});

test.each(sized(['quick', 'kayles'], Object.keys(PRESET_MEANS)))(
  "the reference bots' means in %s are as listed",
  (preset) => {
    const variant = presets[preset];
    for (const [index, reference] of markingOf(variant).references.entries()) {
      const scores = referenceScores(variant, reference, { games: sized(40, 1000) });
      const [low, high] = meanInterval(scores);
      const off = Math.abs(meanOf(scores) - PRESET_MEANS[preset][index]);
      expect(off).toBeLessThanOrEqual(isLongRun ? 0 : high - low + 0.05);
    }
  },
);

test('house rules get bands of their own, without a method that does not pay', () => {
  const rules = { rows: 2, columns: 3, fleet: [{ size: 1 }], openBoards: true };
  const { worst, best, bands } = scaleOf(unwrap(chooseVariant('classic', rules)));
  expect([worst, best, bands.map(({ name }) => name)]).toEqual([6, 1, ['random fire', 'counting']]);
});

test.each([
  [100, 'random fire', 0],
  [95, 'random fire', 9],
  [62, 'finishing ships', 68],
  [52, 'chequerboard', 86],
  [40, 'counting', 100],
])('%i shots are %s, and %i of 100', (shots, name, points) => {
  expect(markOf([shots, shots], CLASSIC)).toMatchObject({ band: { name }, points });
});

test('an interval holds the true mean 95 times in 100, with a fault now and then', () => {
  const random = seeded('coverage');
  const score = () => (random.below(20) === 0 ? 100 : 30 + random.below(21) + random.below(21));
  const holds = Array.from({ length: 1000 }, () => {
    const [low, high] = markOf(Array.from({ length: 100 }, score), CLASSIC).interval;
    return low <= 52.5 && 52.5 <= high;
  });
  expect(Math.abs(holds.filter(Boolean).length / 1000 - 0.95)).toBeLessThan(0.02);
});

test.each([
  [1, 12.706],
  [3, 3.182],
  [4, 2.776],
  [49, 2.01],
])("Student's quantile at %i degrees of freedom", (freedom, quantile) => {
  expect(Math.abs(studentQuantile(freedom) - quantile)).toBeLessThan(0.005);
});

test('the chequerboard is advised to a bot that searches at random, and not to better ones', () => {
  const advised = markingOf(presets.classic)
    .references.slice(1)
    .map(({ chooseMove }) =>
      Array.from({ length: 10 }, (_, number) =>
        played(presets.classic, (turn) => chooseMove(turn, number), { number }),
      ).filter(({ match, moves }) =>
        diagnose(match, moves, 0).mistakes.some(({ habit }) => habit.includes('chequerboard')),
      ),
    );
  expect(advised[0].length).toBeGreaterThan(4);
  expect([advised[1].length, advised[2].length]).toEqual([0, 0]);
});
