import { isRecord } from '../../core/settings.ts';

const MAX_DEPTH = 8;

/** A string in an answer, with the keys that lead to it. Text that is not JSON is one such. */
export interface Phrase {
  readonly keys: readonly string[];
  readonly text: string;
  /** The length of the longest list that holds it, or 0. */
  readonly among: number;
}

export function parseJson(text: string): unknown {
  // Most answers in prose are told at once, without the cost of an error.
  if (!/^\s*[{["]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Empty unless the text is a JSON object. */
export function fieldsOf(text: string): Record<string, unknown> {
  const value = parseJson(text);
  return isRecord(value) ? value : {};
}

export function phrasesOf(text: string): Phrase[] {
  return phrasesIn(parseJson(text) ?? text, [], 0, 0);
}

function phrasesIn(value: unknown, keys: string[], among: number, depth: number): Phrase[] {
  if (typeof value === 'string') return [{ keys, text: value, among }];
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) {
    return value.flatMap((item) => phrasesIn(item, keys, Math.max(among, value.length), depth + 1));
  }
  return Object.entries(isRecord(value) ? value : {}).flatMap(([key, inner]) =>
    phrasesIn(inner, [...keys, key], among, depth + 1),
  );
}

/** An answer as lines of prose: `{"winner":"player1"}` becomes `winner: player1`. */
export function asProse(text: string): string {
  const lines = new Map<string, string[]>();
  for (const phrase of phrasesOf(text)) {
    const label = phrase.keys.map((key) => `${key}: `).join('');
    if (!lines.has(label)) lines.set(label, []);
    lines.get(label)!.push(phrase.text);
  }
  return [...lines].map(([label, texts]) => label + texts.join(', ')).join('\n');
}
