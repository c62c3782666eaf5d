import { expect, test } from 'vitest';
import { presets } from '../../games/catalog.ts';
import { chooseFleet } from './choose-fleet.ts';

const fleetsOf = (level) =>
  Array.from({ length: 600 }, (_, seed) => chooseFleet(presets.classic.rules, 0, level, seed));

test('expert favours the edges, yet puts its smallest ship almost anywhere', () => {
  const onEdge = (fleets) => fleets.flat(2).filter((end) => /^[AJ]|^.(1|10)$/.test(end)).length;
  const fleets = fleetsOf('expert');
  expect(onEdge(fleets)).toBeGreaterThan(1.2 * onEdge(fleetsOf('hard')));
  expect(new Set(fleets.map(String)).size).toBe(fleets.length);
  expect(new Set(fleets.map((fleet) => String(fleet.at(-1)))).size).toBeGreaterThan(110);
});
