// Where each platform's export says who a row is, and where it wants a mark.
import { type Heading, headerOf, wordsOf } from '../../roster/header.ts';
import type { Line, Sheet } from './sheet.ts';

const NUMBER = /^\d+(?:[.,]\d+)?$/;
/** These hold the same id as a download's file names. */
const OWN_ID =
  /^(id|user ?name|login|github username|student repository name|benutzername|gebruikersnaam|nom d utilisateur|nombre de usuario)$/;
/** These hold the school's id, which is another number, or only by chance the same. */
const OTHER_ID =
  /^(id number|org ?defined ?id|(sis )?(user|login|student) id|(roster )?identifier|e ?mail( address)?)$/;
const LOGIN = /user|login|org ?defined/;
const NOT_A_PERSON = /assignment|repository|group|section|course/;

export interface Student {
  readonly line: Line;
  readonly name: string;
  readonly ownIds: readonly string[];
  readonly otherIds: readonly string[];
}

/** The column for the marks. */
export interface Place {
  readonly column: number;
  /** For a column that has to be added: its cells in the lines that are no student's. */
  readonly added?: ReadonlyMap<Line, string>;
  readonly maximum: number;
}

export interface Layout {
  readonly students: readonly Student[];
  placeFor(title: string): Place;
}

export function layoutOf(sheet: Sheet): Layout {
  const { header } = sheet;
  const body = sheet.lines
    .slice(header.number)
    .filter(({ cells }) => cells.some(Boolean) && cells.join() !== header.cells.join());
  return worksheet(header, body) ?? exported(header, body);
}

/**
 * Moodle's grading worksheet, in any language: each row opens with "Participant 40117". Moodle only
 * reads its own Grade column, which stands before that of the maximum.
 */
function worksheet(header: Line, body: readonly Line[]): Layout | undefined {
  const rows = body.filter(({ cells }) => /^\D{3,}\d+$/.test(cells[0]!));
  const words = new Set(rows.map(({ cells }) => cells[0]!.replace(/ ?\d+$/, '').toLowerCase()));
  const isEnglish = wordsOf(header.cells[0]!) === 'identifier' && words.has('participant');
  const isMaximum = (column: number): boolean =>
    rows.every(
      ({ cells }) =>
        /^[1-9]\d*[.,]\d\d+$/.test(cells[column] ?? '') && cells[column] === rows[0]!.cells[column],
    );
  const titles = header.cells.map(wordsOf);
  const mayBeForeign =
    words.size === 1 && rows.length === body.length && titles.length > 6 && !LOGIN.test(titles[0]!);
  const maximumAt = isEnglish
    ? titles.indexOf('maximum grade')
    : titles.findLastIndex((_, column) => mayBeForeign && isMaximum(column));
  const maximum = rows[0]?.cells[maximumAt] ?? '';
  if (!NUMBER.test(maximum)) {
    if (isEnglish)
      throw new Error('It has no Maximum Grade: set the assignment to be graded in points.');
    return undefined;
  }
  const column = titles.includes('grade') ? titles.indexOf('grade') : maximumAt - 1;
  return {
    students: rows.map((line) => ({
      line,
      name: line.cells[1] ?? '',
      ownIds: [/\d+$/.exec(line.cells[0]!)![0]],
      otherIds: [],
    })),
    placeFor: () => ({ column, maximum: Number(maximum.replace(',', '.')) }),
  };
}

function exported(header: Line, body: readonly Line[]): Layout {
  const titles = header.cells.map(wordsOf);
  const columnsOf = (title: RegExp): number[] =>
    titles.flatMap((each, column) => (title.test(each) ? [column] : []));
  const [names, ownIds, otherIds] = [nameColumns(header), columnsOf(OWN_ID), columnsOf(OTHER_ID)];
  if (names.length + ownIds.length + otherIds.length === 0) {
    throw new Error('It has no column of names, usernames or ids.');
  }
  // Canvas puts this row under the headings, with "(read only)" above the totals.
  const points = body
    .slice(0, 3)
    .find(
      ({ cells, spelt }) =>
        /^points possible$/i.test(cells[0]!) || (/^"? {4}\S/.test(spelt[0]!) && !cells[1]),
    );
  const filled = (line: Line, columns: readonly number[]): string[] =>
    columns.flatMap((column) => line.cells[column]?.replace(/^#|^="|"$/g, '') || []);
  const students = body
    .filter((line) => line !== points)
    .map((line) => ({
      line,
      name: filled(line, names).join(' '),
      ownIds: filled(line, ownIds),
      otherIds: filled(line, otherIds),
    }))
    .filter((each) => each.name || each.ownIds.length + each.otherIds.length > 0);

  // Brightspace ends each line with a column of its own, and Canvas reads no marks after its totals.
  const hasEndMarks =
    /^end of line/.test(titles.at(-1)!) ||
    body.every(({ cells }) => cells[titles.length - 1] === '#');
  const totals = points?.cells.findIndex((cell) => /^\(.+\)$/.test(cell)) ?? -1;
  const end = hasEndMarks ? titles.length - 1 : totals > 0 ? totals : titles.length;
  function placeFor(name: string): Place {
    const title = hasEndMarks ? `${name} Points Grade <Numeric MaxPoints:100>` : name;
    if (header.cells.includes(title)) return { column: header.cells.indexOf(title), maximum: 100 };
    const added = new Map([[header, title]]);
    if (points) added.set(points, '100');
    return { column: end, added, maximum: 100 };
  }
  return { students, placeFor };
}

/** The whole name, or its two halves. */
function nameColumns(header: Line): number[] {
  const { headings } = headerOf(header);
  const first = (...kinds: Heading[]): number[] =>
    headings
      .flatMap((heading, column) =>
        kinds.includes(heading) && !NOT_A_PERSON.test(wordsOf(header.cells[column]!))
          ? [column]
          : [],
      )
      .slice(0, 1);
  const halves = [...first('first'), ...first('last')];
  return halves.length === 2 ? halves : [...first('name', 'person'), ...halves];
}
