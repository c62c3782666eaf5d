import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';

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
