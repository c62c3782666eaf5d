import { asProse } from './json.ts';

const MAX_TEXT = 2000;

/** "!x!", "! x !" or "!, x, !", but not the end of "Well done!" or the middle of "next". */
const TIGHT = /(?<![!\p{L}\d])[!x]{2,}(?![!\p{L}\d])/gu;
const SPACED = /(?<![!\p{L}\d])[!x](?:[ ,|'"[\]]{1,4}[!x](?![!\p{L}\d]))+/gu;

/** Whatever looks like a row in which a pin has fallen. */
export function rowsIn(text: string): string[] {
  const prose = asProse(text);
  return [TIGHT, SPACED]
    .flatMap((pattern) => prose.match(pattern) ?? [])
    .map((row) => row.replace(/[^!x]/g, ''))
    .filter((row) => row.includes('x'));
}

/** Rows of that length in any two symbols, such as `II.I` or `[1,1,0,1]`, each read both ways. */
export function rowsInOtherSymbols(text: string, length: number): string[] {
  const symbols = text.slice(0, MAX_TEXT).replace(/true|false/gi, (word) => word[0]!);
  return [/[\s,"'[\]]/g, /[\s,"'[\]|]/g].flatMap((separator) => {
    const run = [...symbols.replace(separator, '')];
    return run.flatMap((_, start) => {
      const row = run.slice(start, start + length);
      const kinds = [...new Set(row)];
      if (row.length < length || kinds.length !== 2) return [];
      return kinds.map((fallen) => row.map((pin) => (pin === fallen ? 'x' : '!')).join(''));
    });
  });
}

/** The length of a row that has just been set up, if the answer draws it or counts it. */
export function pinCountIn(text: string): number | undefined {
  const [, drawn, before, after] =
    /(?<![\p{L}\d!])(!{3,})|pins\W{1,4}(\d+)(?!\s*,\s*\d)|\b(\d+) pins/iu.exec(
      text.slice(0, MAX_TEXT),
    ) ?? [];
  return drawn?.length ?? (Number(before ?? after) || undefined);
}
