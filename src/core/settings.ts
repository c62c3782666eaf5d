// A setting is declared once. Its type, schema, form field and spelling as text follow from that.
// Its words are in its game's `rules-wording.ts`.
import { enumOf, type JsonSchema, listOf, objectOf } from './json-schema.ts';
import type { SettingFlaw } from './refusals.ts';
import { all, ok, type Refusal, type Result, refuse } from './result.ts';
import { either, quote } from './words.ts';

/** How a form asks for a setting. A `custom` field is drawn by the game's folder in the app. */
export type Field =
  | { readonly kind: 'number'; readonly least: number; readonly most: number }
  | { readonly kind: 'choice' | 'several'; readonly options: readonly unknown[] }
  | { readonly kind: 'text' | 'flag' | 'custom' };

/** Reads one value, or says what it must be. */
export type Reader<T> = (value: unknown, name: string) => Result<T>;

export interface Setting<T> {
  /** Rules stored before the setting existed get this, so it must mean the game as it was. */
  readonly default: T;
  readonly schema: JsonSchema;
  readonly field: Field;
  readonly read: Reader<T>;
  /** From text as people type it. Whatever is unclear goes on as it is, for `read` to refuse. */
  fromText(text: string): unknown;
}

export type Settings<Rules = Record<string, unknown>> = {
  readonly [Name in keyof Rules]: Setting<Rules[Name]>;
};

export type RulesOf<Declared extends Settings> = {
  readonly [Name in keyof Declared]: Declared[Name]['default'];
};

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

export function badSetting(
  name: string,
  expected: string,
  value: unknown,
  flaw: SettingFlaw = { cause: 'form' },
): Refusal {
  return refuse('invalid-setting', `${name} must be ${expected}, not ${quote(value)}.`, flaw);
}

/** The same result, and if it refuses a setting, with where the flaw lies. */
export function located<T>(
  result: Result<T>,
  where: { setting: string } | { ship: number },
): Result<T> {
  if (result.ok || result.code !== 'invalid-setting') return result;
  return { ...result, values: { ...result.values, ...where } };
}

export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A list as JSON, or with plain commas. */
export function listFromText(text: string, item: (text: string) => unknown = jsonOrText): unknown {
  const json = jsonOrText(text);
  return Array.isArray(json) ? json : text.split(',').map((part) => item(part.trim()));
}

export function readWhole(least: number, most: number): Reader<number> {
  return (value, name) =>
    isWhole(value, least, most)
      ? ok(value)
      : badSetting(name, `a whole number from ${least} to ${most}`, value, {
          cause: 'range',
          least,
          most,
        });
}

function readOneOf<T>(choices: readonly T[]): Reader<T> {
  return (value, name) =>
    choices.includes(value as T)
      ? ok(value as T)
      : badSetting(name, either(choices.map(quote)), value);
}

/** For a kind of setting that the functions below do not cover. */
export function setting<T>(
  declared: Omit<Setting<T>, 'fromText'> & Partial<Setting<T>>,
): Setting<T> {
  return { fromText: jsonOrText, ...declared };
}

export function wholeNumber(declared: {
  least: number;
  most: number;
  default: number;
}): Setting<number> {
  const { least, most } = declared;
  return setting({
    default: declared.default,
    schema: { type: 'integer', minimum: least, maximum: most },
    field: { kind: 'number', least, most },
    read: readWhole(least, most),
  });
}

export function choice<T extends string>(declared: {
  options: readonly T[];
  default: NoInfer<T>;
}): Setting<T> {
  const { options } = declared;
  return setting({
    default: declared.default,
    schema: enumOf(...options),
    field: { kind: 'choice', options },
    read: readOneOf(options),
  });
}

/** One or more of the options, kept in the order given here. */
export function several<T extends string>(declared: {
  options: readonly T[];
  default: readonly NoInfer<T>[];
}): Setting<readonly T[]> {
  const { options } = declared;
  return setting<readonly T[]>({
    default: declared.default,
    schema: { ...listOf(enumOf(...options)), minItems: 1 },
    field: { kind: 'several', options },
    read(list, name) {
      if (!Array.isArray(list) || list.length === 0) {
        return badSetting(name, `a list of one or more of ${options.join(', ')}`, list);
      }
      const given = all(list.map((value) => readOneOf(options)(value, `Each of ${name}`)));
      return given.ok ? ok(options.filter((value) => given.value.includes(value))) : given;
    },
    fromText: listFromText,
  });
}

/** Off by default. */
export function flag(): Setting<boolean> {
  return setting({
    default: false,
    schema: { type: 'boolean' },
    field: { kind: 'flag' },
    read: readOneOf([true, false]),
  });
}

function mapSettings<T>(settings: object, to: (setting: Setting<unknown>) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(settings).map(([name, each]) => [name, to(each)]));
}

export function defaultsOf<Rules>(settings: Settings<Rules>): Rules {
  return mapSettings(settings, (each) => each.default) as Rules;
}

export function schemaOf(settings: Settings): JsonSchema {
  return objectOf(mapSettings(settings, ({ schema }) => schema));
}

/** The same for equal rules, and different if any setting differs. */
export function keyOf<Rules>(settings: Settings<Rules>, rules: Rules): string {
  return JSON.stringify(Object.keys(settings).map((name) => rules[name as keyof Rules]));
}

/** Reads a record that holds each of the settings and nothing else. A refusal names its `setting`. */
export function readSettings<Rules>(
  input: unknown,
  settings: { readonly [Name in keyof Rules]: { readonly read: Reader<Rules[Name]> } },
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
    const read = located(settings[name].read(input[name], prefix + name), { setting: name });
    if (!read.ok) return read;
    rules[name] = read.value;
  }
  return ok(rules);
}
