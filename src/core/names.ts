// The names of players, entrants, tournaments and ships are all cleaned and refused here.
import { ok, type Result, refuse } from './result.ts';
import { MAX_NAME_LENGTH } from './words.ts';

/**
 * Pasted text brings these along: soft hyphens, spaces of no width, and marks that set the direction
 * of all that follows. Joiners, variation selectors and tags stay, since scripts and emoji need them.
 */
const STRAY = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff9-\ufffb]/g;
const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]+/gu;
/** U+2800 is the blank of Braille. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/u;

/** The text on one line, with nothing in it that would hide, reorder or command what is shown. */
export function cleanText(text: string): string {
  return text.replace(STRAY, '').replace(CONTROLS, ' ');
}

/** Empty if nothing of the text can be seen. */
export function cleanName(text: string): string {
  const name = cleanText(text).trim();
  return VISIBLE.test(name) ? name : '';
}

/** For finding a name however it is typed: without case, accents or extra spaces. */
export function foldName(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').trim().toLowerCase();
}

/** The clean name. A refusal's `values.must` ends the sentence "A name must …". */
export function readName(text: string): Result<string> {
  if (text.trim().search(CONTROLS) >= 0) return badName('not hold control characters');
  const name = cleanName(text);
  // Code points are counted, so that a name in any script gets the same allowance.
  const fits = name !== '' && [...name].length <= MAX_NAME_LENGTH;
  return fits ? ok(name) : badName(`have 1 to ${MAX_NAME_LENGTH} characters`);
}

function badName(must: string): Result<never> {
  return refuse('invalid-name', `A name must ${must}.`, { must });
}
