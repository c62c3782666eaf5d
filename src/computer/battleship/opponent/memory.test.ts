import { describe, expect, test } from 'vitest';
import { seeded } from '../../../core/random.ts';
import { cellNamed } from '../../../games/battleship/cell.ts';
import { randomLayout } from '../../../games/battleship/layouts.ts';
import { endsOf } from '../../../games/battleship/ship.ts';
import { chooseVariant, presets } from '../../../games/catalog.ts';
import { LocalMatch } from '../../../match/local-match.ts';
import { chooseMove } from '../../choose-move.ts';
import { geometryOf } from '../geometry.ts';
import { gridAfter } from '../replay.ts';
import { expectationOf } from './memory.ts';
import { weighPlacements } from './weigh-placements.ts';

const { rules } = presets.classic;
const fleetOf = (text) => text.split(' ').map((ship) => ship.split('-'));
const EDGES = fleetOf('B1-F1 J3-J6 F10-H10 A6-A8 B10-C10');
const FLEET = fleetOf('B2-F2 H3-H6 C5-C7 E9-G9 J9-J10');
const MIRRORED = fleetOf('E2-I2 C3-C6 H5-H7 D9-F9 A9-A10');
const TURNED = fleetOf('B2-B6 C8-F8 I5-I7 E3-G3 I10-J10');

const uniformFleets = (count, of = rules) =>
  Array.from({ length: count }, (_, seed) => randomLayout(of, seeded('seen', seed)).map(endsOf));

/** The cells that the computer fires at, until the fleet is sunk. */
function shotsAt(place, options, overrides = {}) {
  const match = new LocalMatch({ preset: 'classic', rules: { solo: true, ...overrides } });
  expect(match.play(1, { place }).ok).toBe(true);
  const fired = [];
  while (match.status.state === 'playing') {
    const move = chooseMove(match.view(0), { level: 'expert', ...options });
    expect(match.play(0, move).ok).toBe(true);
    fired.push(...move.fire);
  }
  return fired;
}

function meanShots(place, options, overrides) {
  const games = [1, 2].map((seed) => shotsAt(place, { seed, ...options }, overrides));
  return games.flat().length / games.length;
}

/** How many times as heavy the first place of a ship is as the second. */
function oddsAfter(shots, seen, one, other) {
  const grid = weighPlacements(gridAfter(rules, shots), expectationOf(geometryOf(rules), seen));
  const weightOf = (ends) => {
    const [bow, stern] = ends.split('-').map(cellNamed);
    const { placements } = grid.geometry;
    return grid.weights[
      placements.find(({ cells }) => cells[0] === bow && cells.at(-1) === stern).id
    ];
  };
  return weightOf(one) / weightOf(other);
}

function sunk(ship, cells) {
  const all = cells.split(' ');
  const hits = all.slice(0, -1).map((cell) => ({ cell, result: 'hit' }));
  return [...hits, { cell: all.at(-1), result: 'sunk', ship, cells: all }];
}

describe('in a first game', () => {
  test('wrecks along the edges make the edges likelier for the other ships', () => {
    const wrecks = [
      ...sunk('Carrier', 'B1 C1 D1 E1 F1'),
      ...sunk('Battleship', 'J3 J4 J5 J6'),
      ...sunk('Cruiser', 'F10 G10 H10'),
    ];
    expect(oddsAfter([], [], 'A4-A6', 'E4-E6')).toBeLessThan(1.5);
    expect(oddsAfter(wrecks, [], 'A4-A6', 'E4-E6')).toBeGreaterThan(4);
  });

  test.each([{}, { shots: 5 }])(
    'expert sinks a fleet along the edges sooner than hard: %o',
    (more) => {
      expect(meanShots(EDGES, {}, more)).toBeLessThan(
        meanShots(EDGES, { level: 'hard' }, more) - 10,
      );
    },
  );
});

describe('with earlier fleets', () => {
  test.each([
    ['as it was', FLEET, {}],
    ['mirrored', MIRRORED, {}],
    ['turned', TURNED, { onSink: 'name' }],
    ['turned, with its 3-ships swapped', TURNED, { onHit: 'name' }],
  ])('a fleet used for the third time is sunk within 28 shots: %s', (_, place, overrides) => {
    const seen = [FLEET, ...uniformFleets(3), FLEET];
    expect(meanShots(place, { seen }, overrides)).toBeLessThanOrEqual(28);
  });

  test('a ship that was moved does not hide the others', () => {
    const wrecks = [...sunk('Carrier', 'B2 C2 D2 E2 F2'), { cell: 'H4', result: 'miss' }];
    expect(oddsAfter(wrecks, [FLEET, FLEET], 'C5-C7', 'E5-E7')).toBeGreaterThan(100);
  });

  test('a place that comes back in different fleets is a favourite', () => {
    const seen = [FLEET, MIRRORED, EDGES].map((fleet) => fleet.with(4, ['D4', 'E4']));
    const wreck = sunk('Carrier', 'A8 B8 C8 D8 E8');
    expect(oddsAfter(wreck, seen, 'D4-E4', 'F4-G4')).toBeGreaterThan(20);
  });

  test('uniform ones level the weights, but the corners are still watched', () => {
    const seen = uniformFleets(20);
    expect(oddsAfter([], seen, 'C1-G1', 'C5-G5')).toBeLessThan(1.15);
    expect(oddsAfter([], seen, 'A1-B1', 'E5-F5')).toBeGreaterThan(1.4);
  });

  test('one that is sure to be expected does not hide a different one', () => {
    expect(meanShots(EDGES, { seen: new Array(30).fill(FLEET) })).toBeLessThan(48);
  });

  test('those that do not fit the rules change nothing', () => {
    const misfits = [
      null,
      'A1',
      [],
      [[1, 2]],
      FLEET.slice(1),
      FLEET.with(4, ['B2', 'B3']),
      FLEET.with(4, ['K1', 'K2']),
    ];
    expect(shotsAt(MIRRORED, { seen: [...misfits, FLEET, ...misfits] })).toEqual(
      shotsAt(MIRRORED, { seen: [FLEET] }),
    );
  });

  test('hard pays them no heed', () => {
    const hard = { level: 'hard' };
    expect(shotsAt(FLEET, { ...hard, seen: [FLEET, FLEET] })).toEqual(shotsAt(FLEET, hard));
  });

  test.each([
    { rows: 6, columns: 9 },
    { directions: ['vertical'] },
    { directions: ['horizontal', 'vertical', 'diagonal'], sinks: 'first-hit' },
    { touching: 'never', shots: 3 },
  ])('a repeated fleet is found under %o', (overrides) => {
    const [fleet] = uniformFleets(1, chooseVariant('classic', overrides).value.rules);
    expect(meanShots(fleet, { seen: [fleet, fleet] }, overrides)).toBeLessThanOrEqual(28);
  });

  test('anything but a list is refused', () => {
    expect(() => shotsAt(FLEET, { seen: 'A1' })).toThrow('`seen` is a list of earlier fleets');
  });
});
