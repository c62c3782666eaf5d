// Turns what people type into moves. Whatever is unclear goes on whole, for the engine to refuse.
import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/words.ts';
import type { Move } from '../../games/catalog.ts';

const CELL = /(\p{L})\s*[-.,]?\s*(\p{Nd}+)|(\p{Nd}+)\s*[-.,]?\s*(\p{L})/gu;
const SEPARATORS = /^[\s,;:\-–]*$/;

/** "a1, b 7 10c" is three cells. */
export function readCells(line: string): string[] {
  const text = line.replace(/\b(to|and|fire)\b/gi, ' ');
  const cells = [...text.matchAll(CELL)].map((found) => found.slice(1).join(''));
  return cells.length > 0 && SEPARATORS.test(text.replace(CELL, '')) ? cells : [line];
}

export function readKnock(line: string): Result<Move> {
  const text = line.normalize('NFKC');
  return /^\d{1,9}((\s*([,;+&\-–]|and)\s*|\s+)\d{1,9})*$/.test(text)
    ? ok({ knock: text.match(/\d+/g)!.map(Number) })
    : refuse('not-a-move', `${quote(line)} is not a pin. Type a number, or two such as 3 4.`);
}
