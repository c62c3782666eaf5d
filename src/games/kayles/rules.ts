import { ok, type Result, refuse } from '../../core/result.ts';
import {
  badSetting,
  isWhole,
  oneOf,
  readSettings,
  type Settings,
  wholeNumber,
} from '../../core/settings.ts';

export const MAX_PINS = 1000;

export interface KaylesRules {
  readonly pins: number;
  /** The pins already down at the start. */
  readonly down: readonly number[];
  readonly lastPin: 'wins' | 'loses';
}

const SETTINGS: Settings<KaylesRules> = {
  pins: wholeNumber(1, MAX_PINS),
  down: (value, name) =>
    Array.isArray(value) && value.every((pin) => isWhole(pin, 0, Number.MAX_SAFE_INTEGER))
      ? ok([...new Set<number>(value)].sort((a, b) => a - b))
      : badSetting(name, 'a list of pin numbers, counted from 0', value),
  lastPin: oneOf('wins', 'loses'),
};

export function parseRules(input: unknown): Result<KaylesRules> {
  const rules = readSettings(input, SETTINGS);
  if (!rules.ok) return rules;
  const { pins, down } = rules.value;
  const stray = down.find((pin) => pin >= pins);
  if (stray !== undefined) return badSetting('Each of down', `a pin from 0 to ${pins - 1}`, stray);
  return down.length < pins
    ? rules
    : refuse('invalid-setting', 'down lists every pin, and at least one must stand.');
}

export interface KaylesPreset {
  readonly game: 'kayles';
  readonly rules: KaylesRules;
}

function preset(lastPin: KaylesRules['lastPin']): KaylesPreset {
  return { game: 'kayles', rules: { pins: 10, down: [], lastPin } };
}

export const kaylesPresets = { kayles: preset('wins'), misere: preset('loses') };
