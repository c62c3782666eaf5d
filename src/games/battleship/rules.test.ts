import { describe, expect, test } from 'vitest';
import { fleetOf, refusal, rulesOf } from '../../../test/support/local-play.ts';
import { chooseVariant, presets } from '../catalog.ts';

const CLASSIC = {
  rows: 10,
  columns: 10,
  fleet: 'Carrier 5, Battleship 4, Cruiser 3, Submarine 3, Destroyer 2',
  directions: ['horizontal', 'vertical'],
  touching: 'allowed',
  sinks: 'all-cells',
  shots: 1,
  again: 'never',
  repeats: 'refused',
  onHit: 'nothing',
  onSink: 'cells',
  openBoards: false,
  solo: false,
};
const unnamed = (...sizes) => sizes.map((size) => `${size}-ship ${size}`).join(', ');

test.each(
  Object.entries({
    classic: {},
    contest: { onSink: 'name' },
    tabletop: { onHit: 'name', onSink: 'name' },
    quick: { rows: 7, columns: 7, fleet: unnamed(4, 3, 2), again: 'on-hit' },
    salvo: { shots: 'per-ship-afloat' },
    russian: { fleet: unnamed(4, 3, 3, 2, 2, 2, 1, 1, 1, 1), touching: 'never', again: 'on-hit' },
    german: { fleet: unnamed(5, 4, 4, 3, 3, 3, 2, 2, 2, 2), touching: 'never' },
    parallax: {
      rows: 6,
      columns: 6,
      fleet: unnamed(4, 3, 3, 2),
      directions: ['horizontal', 'vertical', 'diagonal'],
      sinks: 'first-hit',
      repeats: 'waste-turn',
      openBoards: true,
    },
    solo: { fleet: 'Carrier 6, Battleship 5, Cruiser 4, Submarine 3, Destroyer 2', solo: true },
    trio: { fleet: unnamed(3, 3, 3), directions: ['vertical'], solo: true },
  }),
)('the %s preset', (name, differences) => {
  const rules = rulesOf(name);
  const fleet = rules.fleet.map((ship) => `${ship.name} ${ship.size}`).join(', ');
  expect(rules).toEqual(presets[name].rules);
  expect({ ...rules, fleet }).toEqual({ ...CLASSIC, ...differences });
});

test('a ship with no name is called by its size, and sisters may share a name', () => {
  const tugs = Array(2).fill({ name: 'Tug', size: 2 });
  expect(rulesOf('classic', { fleet: [{ size: 3 }, ...tugs] }).fleet).toEqual([
    { name: '3-ship', size: 3 },
    ...tugs,
  ]);
});

test('directions have one order and no repeats', () => {
  const { directions } = rulesOf('classic', { directions: ['diagonal', 'vertical', 'diagonal'] });
  expect(directions).toEqual(['vertical', 'diagonal']);
});

describe('refusals name their cause', () => {
  test.each(['clasic', 'constructor', ''])('the preset %j', (name) => {
    expect(chooseVariant(name)).toEqual(refusal('unknown-preset', 'Use classic, contest'));
  });

  test.each([
    [{ colums: 8 }, '"colums"'],
    [{ pins: 8 }, '"pins"'],
    [{ fleet: [{ size: 2, length: 2 }] }, '"fleet[0].length"'],
    [JSON.parse('{"__proto__": {}}'), '"__proto__"'],
  ])('the unknown setting in %j', (rules, cause) => {
    expect(chooseVariant('classic', rules)).toEqual(refusal('unknown-setting', cause));
  });

  test.each([
    [{ rows: 1 }, 'rows must be a whole number from 2 to 26, not 1'],
    [{ columns: 27 }, 'columns must be'],
    [{ rows: 7.5 }, 'not 7.5'],
    [{ rows: '8' }, 'not "8"'],
    [{ rows: null }, 'not null'],
    [{ fleet: [] }, '1 to 30 ships'],
    [{ fleet: fleetOf(...Array(31).fill(1)) }, '1 to 30 ships'],
    [{ fleet: 'big' }, 'a list of ships'],
    [{ fleet: [3] }, 'fleet[0] must be an object'],
    [{ fleet: fleetOf(2, 0) }, 'fleet[1].size'],
    [{ fleet: [{ name: ' ', size: 2 }] }, 'fleet[0].name'],
    [{ fleet: [{ name: 'x'.repeat(81), size: 2 }] }, '1 to 80 characters'],
    [{ fleet: [2, 3].map((size) => ({ name: 'Tug', size })) }, 'different sizes named "Tug"'],
    [{ directions: [] }, 'one or more'],
    [{ directions: ['sideways'] }, 'not "sideways"'],
    [{ touching: true }, '"allowed", "corners" or "never"'],
    [{ sinks: 'slowly' }, 'sinks must be'],
    [{ shots: 0 }, 'shots must be'],
    [{ shots: 11 }, 'from 1 to 10'],
    [{ again: 'always' }, 'again must be'],
    [{ repeats: 'allowed' }, 'repeats must be'],
    [{ onHit: 'cells' }, 'onHit must be'],
    [{ onSink: 'nothing' }, 'onSink must be'],
    [{ openBoards: 'true' }, 'true or false'],
    [{ solo: 1 }, 'true or false'],
  ])('bad value %#', (rules, cause) => {
    expect(chooseVariant('classic', rules)).toEqual(refusal('invalid-setting', cause));
  });

  test.each([
    [{ sinks: 'first-hit', onSink: 'name' }, 'needs onSink "cells"'],
    [{ again: 'on-hit', shots: 2 }, 'needs shots to be 1'],
    [{ again: 'on-hit', shots: 'per-ship-afloat' }, 'needs shots to be 1'],
    [{ solo: true, shots: 'per-ship-afloat' }, 'the shooter has no ships'],
    [{ solo: true, openBoards: true }, 'would see the fleet'],
  ])('the conflict in %j', (rules, cause) => {
    expect(chooseVariant('classic', rules)).toEqual(refusal('conflicting-settings', cause));
  });

  test.each([
    ['russian', { rows: 6, columns: 6 }, 'does not fit on a 6×6 board'],
    ['classic', { fleet: fleetOf(11) }, 'does not fit'],
    ['trio', { rows: 2, columns: 20 }, 'does not fit on a 2×20 board'],
    ['classic', { rows: 26, columns: 26, fleet: fleetOf(...Array(30).fill(26)) }, 'does not fit'],
    // The cells add up, but no such tiling exists.
    ['classic', { fleet: fleetOf(...Array(25).fill(4)) }, 'does not fit'],
    ['trio', { rows: 3, columns: 3, solo: false, openBoards: true }, 'only one layout'],
  ])('a fleet that cannot fit: %s %#', (preset, rules, cause) => {
    expect(chooseVariant(preset, rules)).toEqual(refusal('fleet-does-not-fit', cause));
  });
});
