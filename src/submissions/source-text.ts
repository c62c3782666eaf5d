import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { SubmittedFile } from './files.ts';
import { isCompiled, isHeader, languageNamedBy } from './languages.ts';

const SEARCHED_BYTES = 2 ** 20;
const STRING = String.raw`"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`;
/** Each also matches a string, and captures it, so that no comment is seen to start within one. */
const SLASH_COMMENT = new RegExp(String.raw`(${STRING})|//.*|/\*[^]*?(?:\*/|$)`, 'g');
const HASH_COMMENT = new RegExp(`"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|(${STRING})|#.*`, 'g');

/**
 * A source as compilers and shells want it, however Windows saved it: with no byte-order mark, not
 * in UTF-16, and with plain line ends. Any other encoding is left to the language.
 */
export function plainSource(bytes: Buffer): Buffer {
  const unmarked = getBOMEncoding(bytes) ? Buffer.from(legacyHookDecode(bytes)) : bytes;
  const text = unmarked.toString('latin1');
  // A script may carry binary data after its text, so only its first line can tell.
  return /^[^\n]*\r\n/.test(text) ? Buffer.from(text.replaceAll('\r\n', '\n'), 'latin1') : unmarked;
}

/** UTF-8, unless a byte-order mark says UTF-16. */
export function textOf(bytes: Buffer): string {
  return legacyHookDecode(bytes);
}

const codes = new WeakMap<Buffer, string>();

/** A source without its comments, for a search. This is no parser: it may err on odd code. */
export function codeOf({ path, bytes }: SubmittedFile): string {
  let code = codes.get(bytes);
  if (code === undefined) {
    const language = isHeader(path) ? 'c' : languageNamedBy(path);
    const pattern =
      language === 'javascript' || isCompiled(language) ? SLASH_COMMENT : HASH_COMMENT;
    code = textOf(bytes.subarray(0, SEARCHED_BYTES)).replace(pattern, (_, text = ' ') => text);
    codes.set(bytes, code);
  }
  return code;
}

export function withoutStrings(code: string): string {
  return code.replace(new RegExp(`"""[^]*?(?:"""|$)|${STRING}`, 'g'), '""');
}
