// What every game owes, checked from its declarations alone.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anySetting, firstPresetOf } from '../../test/support/settings.ts';
import { adviseOn, defaultsOf } from '../core/settings.ts';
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
import { explainRules, presetWords, titleOf } from './wording.ts';

test('no two games share the name of a preset', () => {
  expect(GAME_NAMES.flatMap((game) => Object.keys(games[game].presets))).toEqual(PRESET_NAMES);
});

test.each(PRESET_NAMES)('%s is sound, and is known by its settings', (name) => {
  expect(chooseVariant(name)).toEqual({ ok: true, value: presets[name] });
  expect(titleOf(presets[name])).toBe(
    `${games[presets[name].game].title} · ${presetWords(name).title}`,
  );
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
        expect(explainRules(variant)).not.toEqual(explainRules(usual));
        expect(variantKey(variant)).not.toBe(variantKey(usual));
      }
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
          expect(adviseOn(settings, variant)).toMatch(/^[A-Z](?!.*(undefined|\[)).*\.$/);
      }
    });
  });
});

test('rules that are no preset are house rules', () => {
  expect(titleOf(chooseVariant('classic', { rows: 9 }).value)).toBe('Battleship · House rules');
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
  ['classic', { rows: undefined }, 'Rows must be a whole number from 2 to 26.'],
  ['classic', { directions: [] }, 'tick at least one of horizontal, vertical or diagonal.'],
  ['classic', { fleet: [{ size: 2 }, { size: 0 }] }, 'Ship 2’s length must be a whole number'],
  ['classic', { fleet: [{ size: 2, name: '' }] }, 'Ship 1’s name must have 1 to 80 characters.'],
  ['quick', { shots: 2 }, '“Fire again: After a hit” cannot go with “Shots a turn: 2”.'],
  ['kayles', { down: [10] }, 'The pins are 0 to 9.'],
])('at a form, %s with %j is told its fault', (preset, rules, advice) => {
  const { settings } = games[presets[preset].game];
  expect(adviseOn(settings, chooseVariant(preset, rules))).toContain(advice);
});
