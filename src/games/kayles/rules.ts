import { listOf } from '../../core/json-schema.ts';
import { type Random, shuffled } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import {
  badSetting,
  choice,
  isWhole,
  jsonOrText,
  located,
  type RulesOf,
  readSettings,
  setting,
  wholeNumber,
} from '../../core/settings.ts';

export const MAX_PINS = 1000;

export const settings = {
  pins: wholeNumber({ least: 1, most: MAX_PINS, default: 10 }),
  down: setting<readonly number[]>({
    default: [],
    schema: listOf({ type: 'integer', minimum: 0 }),
    field: { kind: 'text' },
    read: (value, name) =>
      Array.isArray(value) && value.every((pin) => isWhole(pin, 0, Number.MAX_SAFE_INTEGER))
        ? ok([...new Set<number>(value)].sort((a, b) => a - b))
        : badSetting(name, 'a list of pin numbers, counted from 0', value),
    fromText: pinsFromText,
  }),
  lastPin: choice({ options: ['wins', 'loses'], default: 'wins' }),
};

export interface KaylesRules extends RulesOf<typeof settings> {}

export function parseRules(input: unknown): Result<KaylesRules> {
  const rules = readSettings<KaylesRules>(input, settings);
  if (!rules.ok) return rules;
  const { pins, down } = rules.value;
  const stray = down.find((pin) => pin >= pins);
  if (stray === undefined && down.length < pins) return rules;
  const flaw = { cause: 'pins', last: pins - 1 } as const;
  const refusal =
    stray === undefined
      ? refuse('invalid-setting', 'down lists every pin, and at least one must stand.', flaw)
      : badSetting('Each of down', `a pin from 0 to ${pins - 1}`, stray, flaw);
  return located(refusal, { setting: 'down' });
}

/** Reads "3 4", "3, 4", "3-6" or a list in JSON. */
function pinsFromText(text: string): unknown {
  const json = jsonOrText(text);
  if (Array.isArray(json)) return json;
  const words = text
    .normalize('NFKC')
    .replace(/\s*(?:[-–—]|\.\.|\bto\b)\s*/gi, '-')
    .split(/[\s,;]+|\band\b/i);
  return words.filter(Boolean).flatMap((word): unknown[] => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(word) ?? [];
    if (first === undefined) return [word];
    const [least, most] = [Math.min(+first, +last!), Math.max(+first, +last!)];
    // A range that no row holds is refused by its end, and need not be spelt out.
    if (most >= MAX_PINS) return [most];
    return Array.from({ length: most - least + 1 }, (_, step) => least + step);
  });
}

/** Fells up to a quarter of the pins, never an end one, so that the row falls into pieces. */
export function breakRow(rules: KaylesRules, random: Random): KaylesRules {
  const down = new Set(rules.down);
  const standing = Array.from({ length: rules.pins }, (_, pin) => pin).filter(
    (pin) => !down.has(pin),
  );
  const count = 1 + random.below(Math.ceil(standing.length / 4));
  const felled = shuffled(standing.slice(1, -1), random).slice(0, count);
  return { ...rules, down: [...down, ...felled].sort((a, b) => a - b) };
}
