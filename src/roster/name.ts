export const ADDRESS = /[^\s<>()[\],;@]@[^\s<>()[\],;@]+\.\p{L}{2}/u;

const NUMBERING = /^(?:[#(]?\d{1,4}(?:[.):]+(?!\d)| [-–—] )|#\d{1,4} |[a-z]\) ) ?/;
const BULLET = /^(?:[•◦▪▫‣⁃·●○■□☐✓✔➢\uf0b7] ?|[-–—*+>] (?:\[[ xX]?\] )?|[-–—](?=\p{Lu}))/u;

export function isListItem(cell: string): boolean {
  return NUMBERING.test(cell) || BULLET.test(cell);
}

/** A cell without its number or bullet, and without any email address. */
export function nameIn(cell: string): string {
  const item = cell.replace(NUMBERING, '').replace(BULLET, '');
  if (!item.includes('@') || !ADDRESS.test(item)) return item;
  return item
    .replace(/(?<=[^\s<([])[<([]/g, ' $&')
    .split(/ |(?<=[,;])/)
    .filter((word) => !ADDRESS.test(word))
    .join(' ')
    .replace(/ {2,}/g, ' ')
    .replace(/^[ ,;:–-]+|[ ,;:–-]+$/g, '')
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
}

/** For telling columns apart, not for refusing anyone: a name may be anything. */
export function looksLikeName(cell: string): boolean {
  const name = nameIn(cell);
  return /^\p{L}[\p{L}\p{M}\p{Cf} .,'’"()-]*$/u.test(name) && !/^[a-z]$/i.test(name);
}
