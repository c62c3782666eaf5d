// What every game owes, checked from its declarations alone.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anySetting, firstPresetOf } from '../../test/support/settings.ts';
import { defaultsOf } from '../core/settings.ts';
import { english } from '../messages/english.ts';
import {
  chooseVariant,
  GAME_NAMES,
  games,
  PRESET_NAMES,
  presets,
  settingFromText,
  variantKey,
  withDefaults,
} from './catalog.ts';
import { adviseOn, explainRules, wordSetting } from './rules-wording.ts';
import { presetOf, tellMoves, titleOf } from './wording.ts';

test('no two games share the name of a preset', () => {
  expect(GAME_NAMES.flatMap((game) => Object.keys(games[game].presets))).toEqual(PRESET_NAMES);
});

test.each(PRESET_NAMES)('%s is sound, and is known by its settings', (name) => {
  expect(chooseVariant(name)).toEqual({ ok: true, value: presets[name] });
  expect(presetOf(presets[name])).toBe(name);
});

describe.each(GAME_NAMES)('%s', (game) => {
  const { settings } = games[game];
  const usual = presets[firstPresetOf(game)];

  test('its first preset is its defaults', () => {
    expect(usual.rules).toEqual(defaultsOf(settings));
  });

  describe.each(Object.keys(settings))('%s', (name) => {
    const values = fc
      .sample(anySetting(settings[name]), 40)
      .map((value) => settings[name].read(value, name).value)
      .filter((value) => value !== undefined);
    const others = values.filter(
      (value) => JSON.stringify(value) !== JSON.stringify(usual.rules[name]),
    );

    test('changes the explanation and the key', () => {
      expect(others.length).toBeGreaterThan(0);
      for (const value of others) {
        const variant = { game, rules: { ...usual.rules, [name]: value } };
        expect(explainRules(english, variant)).not.toEqual(explainRules(english, usual));
        expect(variantKey(variant)).not.toBe(variantKey(usual));
      }
    });

    test('has other words for each of its options', () => {
      const words = wordSetting(english, game, name).options.map(([, each]) => each);
      expect(new Set(words).size).toBe(settings[name].field.options?.length ?? 0);
    });

    test('can be written as JSON after --rule', () => {
      for (const value of values)
        expect(settingFromText(name, JSON.stringify(value))).toEqual(value);
    });

    test('gets its default in rules that were stored without it', () => {
      const { [name]: _, ...rules } = usual.rules;
      expect(withDefaults({ game, rules })).toEqual(usual);
    });

    test('is refused at a form without a programmer’s words', () => {
      for (const value of [undefined, [], ['x'], -1]) {
        const variant = chooseVariant(firstPresetOf(game), { [name]: value });
        if (!variant.ok)
          expect(adviseOn(english, game, variant)).toMatch(/^[A-Z“](?!.*(undefined|\[)).*\.$/);
      }
    });
  });
});

test('rules that are no preset are house rules', () => {
  expect(titleOf(english, chooseVariant('classic', { rows: 9 }).value)).toBe(
    'Battleship · House rules',
  );
});

test.each([
  ['rows', '8', 8],
  ['touching', 'never', 'never'],
  ['fleet', '4, 3', [{ size: 4 }, { size: 3 }]],
  ['directions', 'vertical', ['vertical']],
  ['down', '', []],
  ['down', '3', [3]],
  ['down', '1-3', [1, 2, 3]],
  ['down', '7 – 5; 0 and ２', [5, 6, 7, 0, 2]],
  ['down', '1 to 2, 4..5', [1, 2, 4, 5]],
  ['down', '0-999999999999', [999999999999]],
  ['down', '-1', ['-1']],
  ['constructor', '1', 1],
])('%s typed as %j', (name, text, value) => {
  expect(settingFromText(name, text)).toEqual(value);
});

test.each([
  ['classic', { rows: undefined }, '“Rows” must be a whole number from 2 to 26.'],
  ['classic', { directions: [] }, 'Under “Ships may lie”, tick at least one.'],
  ['classic', { fleet: [{ size: 2 }, { size: 0 }] }, 'Ship 2’s length must be a whole number'],
  ['classic', { fleet: [{ size: 2, name: '' }] }, 'Ship 1’s name must have 1 to 80 characters.'],
  ['quick', { shots: 2 }, '“Fire again: After a hit” cannot go with “Shots a turn: 2”.'],
  ['kayles', { down: [10] }, 'The pins are 0 to 9.'],
])('at a form, %s with %j is told its fault', (preset, rules, advice) => {
  expect(adviseOn(english, presets[preset].game, chooseVariant(preset, rules))).toContain(advice);
});

test('a fleet is listed by its names and lengths', () => {
  const fleet = [{ name: 'Carrier', size: 5 }, { name: 'Ark', size: 4 }, { size: 3 }];
  expect(explainRules(english, chooseVariant('classic', { fleet }).value)).toContain(
    'A fleet has 3 ships, by length: Carrier 5, Ark 4, 3.',
  );
});

test('a volley is told with the reader’s names for cells', () => {
  const shots = [
    { cell: 'A1', result: 'miss' },
    { cell: 'B2', result: 'hit', ship: '3-ship' },
    { cell: 'C3', result: 'sunk', ship: 'Ark' },
  ];
  const names = { player: () => 'Ann', you: 0, cell: (cell) => cell.toLowerCase() };
  expect(tellMoves(english, presets.salvo, [{ seat: 0, shots }], names)).toBe(
    'You fired at a1: miss; b2: hit on the 3-ship; c3: sank the Ark.',
  );
});
