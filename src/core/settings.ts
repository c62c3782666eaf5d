import { ok, type Refusal, type Result, refuse } from './result.ts';
import { either, quote } from './words.ts';

/** Reads one setting, or says what it must be. */
export type Setting<T> = (value: unknown, name: string) => Result<T>;

export type Settings<Rules> = { readonly [Name in keyof Rules]-?: Setting<Rules[Name]> };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

export function badSetting(name: string, expected: string, value: unknown): Refusal {
  return refuse('invalid-setting', `${name} must be ${expected}, not ${quote(value)}.`);
}

export function wholeNumber(least: number, most: number): Setting<number> {
  return (value, name) =>
    isWhole(value, least, most)
      ? ok(value)
      : badSetting(name, `a whole number from ${least} to ${most}`, value);
}

export function oneOf<const T extends string | boolean>(...choices: T[]): Setting<T> {
  return (value, name) =>
    choices.includes(value as T)
      ? ok(value as T)
      : badSetting(name, either(choices.map(quote)), value);
}

/** Reads a record that holds each of the settings and nothing else. */
export function readSettings<Rules>(
  input: unknown,
  settings: Settings<Rules>,
  prefix = '',
): Result<Rules> {
  const names = Object.keys(settings) as (keyof Rules & string)[];
  if (!isRecord(input)) return badSetting(prefix.slice(0, -1) || 'rules', 'an object', input);
  const stranger = Object.keys(input).find((name) => !Object.hasOwn(settings, name));
  if (stranger !== undefined) {
    return refuse(
      'unknown-setting',
      `There is no setting ${quote(prefix + stranger)}. Use ${either(names)}.`,
    );
  }
  const rules = {} as Rules;
  for (const name of names) {
    const setting = settings[name](input[name], prefix + name);
    if (!setting.ok) return setting;
    rules[name] = setting.value;
  }
  return ok(rules);
}
