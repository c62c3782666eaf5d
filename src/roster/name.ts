export const ADDRESS = /[^\s<>()[\],;@]@[^\s<>()[\],;@]+\.\p{L}{2}/u;

const NUMBERING = /^(?:[#(]?\d{1,4}(?:[.):]+(?!\d)| [-–—] )|#\d{1,4} |[a-z]\) ) ?/;
const BULLET = /^(?:[•◦▪▫‣⁃·●○■□☐✓✔➢\uf0b7] ?|[-–—*+>] (?:\[[ xX]?\] )?|[-–—](?=\p{Lu}))/u;

export function isListItem(cell: string): boolean {
  return NUMBERING.test(cell) || BULLET.test(cell);
}

/** A cell without its number or bullet, and without any email address. */
export function nameIn(cell: string): string {
  return withoutAddress(cell.replace(NUMBERING, '').replace(BULLET, ''));
}

/** The first email address in a cell, in lower case. */
export function addressIn(cell: string): string | undefined {
  if (!cell.includes('@')) return undefined;
  return cell
    .toLowerCase()
    .split(/[\s<>()[\],;:"']/)
    .find((word) => ADDRESS.test(word));
}

export function withoutAddress(cell: string): string {
  if (!cell.includes('@') || !ADDRESS.test(cell)) return cell;
  return cell
    .replace(/(?<=[^\s<([])[<([]/g, ' $&')
    .split(/ |(?<=[,;])/)
    .filter((word) => !ADDRESS.test(word))
    .join(' ')
    .replace(/ {2,}/g, ' ')
    .replace(/^[ ,;:–-]+|[ ,;:–-]+$/g, '')
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
}

/** Exports, ours too, put an apostrophe before text that a spreadsheet would run as a formula. */
export function withoutFormulaGuard(cell: string): string {
  return cell.replace(/^'(?=[=+\-@＝＋－＠])/, '');
}

/** Such as `mholt`, `m.holt`, `HoltMir` or `Holt07`. */
export function looksLikeLogin(cell: string): boolean {
  return !cell.includes(' ') && /^\p{Ll}|[\d._]|\p{Ll}\p{Lu}/u.test(cell);
}

/** For telling columns apart, not for refusing anyone: a name may be anything. */
export function looksLikeName(cell: string): boolean {
  const name = nameIn(cell);
  return /^\p{L}[\p{L}\p{M}\p{Cf} .,'’"()-]*$/u.test(name) && !/^[a-z]$/i.test(name);
}
