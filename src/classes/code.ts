// The short code that leads to a class, a match's invitation or a tournament's join link.

export const CODE_LENGTH = 6;

/** Without 0 O Q, 1 I L, 2 Z, 5 S, 6, 8 B and V, which a projector or a hand makes alike. */
export const CODE_ALPHABET = 'ACDEFGHJKMNPRTUWXY3479';

/** What a Russian or an Arabic keyboard gives to someone who copies the code as it looks. */
const [TYPED, MEANT] = ['АСЕНКМРТХУ٣٤٧٩', 'ACEHKMPTXY3479'];

/** A code as it was typed: in any case or width, with spaces or hyphens. */
export function readCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase()
    .replace(/./g, (each) => MEANT[TYPED.indexOf(each)] ?? each);
}
