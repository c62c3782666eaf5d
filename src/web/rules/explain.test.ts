import { expect, test } from 'vitest';
import { PRESET_NAMES, presets } from '../../games/catalog.ts';
import { formatChoice, parseChoice, withSettings } from './choice.ts';
import { explain } from './explain.ts';
import { PRESET_TITLES, titleOf } from './titles.ts';

const CHANGES = {
  classic: {
    rows: 9,
    columns: 12,
    fleet: [{ name: 'Ark & “Co”', size: 4 }],
    directions: ['diagonal'],
    touching: 'corners',
    sinks: 'first-hit',
    shots: 2,
    again: 'on-hit',
    repeats: 'waste-turn',
    onHit: 'name',
    onSink: 'name',
    openBoards: true,
    solo: true,
  },
  kayles: { pins: 7, down: [1], lastPin: 'loses' },
};

test.each(Object.entries(CHANGES))(
  'each setting of %s is explained, and survives a link',
  (preset, changes) => {
    const usual = presets[preset];
    expect(Object.keys(changes)).toEqual(Object.keys(usual.rules));
    for (const [name, value] of Object.entries(changes)) {
      const rules = { ...usual.rules, [name]: value };
      expect(explain({ ...usual, rules }), name).not.toEqual(explain(usual));
      const choice = withSettings({ preset, rules: {} }, rules);
      expect(choice.rules).toEqual({ [name]: value });
      expect(parseChoice(new URLSearchParams(String(formatChoice(choice))))).toEqual({
        ok: true,
        value: choice,
      });
    }
  },
);

test('a preset is known by its settings, and anything else is house rules', () => {
  for (const name of PRESET_NAMES) expect(titleOf(presets[name])).toContain(PRESET_TITLES[name][0]);
  const { game, rules } = presets.classic;
  expect(titleOf({ game, rules: { ...rules, rows: 9 } })).toBe('Battleship · House rules');
});
