import { expect, test } from 'vitest';
import { placeFleet } from '../../games/battleship/fleet.ts';
import { chooseVariant, presets } from '../../games/catalog.ts';
import { chooseFleet } from './choose-fleet.ts';

const fleetsOf = (level, rules = presets.classic.rules, length = 600) =>
  Array.from({ length }, (_, seed) => chooseFleet(rules, { you: 0, level, seed }));

test('expert favours the edges, yet puts its smallest ship almost anywhere', () => {
  const onEdge = (fleets) => fleets.flat(2).filter((end) => /^[AJ]|^.(1|10)$/.test(end)).length;
  const fleets = fleetsOf('expert');
  expect(onEdge(fleets)).toBeGreaterThan(1.2 * onEdge(fleetsOf('hard')));
  expect(new Set(fleets.map(String)).size).toBe(fleets.length);
  expect(new Set(fleets.map((fleet) => String(fleet.at(-1)))).size).toBeGreaterThan(110);
});

test.each([
  ['german', {}],
  ['parallax', {}],
  ['trio', {}],
  ['classic', { rows: 2, columns: 3, fleet: [{ size: 3 }, { size: 2 }, { size: 1 }] }],
])('expert hides a legal fleet under %s with %o', (preset, overrides) => {
  const { rules } = chooseVariant(preset, overrides).value;
  for (const fleet of fleetsOf('expert', rules, 10)) expect(placeFleet(rules, fleet).ok).toBe(true);
});
