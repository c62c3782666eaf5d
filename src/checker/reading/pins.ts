import { asProse } from './json.ts';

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
