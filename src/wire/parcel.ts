// A member's work travels sealed with a key of theirs. A device can so go on holding what it has not
// yet sent, when they have signed out and the key has left with them, and send it without a token.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { xchacha20poly1305 } from '@noble/ciphers/chacha';
import { bytesToUtf8, concatBytes, hexToBytes, utf8ToBytes } from '@noble/ciphers/utils';
import type { NewCopy } from '../classes/kept.ts';

const NONCE_BYTES = 24;

/** Browsers have no cipher of their own over plain HTTP. */
export function seal(key: string, copy: NewCopy): string {
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const cipher = xchacha20poly1305(hexToBytes(key), nonce);
  return toBase64(concatBytes(nonce, cipher.encrypt(utf8ToBytes(JSON.stringify(copy)))));
}

/** Undefined unless it was sealed with this key. */
export function unseal(key: string, sealed: string): unknown {
  try {
    const bytes = fromBase64(sealed);
    const cipher = xchacha20poly1305(hexToBytes(key), bytes.subarray(0, NONCE_BYTES));
    return JSON.parse(bytesToUtf8(cipher.decrypt(bytes.subarray(NONCE_BYTES))));
  } catch {
    return undefined;
  }
}
