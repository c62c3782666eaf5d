import { ADDRESS } from './name.ts';
import { filledCells, type Row } from './sheet.ts';
import { FIRST_NAME, LAST_NAME, NAME, PERSON, plain, SOMETHING_ELSE } from './vocabulary.ts';

/** Title rows may come first, but not many. */
const ROWS_SEARCHED = 15;
const LONGEST_TITLE = 100;

export type Heading = 'first' | 'last' | 'name' | 'person' | 'other' | 'unknown';

export interface Header {
  readonly row: Row;
  readonly headings: readonly Heading[];
  /** How many of its cells are words that head columns. */
  readonly known: number;
}

export function headingOf(cell: string): Heading {
  if (cell === '' || cell.length > LONGEST_TITLE || ADDRESS.test(cell)) return 'unknown';
  const words = plain(cell.replace(/№/g, '#').replace(/(\p{Ll})(\p{Lu}\p{Ll})/gu, '$1 $2'));
  if (SOMETHING_ELSE.test(words)) return 'other';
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
  const top = rows.slice(0, ROWS_SEARCHED);
  const candidates = top.map((row, index) => {
    const headings = row.cells.map(headingOf);
    const known = headings.filter((heading) => heading !== 'unknown').length;
    const width = filledCells(row).length;
    const below = top.slice(index + 1);
    const isTitle = width === 1 && below.filter(isWide).length * 2 > below.length;
    // A row of data can hold such words too, as in "Team Red", but then so do the rows below it.
    const standsOut = headings.some(
      (heading, column) =>
        heading === 'other' &&
        below.every(({ cells }) => headingOf(cells[column] ?? '') !== 'other'),
    );
    const isPlausible = headings.some(namesPeople)
      ? width > 1 || index < 5
      : width > 1 && standsOut && (known > 1 || index === 0);
    const people = headings.some(namesPeople) && !isTitle ? 100 : 0;
    const isBare = width === 1 && !filledCells(row)[0]!.includes(' ');
    return { row, headings, known, merit: isPlausible ? people + known + (isBare ? 0.5 : 0) : 0 };
  });
  return candidates.filter(({ merit }) => merit > 0).sort((a, b) => b.merit - a.merit)[0];
}

function isWide(row: Row): boolean {
  return filledCells(row).length > 1;
}
