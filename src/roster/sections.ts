// Finds the tables that stand below each other in one sheet, as in an attendance report.
import { type Header, headerOf, headsTable, isOnlyAboutNames, MOST_TITLES } from './header.ts';
import { ADDRESS, looksLikeName } from './name.ts';
import { filledCells, isWide, type Row } from './sheet.ts';
import { plain, TITLE } from './vocabulary.ts';

const ROWS_COMPARED = 3;
const MOST_SECTIONS = 50;

/** Each section begins with its titles. A header that only repeats the last one begins none. */
export function splitSections(rows: readonly Row[]): Row[][] {
  const sections: Row[][] = [[]];
  let header = rows.find(isWide);
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    const followsBreak = above && (above.number + 1 < row.number || !isWide(above));
    const begins =
      followsBreak &&
      isWide(row) &&
      sections.length < MOST_SECTIONS &&
      !haveSameCells(row, header!) &&
      (isHeader(rows, index) || beginsSummary(rows, index, header!));
    if (begins) {
      sections.push(takeTitles(sections.at(-1)!));
      header = row;
    }
    sections.at(-1)!.push(row);
  }
  return sections.filter((section) => section.length > 0);
}

export function haveSameCells(a: Row, b: Row): boolean {
  return filledCells(a).join('\n').toLowerCase() === filledCells(b).join('\n').toLowerCase();
}

/** A lone cell that ends a table may be a name, unless it is set apart or is no name at all. */
export function isTitleBelow(row: Row, above: Row | undefined): boolean {
  const [text = ''] = filledCells(row);
  const isApart = !above || above.number + 1 < row.number;
  return (
    !isWide(row) && (isApart || /\d/.test(text) || !looksLikeName(text) || TITLE.test(plain(text)))
  );
}

function takeTitles(section: Row[]): Row[] {
  // The lone cells between two tables, or above the first.
  const lone = section.length - 1 - section.findLastIndex(isWide);
  if (lone <= MOST_TITLES) return section.splice(section.length - lone);
  // A longer run is a list of its own.
  return isTitleBelow(section.at(-1)!, section.at(-2)) ? section.splice(-1) : [];
}

function isHeader(rows: readonly Row[], index: number): boolean {
  const cells = filledCells(rows[index]!);
  if (cells.some((cell) => /^\d/.test(cell) || ADDRESS.test(cell))) return false;
  const header = headerOf(rows[index]!);
  if (header.headings.some(isOnlyAboutNames)) return true;
  const below = (): Header[] => rows.slice(index + 1, index + 1 + ROWS_COMPARED).map(headerOf);
  const isMostlyHeadings = header.headings[0] !== 'unknown' && header.known * 2 > cells.length;
  return isMostlyHeadings && headsTable(header, below());
}

/** Labels with their values, under a title of their own, below a wider table. */
function beginsSummary(rows: readonly Row[], index: number, header: Row): boolean {
  const [title, last] = [rows[index - 1]!, rows[index - 2]];
  const isPair = ({ cells }: Row): boolean => cells.findLastIndex(Boolean) === 1;
  return (
    last !== undefined &&
    filledCells(last).length > 3 &&
    filledCells(header).length > 3 &&
    isTitleBelow(title, last) &&
    rows.slice(index, index + ROWS_COMPARED).every(isPair)
  );
}
