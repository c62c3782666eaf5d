import { stripVTControlCharacters } from 'node:util';

/** One line of someone else's text, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/\p{Cc}/gu, ' ');
}
