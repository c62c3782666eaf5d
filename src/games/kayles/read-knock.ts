import { ok, type Result, refuse } from '../../core/result.ts';
import { quote, shorten } from '../../core/words.ts';
import type { KaylesMove } from './game.ts';

/** Reads a move as people type it: "3", "3 4", "3+4". */
export function readKnock(line: string): Result<KaylesMove> {
  const text = line.normalize('NFKC');
  return /^\d{1,9}((\s*([,;+&\-–]|and)\s*|\s+)\d{1,9})*$/.test(text)
    ? ok({ knock: text.match(/\d+/g)!.map(Number) })
    : refuse('not-a-move', `${quote(line)} is not a pin. Type a number, or two such as 3 4.`, {
        text: shorten(line),
      });
}
