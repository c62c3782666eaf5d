// Mutation testing of the checker. A changed solution that fails must fail a requirement that the
// changed line serves, and one that passes must behave as the right one does, in play of another kind.
import { expect, test } from 'vitest';
import { EXERCISES } from '../../src/checker/catalog.ts';
import { seeded, shuffled } from '../../src/core/random.ts';
import { isLongRun, sized } from '../support/sized.ts';
import { called, calledClass, idsFailedIn } from './judging.ts';
import { mutantsOf } from './mutation/mutants.ts';
import * as rightSolutions from './mutation/right.mjs';
import * as games from './mutation/traffic.ts';

const [right, traffic] = [{ ...rightSolutions }, { ...games }];
const GAMES = sized(20, 1500);

function seenOf(name, make) {
  const solution = make();
  return Array.from({ length: GAMES }, (_, game) =>
    JSON.stringify(traffic[name](solution, seeded(name, game))),
  );
}

const nameOf = (exercise) => exercise.replace(/-(.)/, (_, letter) => letter.toUpperCase());

test('there are over 300 changes', () => {
  expect(
    Object.keys(EXERCISES).flatMap((exercise) => mutantsOf(nameOf(exercise))).length,
  ).toBeGreaterThan(300);
});

test.each(Object.keys(EXERCISES))(
  'small changes to a right solution: %s',
  { timeout: 900_000 },
  async (exercise) => {
    const name = nameOf(exercise);
    const judged = (make) =>
      exercise === 'battleship-class'
        ? calledClass(make)
        : called(exercise, make(), { restart: make });
    expect((await judged(right[name])).mark).toBe(100);
    const expected = seenOf(name, right[name]);
    const mutants = shuffled(mutantsOf(name), seeded(name)).slice(0, sized(2, undefined));
    const [survivors, misjudged] = [[], []];
    for (const { change, serves, make } of mutants) {
      const failed = idsFailedIn(await judged(make));
      if (failed.length === 0) {
        survivors.push(change);
        const differs = seenOf(name, make).some((seen, game) => seen !== expected[game]);
        if (differs) misjudged.push(`passes, but is wrong: ${change}`);
      } else if (!failed.some((id) => serves.includes(id))) {
        misjudged.push(`fails only ${failed}: ${change}`);
      }
    }
    if (isLongRun) {
      console.log(
        [`${exercise}: ${survivors.length} of ${mutants.length} survive`, ...survivors].join(
          '\n  ',
        ),
      );
    }
    expect(misjudged).toEqual([]);
  },
);
