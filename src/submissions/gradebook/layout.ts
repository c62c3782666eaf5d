// Where each platform's export says who a row is, and where it wants a mark.
import { type Heading, headerOf, wordsOf } from '../../roster/header.ts';
import type { Line, Sheet } from './sheet.ts';

/** These hold the same id as a download's file names. */
const OWN_ID =
  /^(id|user ?name|login|github username|benutzername|gebruikersnaam|nom d utilisateur|nombre de usuario)$/;
/** These hold the school's id, which is another number, or only by chance the same. */
const OTHER_ID =
  /^(id number|org ?defined ?id|(sis )?(user|login|student) id|(roster )?identifier|e ?mail( address)?)$/;
/** These hold a name under which several students may have handed in together. */
const GROUP = /\b(groups?|teams?|gruppen?|groupes?|grupos?|groep|equipe|equipo|repository name)\b/;
const LOGIN = /user|login|org ?defined/;
const STATUS = /^(status|statut|estado|stato|estat|статус|状态|الحالة)$/;
/** In any language, Moodle adds a span of time to a late status: " - 2 days 3 hours late". A date has a colon. */
const LATE = / - [^-:\d]*\d{1,3}[^-:\d][^-:]*( - |-?$)/;
const NOT_A_PERSON = /assignment|repository|group|section|course/;

export interface Student {
  readonly line: Line;
  readonly name: string;
  readonly ownIds: readonly string[];
  readonly otherIds: readonly string[];
  readonly groups: readonly string[];
  readonly late?: boolean;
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
  /** Whether a number that both it and a download bear is the same person's for certain. */
  readonly hasSureNumbers: boolean;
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
  const titles = header.cells.map(wordsOf);
  const at = (title: string, usual: number): number =>
    titles.includes(title) ? titles.indexOf(title) : usual;
  const identifier = ({ cells }: Line): string => cells[at('identifier', 0)] ?? '';
  const rows = body.filter((line) => /^\D{3,}\d+$/.test(identifier(line)));
  const words = new Set(
    rows.map((line) =>
      identifier(line)
        .replace(/ ?\d+$/, '')
        .toLowerCase(),
    ),
  );
  const isEnglish = titles.includes('identifier') && words.has('participant');
  const mayBeTranslated =
    words.size === 1 && rows.length === body.length && titles.length > 6 && !LOGIN.test(titles[0]!);
  if (!isEnglish && !mayBeTranslated) return undefined;

  const valuesIn = (column: number): string[] => [
    ...new Set(rows.map(({ cells }) => cells[column] ?? '')),
  ];
  const isMaximum = (_: string, column: number): boolean =>
    /^[1-9]\d*[.,]\d\d+$/.test(valuesIn(column).join(' '));
  const maximumAt = at('maximum grade', isEnglish ? -1 : titles.findLastIndex(isMaximum));
  const [maximum, ...others] = new Set(
    valuesIn(maximumAt)
      .map((cell) => Number(cell.replace(',', '.')))
      .filter(Boolean),
  );
  if (maximum === undefined || others.length > 0) {
    if (!isEnglish) return undefined;
    throw new Error('It has no one Maximum Grade: the assignment must be graded in points.');
  }
  const statusAt = titles.findIndex((title) => STATUS.test(title));
  return {
    students: rows.map((line) => ({
      line,
      name: line.cells[at('full name', 1)] ?? '',
      ownIds: [/\d+$/.exec(identifier(line))![0]],
      // Anonymous work is named after this.
      otherIds: [identifier(line)],
      late: LATE.test(line.cells[statusAt] ?? ''),
      // Its Group column has a title in the course's language, and no fixed place.
      groups: isEnglish ? [line.cells[at('group', -1)] ?? ''] : line.cells.slice(2, maximumAt - 1),
    })),
    // Moodle puts a group's number where a student's would be, and by chance it may be one's.
    hasSureNumbers: false,
    placeFor: () => ({ column: at('grade', maximumAt - 1), maximum }),
  };
}

function exported(header: Line, body: readonly Line[]): Layout {
  const titles = header.cells.map(wordsOf);
  const columnsOf = (title: RegExp): number[] =>
    titles.flatMap((each, column) => (title.test(each) ? [column] : []));
  const [names, ownIds, otherIds] = [nameColumns(header), columnsOf(OWN_ID), columnsOf(OTHER_ID)];
  const groups = columnsOf(GROUP);
  if (names.length + ownIds.length + otherIds.length === 0) {
    throw new Error('It has no column of names, usernames or ids.');
  }
  // Canvas puts this row under the headings, indented in any language, with "(read only)" above the totals.
  const points = body
    .slice(0, 3)
    .find(
      ({ cells, spelt }) =>
        cells.some((cell) => /^points possible$/i.test(cell)) ||
        (/^"? {4}\S/.test(spelt[0]!) && !cells[1]),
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
      groups: filled(line, groups),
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
  return { students, hasSureNumbers: points !== undefined, placeFor };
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
