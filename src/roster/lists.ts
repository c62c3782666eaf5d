// The lists of names in a file's sheets, and which of them is meant.
import { ok, type Result, refuse } from '../core/result.ts';
import { quote, shorten } from '../core/words.ts';
import { english } from '../messages/english.ts';
import type { Choice } from './columns.ts';
import { type Entrants, entrantsIn, skip } from './entrants.ts';
import { guessColumns } from './guess-columns.ts';
import { namesPeople } from './header.ts';
import { readOwnResults } from './own-results.ts';
import type { Titled, Warning } from './roster.ts';
import { splitSections } from './sections.ts';
import { filledCells, type Row, type Sheet } from './sheet.ts';
import { layOut, type Table } from './table.ts';
import { plain } from './vocabulary.ts';
import { nameTable } from './wording.ts';

/** A table, as it is read if nobody chooses a column. */
export interface List extends Choice, Entrants, Titled {
  readonly sheet: Sheet;
  readonly table: Table;
}

export function listsIn(sheet: Sheet): List[] {
  const own = readOwnResults(sheet.rows);
  if (own) return [{ ...own, sheet, title: sheet.name ?? 'Results', unclear: false, skipped: [] }];
  const sections = splitSections(sheet.rows);
  const lists = sections.map((rows) => readList(sheet, rows));
  const named = lists.filter((list) => list !== undefined).filter(isNamed);
  if (lists.length === 1 || named.length === 0) {
    const whole = lists.length === 1 ? lists[0] : readList(sheet, sheet.rows);
    return whole ? [namedAfterSheet(whole)] : [];
  }
  // A summary or a form's labels are no list to choose, and must not vanish without a word.
  const outside = sections
    .filter((_, index) => !named.includes(lists[index]!))
    .flatMap((rows) => rows.map((row) => skip(row, { code: 'outside-table' })));
  return named.map((list) => ({
    ...(named.length === 1 ? namedAfterSheet(list) : list),
    skipped: [...outside, ...list.skipped],
  }));
}

function namedAfterSheet(list: List): List {
  const { name } = list.sheet;
  return name ? { ...list, title: name, fromRow: undefined } : list;
}

function readList(sheet: Sheet, rows: readonly Row[]): List | undefined {
  const table = layOut(rows);
  if (table.body.length === 0) return undefined;
  const titleRow = table.titles.at(-1);
  const fromRow = titleRow ? undefined : rows[0]!.number;
  const title = nameTable(english, {
    title: titleRow ? filledCells(titleRow).join(' ') : '',
    fromRow,
  });
  const choice = guessColumns(table);
  return { sheet, title, fromRow, table, ...choice, ...entrantsIn(table, choice.chosen) };
}

/** Whether it has names under a header that says so. */
function isNamed({ table, chosen, names }: List): boolean {
  const headings = chosen.map((column) => table.header?.headings[column] ?? 'unknown');
  return names.length > 0 && headings.some(namesPeople);
}

/** In the first sheet that has a name column, the first table with the most people. */
export function guessList(lists: readonly List[]): List {
  const { sheet } = lists.find(isNamed) ?? lists[0]!;
  return lists
    .filter((list) => list.sheet === sheet)
    .map((list) => ({ list, people: new Set(list.names).size }))
    .sort((a, b) => b.people - a.people)[0]!.list;
}

/** A number always means that table, so that a choice from the preview is never misread. */
export function findList(lists: readonly List[], wanted: string): Result<List> {
  const found =
    lists.find((_, index) => wanted === String(index + 1)) ??
    lists.find(({ title }) => plain(title) === plain(wanted));
  if (found) return ok(found);
  const known = lists.slice(0, 12).map(({ title }, index) => `${index + 1} (${quote(title)})`);
  return refuse('no-such-table', `There is no table ${quote(wanted)}. Use ${known.join(', ')}.`);
}

/** Says what was left unread, unless that is only another table of the same people. */
export function warnOfOthers(lists: readonly List[], read: List): (Warning | false)[] {
  const sheets = new Set(lists.map(({ sheet }) => sheet)).size;
  const beside = lists.filter(({ sheet }) => sheet === read.sheet);
  const known = new Set(read.names);
  const hasOthers = beside.some(({ names }) => names.some((name) => !known.has(name)));
  return [
    sheets > 1 && {
      code: 'other-sheets',
      values: { count: sheets, sheet: shorten(read.sheet.name ?? '') },
    },
    hasOthers && {
      code: 'other-tables',
      values: { count: beside.length, title: shorten(read.title), fromRow: read.fromRow },
    },
  ];
}
