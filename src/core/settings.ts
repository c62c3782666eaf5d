// A setting is declared once. Its type, schema, form field and spelling as text follow from that.
import { enumOf, type JsonSchema, listOf, objectOf } from './json-schema.ts';
import { all, ok, type Refusal, type Result, refuse } from './result.ts';
import { either, quote } from './words.ts';

/** Values with the words that a form shows for them. */
export type Options<T> = readonly (readonly [value: T, words: string])[];

/** How a form asks for a setting. A `custom` field is drawn by the game's folder in the app. */
export type Field =
  | { readonly kind: 'number'; readonly least: number; readonly most: number }
  | { readonly kind: 'choice' | 'several'; readonly options: Options<unknown> }
  | { readonly kind: 'text'; readonly placeholder: string }
  | { readonly kind: 'flag' | 'custom' };

/** Reads one value, or says what it must be. */
export type Reader<T> = (value: unknown, name: string) => Result<T>;

export interface Setting<T> {
  readonly label: string;
  /** Rules stored before the setting existed get this, so it must mean the game as it was. */
  readonly default: T;
  readonly schema: JsonSchema;
  readonly field: Field;
  readonly read: Reader<T>;
  /** From text as people type it. Whatever is unclear goes on as it is, for `read` to refuse. */
  fromText(text: string): unknown;
  /** What to tell a person at a form, from the values of a refusal by `read`. */
  advise(values: NonNullable<Refusal['values']>): string;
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

export function badSetting(name: string, expected: string, value: unknown): Refusal {
  const detail = `${name} must be ${expected}, not ${quote(value)}.`;
  return refuse('invalid-setting', detail, { expected });
}

/** The same refusal, with more values. */
export function withValues<T>(result: Result<T>, values: object): Result<T> {
  return result.ok ? result : { ...result, values: { ...result.values, ...values } };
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
      : badSetting(name, `a whole number from ${least} to ${most}`, value);
}

function readOneOf<T>(choices: readonly T[]): Reader<T> {
  return (value, name) =>
    choices.includes(value as T)
      ? ok(value as T)
      : badSetting(name, either(choices.map(quote)), value);
}

/** For a kind of setting that the functions below do not cover. */
export function setting<T>(
  declared: Omit<Setting<T>, 'fromText' | 'advise'> & Partial<Setting<T>>,
): Setting<T> {
  return {
    fromText: jsonOrText,
    advise: ({ expected }) => `${declared.label} must be ${expected}.`,
    ...declared,
  };
}

export function wholeNumber(
  label: string,
  { least, most, ...rest }: { least: number; most: number; default: number },
): Setting<number> {
  return setting({
    label,
    default: rest.default,
    schema: { type: 'integer', minimum: least, maximum: most },
    field: { kind: 'number', least, most },
    read: readWhole(least, most),
  });
}

/** One of the options, which map each value to its words. */
export function choice<T extends string>(
  label: string,
  declared: { options: Readonly<Record<T, string>>; default: NoInfer<T> },
): Setting<T> {
  const values = Object.keys(declared.options) as T[];
  return setting({
    label,
    default: declared.default,
    schema: enumOf(...values),
    field: { kind: 'choice', options: Object.entries(declared.options) },
    read: readOneOf(values),
  });
}

/** One or more of the values, kept in the order given here. */
export function several<T extends string>(
  label: string,
  { values, ...rest }: { values: readonly T[]; default: readonly NoInfer<T>[] },
): Setting<readonly T[]> {
  return setting<readonly T[]>({
    label,
    default: rest.default,
    schema: { ...listOf(enumOf(...values)), minItems: 1 },
    field: { kind: 'several', options: values.map((value) => [value, value]) },
    read(list, name) {
      if (!Array.isArray(list) || list.length === 0) {
        return badSetting(name, `a list of one or more of ${values.join(', ')}`, list);
      }
      const given = all(list.map((value) => readOneOf(values)(value, `Each of ${name}`)));
      return given.ok ? ok(values.filter((value) => given.value.includes(value))) : given;
    },
    fromText: listFromText,
    advise: () => `Under “${label}”, tick at least one of ${either(values)}.`,
  });
}

/** Off by default. */
export function flag(label: string): Setting<boolean> {
  return setting({
    label,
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
  return objectOf(mapSettings(settings, ({ schema, label }) => ({ ...schema, title: label })));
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
    const read = withValues(settings[name].read(input[name], prefix + name), { setting: name });
    if (!read.ok) return read;
    rules[name] = read.value;
  }
  return ok(rules);
}

/** A refusal of rules, in the labels of a form and not in the names that a program uses. */
export function adviseOn(settings: Settings, { code, detail, values = {} }: Refusal): string {
  const refused = settings[String(values.setting)];
  if (refused && code === 'invalid-setting') return refused.advise(values);
  if (!isRecord(values.conflict)) return detail;
  const [one, another] = Object.entries(values.conflict).map(([name, value]) => {
    const { label, field } = settings[name]!;
    const option = 'options' in field && field.options.find(([each]) => each === value);
    return option ? `“${label}: ${option[1]}”` : `“${label}”`;
  });
  return `${one} cannot go with ${another}.`;
}
