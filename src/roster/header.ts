import { ADDRESS, looksLikeName } from './name.ts';
import { filledCells, isWide, MAX_COLUMNS, type Row } from './sheet.ts';
import {
  FIRST_NAME,
  LAST_NAME,
  NAME,
  PERSON,
  plain,
  SOMEONE_ELSE,
  SOMETHING_ELSE,
  TITLE,
} from './vocabulary.ts';

export const MOST_TITLES = 4;
const ROWS_SEARCHED = 15;
const LONGEST_TITLE = 100;

export type Heading = 'first' | 'last' | 'name' | 'person' | 'other' | 'unknown';

export interface Header {
  readonly row: Row;
  readonly headings: readonly Heading[];
  /** How many of its cells are words that head columns. */
  readonly known: number;
}

/** The plain words of a header, also of one written as `firstName`. */
export function wordsOf(cell: string): string {
  return plain(cell.replace(/№/g, '#').replace(/(\p{Ll})(\p{Lu}\p{Ll})/gu, '$1 $2'));
}

export function headerOf(row: Row): Header {
  const headings = row.cells.map(headingOf);
  return { row, headings, known: headings.filter((heading) => heading !== 'unknown').length };
}

function headingOf(cell: string): Heading {
  if (cell === '' || cell.length > LONGEST_TITLE || ADDRESS.test(cell)) return 'unknown';
  const words = wordsOf(cell);
  if (SOMETHING_ELSE.test(words) || SOMEONE_ELSE.test(words)) return 'other';
  if (words === 'first' || words === 'last') return words;
  const [first, last] = [FIRST_NAME.test(words), LAST_NAME.test(words)];
  const rest = words.replace(FIRST_NAME, ' ').replace(LAST_NAME, ' ');
  // "Nom et prénom" and "First and last name" hold both halves.
  if ((first && last) || NAME.test(rest) || (last && /\b(first|vor)\b/.test(rest))) return 'name';
  if (first || last) return first ? 'first' : 'last';
  return PERSON.test(words) ? 'person' : 'unknown';
}

export function namesPeople(heading: Heading): boolean {
  return heading !== 'other' && heading !== 'unknown';
}

/** The row near the top that reads most like column headings, if any does. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  const top = rows.slice(0, ROWS_SEARCHED).map(headerOf);
  return top
    .map((header, index) => ({ header, above: top.slice(0, index), below: top.slice(index + 1) }))
    .filter(({ header, above, below }) =>
      isWide(header.row) ? headsTable(header, [...above, ...below]) : headsList(header, above),
    )
    .map(({ header, below }) => ({ header, merit: meritOf(header, below) }))
    .sort((a, b) => b.merit - a.merit)[0]?.header;
}

/** Data can hold such words too, as in "Student" or "No", but then they recur in their column. */
export function headsTable({ row, headings }: Header, others: readonly Header[]): boolean {
  if (headings.some(isOnlyAboutNames)) return true;
  const telling = headings.filter(
    (heading, column) =>
      heading !== 'unknown' &&
      others.every((other) => other.row.cells[column] !== row.cells[column]),
  );
  return telling.includes('person') || telling.length > 1;
}

/** Below a name, only the plainest heading is one: someone may call themselves "The Name Taker". */
function headsList({ row, headings }: Header, above: readonly Header[]): boolean {
  if (!headings.some(namesPeople) || above.length > MOST_TITLES) return false;
  const isTitle = ({ row: title }: Header): boolean =>
    filledCells(title).some((cell) => !looksLikeName(cell) || TITLE.test(plain(cell)));
  return above.every(isTitle) || (headings.some(isOnlyAboutNames) && isOneWord(row));
}

function meritOf({ row, headings, known }: Header, below: readonly Header[]): number {
  const topsTable =
    !isWide(row) && below.filter((lower) => isWide(lower.row)).length * 2 > below.length;
  // "Name:" beside "Class 7b" is a form's label, and the real header comes later.
  const labels = row.cells.filter((cell) => /:$| \d/.test(cell)).length;
  const people = headings.some(namesPeople) && !topsTable ? MAX_COLUMNS : 0;
  return people + known + (isOneWord(row) ? 0.5 : 0) - labels / MAX_COLUMNS;
}

export function isOnlyAboutNames(heading: Heading): boolean {
  return namesPeople(heading) && heading !== 'person';
}

function isOneWord(row: Row): boolean {
  return !filledCells(row).join(' ').includes(' ');
}
