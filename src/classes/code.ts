// The short code that leads to a class, a match's invitation or a tournament's join link.

export const CODE_LENGTH = 6;

/** Without 0 O Q, 1 I L, 2 Z, 5 S, 6, 8 B and V, which a projector or a hand makes alike. */
export const CODE_ALPHABET = 'ACDEFGHJKMNPRTUWXY3479';

/** A code as it was typed: in any case or width, with spaces or hyphens. */
export function readCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
}
