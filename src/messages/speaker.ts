import format, { type CompiledMessage } from 'icu-minify/format';
import type { MessageValues } from './values.generated.ts';

export type MessageId = keyof MessageValues;

/** The id of a message that has no values. */
export type PlainId = {
  [Id in MessageId]: unknown extends MessageValues[Id] ? Id : never;
}[MessageId];

/** One of the messages whose ids begin alike, as data that can be stored and worded later. */
export type Coded<Start extends string> = {
  [Id in MessageId]: Id extends `${Start}.${infer Code}`
    ? unknown extends MessageValues[Id]
      ? { readonly code: Code; readonly values?: undefined }
      : { readonly code: Code; readonly values: MessageValues[Id] }
    : never;
}[MessageId];

/** A union of ids asks for the values of all its members. */
type ValuesOf<Id extends MessageId> = (
  Id extends unknown
    ? (values: MessageValues[Id]) => void
    : never
) extends (values: infer All) => void
  ? All
  : never;

/** A message without values is called with its id alone. */
export type Arguments<Values> = unknown extends Values ? [values?: object] : [values: Values];

/** Marks a value that is a tag, such as `<link>…</link>`, which only a page can fill. */
export interface Tag {
  readonly isTag: true;
}

export type WithTags<Id extends MessageId, Filler> = Arguments<
  unknown extends ValuesOf<Id>
    ? unknown
    : { [Name in keyof ValuesOf<Id>]: ValuesOf<Id>[Name] extends Tag ? Filler : ValuesOf<Id>[Name] }
>;

/** Puts things into the words of one language. */
export interface Speaker {
  t<Id extends MessageId>(id: Id, ...values: Arguments<ValuesOf<Id>>): string;
  /** A message with tags, as its text and whatever the tags' functions return. */
  parts<Part>(id: MessageId, values: object): (string | Part)[];
  /** "a, b and c", "a, b or c", or with `unit` just "a, b, c". */
  list(items: readonly string[], type?: Intl.ListFormatType, style?: Intl.ListFormatStyle): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  date(time: Date | number, options: Intl.DateTimeFormatOptions): string;
}

export function splitId(id: MessageId): [section: string, name: string] {
  const dot = id.indexOf('.');
  return [id.slice(0, dot), id.slice(dot + 1)];
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps text of one direction from reordering the sentence around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

/** A catalogue that runs from right to left isolates all of its values as it is compiled. */
function isolateIfRightToLeft<Value>(value: Value): Value | string {
  return typeof value === 'string' && RIGHT_TO_LEFT.test(value) ? isolate(value) : value;
}

/** Making a formatter takes far longer than using one, and a board has hundreds of labels. */
function kept<Options, Formatter>(
  Make: new (locale: string, options?: Options) => Formatter,
): (locale: string, options?: Options) => Formatter {
  const made = new Map<string, Formatter>();
  return (locale, options) => {
    const key = JSON.stringify([locale, options]);
    if (!made.has(key)) made.set(key, new Make(locale, options));
    return made.get(key)!;
  };
}

const listFormat = kept(Intl.ListFormat);
const numberFormat = kept<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);
const dateFormat = kept<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat);
const formatters = {
  getNumberFormat: numberFormat,
  getDateTimeFormat: dateFormat,
  getPluralRules: kept<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules),
} as Parameters<typeof format>[3]['formatters'];

/** `locale` is asked each time, so that one speaker can follow a change of language. */
export function speakerOf(
  locale: () => string,
  find: (id: MessageId) => CompiledMessage,
  setApart = isolateIfRightToLeft,
): Speaker {
  function parts<Part>(id: MessageId, values: object = {}): (string | Part)[] {
    const isolated = Object.entries(values).map(([name, each]) => [name, setApart(each)]);
    return [
      format(find(id), locale(), Object.fromEntries(isolated), { formatters }),
    ].flat() as Part[];
  }
  return {
    t: (id, ...[values]) => parts(id, values as object).join(''),
    parts,
    list: (items, type, style) => listFormat(locale(), { type, style }).format(items.map(setApart)),
    number: (value, options) => numberFormat(locale(), options).format(value),
    date: (time, options) => dateFormat(locale(), options).format(time),
  };
}
