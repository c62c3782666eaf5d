import { stripVTControlCharacters } from 'node:util';
import { cleanText } from '../core/names.ts';

/** One line of someone else's text, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return cleanText(stripVTControlCharacters(text));
}
