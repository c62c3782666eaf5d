// Tells a table's titles, header and body apart.
import { findHeader, type Header, MOST_TITLES } from './header.ts';
import { isListItem, looksLikeName } from './name.ts';
import { filledCells, isWide, type Row } from './sheet.ts';
import { plain, TITLE } from './vocabulary.ts';

const ROWS_SAMPLED = 50;
const RECIPIENT = /^[^<]+<[^<>@]+@[^<>@]+>$/;

export interface Table {
  readonly titles: readonly Row[];
  readonly header: Header | undefined;
  readonly body: readonly Row[];
  /** The columns that hold anything. */
  readonly columns: readonly number[];
}

export function layOut(sheetRows: readonly Row[]): Table {
  const rows = withoutCounting(asColumnIfList(sheetRows));
  const known = findHeader(rows);
  const titles = rows.slice(0, known ? rows.indexOf(known.row) : countTitles(rows));
  const header = known ?? foreignHeader(rows.slice(titles.length, titles.length + ROWS_SAMPLED));
  return tableOf(titles, header, rows.slice(titles.length + (header ? 1 : 0)));
}

export function tableOf(
  titles: readonly Row[],
  header: Header | undefined,
  body: readonly Row[],
): Table {
  const filled: boolean[] = [];
  for (const { cells } of body) {
    for (const [column, cell] of cells.entries()) if (cell) filled[column] = true;
  }
  return { titles, header, body, columns: filled.flatMap((_, column) => column) };
}

/** "Ann, Ben, Cy" on one line is a list, as are the recipients of an email, on however many. */
function asColumnIfList(rows: readonly Row[]): readonly Row[] {
  const areRecipients = (row: Row): boolean =>
    filledCells(row).every((cell) => RECIPIENT.test(cell));
  if (rows.every(areRecipients)) {
    return rows.flatMap((row) =>
      filledCells(row).map((cell) => ({ number: row.number, cells: [cell] })),
    );
  }
  const cells = rows.length === 1 && !findHeader(rows) ? filledCells(rows[0]!) : [];
  if (cells.length < 2 || cells.filter(looksLikeName).length * 2 <= cells.length) return rows;
  return cells.map((cell) => ({ number: rows[0]!.number, cells: [cell] }));
}

/** "1 Ann", "2 Ben": a bare number is dropped only where the lines count up, so "50 Cent" stays. */
function withoutCounting(rows: readonly Row[]): readonly Row[] {
  const from = rows.slice(0, MOST_TITLES).findIndex(({ cells }) => /^0*1 /.test(cells[0]!));
  const counts = ({ cells }: Row, index: number): boolean =>
    index < from || Number(/^\d+(?= )/.exec(cells[0]!)) === index - from + 1;
  if (from < 0 || rows.length - from < 2 || !rows.every(counts)) return rows;
  return rows.map(({ number, cells }, index) => ({
    number,
    cells: index < from ? cells : cells.with(0, cells[0]!.replace(/^\d+ (?:[-–—] )?/, '')),
  }));
}

/** With no header to go by: lone cells above a table, or a heading above a list. */
function countTitles(rows: readonly Row[]): number {
  const sample = rows.slice(0, ROWS_SAMPLED);
  const mostly = (holds: (row: Row) => boolean): boolean =>
    sample.filter(holds).length * 2 > sample.length;
  const isItem = ({ cells }: Row): boolean => isListItem(cells[0]!);
  const isTitle = (row: Row): boolean => {
    const text = filledCells(row)[0]!;
    if (isWide(row) || isItem(row)) return false;
    if (TITLE.test(plain(text)) && !/^\p{Lu}\p{Ll}+ (List|Lista)$/u.test(text)) return true;
    return mostly(isItem) || (mostly(isWide) && !looksLikeName(text));
  };
  const count = sample.findIndex((row) => !isTitle(row));
  return count > 0 && count <= MOST_TITLES ? count : 0;
}

/** In any language, a first row is a header if it has words above a column of numbers. */
function foreignHeader([row, ...below]: readonly Row[]): Header | undefined {
  const isData = (cell = ''): boolean => /\d|@/.test(cell);
  if (!row || below.length < 2 || filledCells(row).length < 2) return undefined;
  const heads = row.cells.some(
    (cell, column) => cell !== '' && below.every(({ cells }) => isData(cells[column])),
  );
  if (!heads || row.cells.some((cell) => isData(cell))) return undefined;
  return { row, headings: row.cells.map(() => 'unknown'), known: 0 };
}
