// The names of players, entrants, tournaments and ships are all cleaned and refused here.
import type { NameFlaw } from './refusals.ts';
import { type Refusal, refuse } from './result.ts';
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

/** Each ends an English sentence that begins with what is named. */
export const NAME_RULES: Readonly<Record<NameFlaw, string>> = {
  'name-controls': 'must not hold control characters',
  'name-length': `must have 1 to ${MAX_NAME_LENGTH} characters`,
};

/** The clean name. */
export function readName(text: string): { ok: true; value: string } | Refusal<'invalid-name'> {
  if (text.trim().search(CONTROLS) >= 0) return badName('name-controls');
  const name = cleanName(text);
  // Code points are counted, so that a name in any script gets the same allowance.
  const fits = name !== '' && [...name].length <= MAX_NAME_LENGTH;
  return fits ? { ok: true, value: name } : badName('name-length');
}

function badName(cause: NameFlaw): Refusal<'invalid-name'> {
  return refuse('invalid-name', `A name ${NAME_RULES[cause]}.`, { cause });
}
