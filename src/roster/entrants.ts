// The people in a table's chosen columns, and the rows that gave none.
import { cleanName, readName } from '../core/names.ts';
import { MAX_NAME_LENGTH } from '../core/words.ts';
import { wordsOf } from './header.ts';
import { addressIn, isListItem, nameIn, withoutAddress, withoutFormulaGuard } from './name.ts';
import type { SkipCause, Skipped } from './roster.ts';
import { haveSameCells, isTitleBelow } from './sections.ts';
import { filledCells, type Row } from './sheet.ts';
import type { Table } from './table.ts';
import { BUYER, NO_HALF, NOBODY, plain, SOMEONE_ELSE } from './vocabulary.ts';

const CELLS_SHOWN = 3;
/** More people than a family would share an address only if it is nobody's own. */
const MOST_AT_ONE_ADDRESS = 10;

/** Not yet worded, since only the first few are listed. */
type SkippedRow = Omit<Skipped, 'reason'>;

export interface Entrants {
  readonly names: readonly string[];
  readonly skipped: readonly SkippedRow[];
}

export function entrantsIn(table: Table, chosen: readonly number[]): Entrants {
  const nameOf = nameReader(table, chosen);
  const earlierRowOf = repeatFinder(table);
  const labels = countLabelRows(table, chosen);
  const names: string[] = [];
  const skipped = table.titles.map((row) => skip(row, { code: 'title' }));
  for (const [index, row] of table.body.entries()) {
    const name = nameOf(row);
    const reason: SkipCause | undefined =
      index < labels ? { code: 'not-a-person' } : reasonToSkip(table, index, name);
    const earlier = reason ? undefined : earlierRowOf(row, name);
    if (reason) skipped.push(skip(row, reason));
    else if (earlier) skipped.push(skip(row, { code: 'repeat', values: { row: earlier.number } }));
    else names.push(name);
  }
  return { names, skipped };
}

export function skip(row: Row, cause: SkipCause): SkippedRow {
  return { row: row.number, text: filledCells(row).slice(0, CELLS_SHOWN).join(', '), cause };
}

/** In a table, "1. FC Nord" is a name, unless most of its column is numbered or has bullets. */
function nameReader(
  { header, body, columns }: Table,
  chosen: readonly number[],
): (row: Row) => string {
  const isBareList = !header && columns.length === 1;
  const readers = chosen.map((column) => {
    const items = body.filter(({ cells }) => isListItem(cells[column] ?? ''));
    const read = isBareList || items.length * 2 > body.length ? nameIn : withoutAddress;
    return ({ cells }: Row): string => withoutFormulaGuard(read(cells[column] ?? ''));
  });
  const isHalf = (text: string): boolean => chosen.length === 1 || !NO_HALF.test(text);
  return (row) =>
    readers
      .flatMap((read) => read(row) || [])
      .filter(isHalf)
      .join(' ');
}

/**
 * A gradebook gives each assignment's date and points in rows below its header, in any language.
 * They are the only rows that have neither an address nor a whole name.
 */
function countLabelRows({ body }: Table, chosen: readonly number[]): number {
  const hasAddress = ({ cells }: Row): boolean => cells.some((cell) => addressIn(cell));
  const isLabel = (row: Row): boolean =>
    !hasAddress(row) && chosen.some((column) => !row.cells[column]);
  const count = body.findIndex((row) => !isLabel(row));
  // A single such row is more likely someone with one name.
  return count > 1 && body.slice(count).every(hasAddress) ? count : 0;
}

function reasonToSkip(
  { header, body, columns }: Table,
  index: number,
  name: string,
): SkipCause | undefined {
  const row = body[index]!;
  const repeatsHeader = (each?: Row): boolean =>
    !!header && !!each && haveSameCells(each, header.row);
  if (repeatsHeader(row)) return { code: 'header' };
  if (/^[\p{P}\s=|+`~]*$/u.test(cleanName(name))) return { code: 'no-name' };
  if (repeatsHeader(body[index + 1]) && isTitleBelow(row, body[index - 1]))
    return { code: 'title' };
  if (/^(# |\/\/)/.test(row.cells[0]!)) return { code: 'comment' };
  // Sum and Mean are names too, so a bare list keeps them.
  const maySumUp = (header || columns.length > 1 || name.includes(':')) && name.length < 30;
  if (maySumUp && NOBODY.test(plain(name))) return { code: 'not-a-person' };
  if (name.endsWith(':') && !isListItem(row.cells[0]!)) return { code: 'title' };
  return readName(name).ok ? undefined : { code: 'too-long', values: { most: MAX_NAME_LENGTH } };
}

/**
 * Finds an earlier row of the same person: one with the same address, and a name that has all the
 * words of the other. Siblings share an address and namesakes a name, and all of those are kept.
 */
function repeatFinder({ header, columns }: Table): (row: Row, name: string) => Row | undefined {
  const own = columns.filter((column) => {
    const words = wordsOf(header?.row.cells[column] ?? '');
    return !SOMEONE_ELSE.test(words) && !BUYER.test(words);
  });
  const byAddress = new Map<string, { row: Row; words: string[] }[]>();
  return (row, name) => {
    const address = own.map((column) => addressIn(row.cells[column] ?? '')).find(Boolean);
    if (!address) return undefined;
    const words = (plain(name) || name).split(' ');
    const known = byAddress.get(address) ?? [];
    const same = known.find(
      (other) => holdsAll(words, other.words) || holdsAll(other.words, words),
    );
    if (!same) byAddress.set(address, [...known.slice(1 - MOST_AT_ONE_ADDRESS), { row, words }]);
    return same?.row;
  };
}

function holdsAll(words: readonly string[], others: readonly string[]): boolean {
  return others.every((word) => words.includes(word));
}
