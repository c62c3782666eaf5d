import { ok, type Result, refuse } from '../core/result.ts';
import { counted, isName, MAX_NAME_LENGTH, quote } from '../core/words.ts';
import { describeColumn, findColumns, guessColumns, type Table } from './columns.ts';
import { decodeText } from './decode.ts';
import { readDelimited } from './delimited.ts';
import { findHeader, namesPeople } from './header.ts';
import { MAX_ROSTER_BYTES, MAX_ROSTER_NAMES } from './limits.ts';
import { isListItem, nameIn } from './name.ts';
import type { Column, Roster, Skipped } from './roster.ts';
import { filledCells, letterOf, type Row, type Sheet } from './sheet.ts';
import { layOut } from './table.ts';
import { NOBODY, plain } from './vocabulary.ts';
import { isZip, readWorkbook } from './xlsx.ts';

/** More remarks than this help nobody. */
const MOST_LISTED = 100;
const SAMPLES = 3;

export const ROSTER_TOO_LARGE = refuse(
  'roster-too-large',
  `A roster may be at most ${MAX_ROSTER_BYTES / 2 ** 20} MB.`,
);

/** The names in a text, CSV, TSV or xlsx file. `column` overrides the choice of column. */
export function readRoster(bytes: Uint8Array, column?: string): Result<Roster> {
  if (bytes.length > MAX_ROSTER_BYTES) return ROSTER_TOO_LARGE;
  const read = readSheets(bytes);
  if (!read.ok) return read;
  const sheets = read.value.filter(({ rows }) => rows.length > 0);
  const sheet =
    sheets.find(({ rows }) => findHeader(rows)?.headings.some(namesPeople)) ?? sheets[0];
  const table = layOut(sheet?.rows ?? []);
  if (table.body.length === 0) return refuse('empty-roster', 'There are no names in this list.');
  const choice = column ? findColumns(table, column) : ok(guessColumns(table));
  if (!choice.ok) return choice;

  const { chosen, unclear } = choice.value;
  const names: string[] = [];
  const skipped = table.titles.map((row) => skip(row, 'a title'));
  for (const row of table.body) {
    const parts = chosen.map((index) => nameIn(row.cells[index] ?? ''));
    const name = parts.filter(Boolean).join(' ');
    const reason = reasonToSkip(table, row, name);
    if (reason) skipped.push(skip(row, reason));
    else names.push(name);
  }

  const source = chosen.map((index) => describeColumn(table, index)).join(' and ');
  const warnings = [
    unclear &&
      `It is unclear which column holds the names.${source && ` Column ${source} was read.`}`,
    sheets.length > 1 && `Of ${sheets.length} sheets, only ${quote(sheet?.name)} was read.`,
    skipped.length > MOST_LISTED && `${skipped.length} rows were skipped; not all are listed.`,
    ...warningsAbout(names),
  ];
  const titles = chosen.map((index) => table.header?.row.cells[index] || letterOf(index));
  return ok({
    names,
    column: ((table.header || table.columns.length > 1) && titles.join(' + ')) || null,
    columns: table.columns.map((index) => viewColumn(table, index, chosen)),
    skipped: skipped.slice(0, MOST_LISTED),
    warnings: warnings.filter((warning) => warning !== false),
  });
}

function readSheets(bytes: Uint8Array): Result<Sheet[]> {
  if (isZip(bytes)) return readWorkbook(bytes);
  const text = decodeText(bytes);
  const sheet = text.ok ? readDelimited(text.value) : text;
  return sheet.ok ? ok([sheet.value]) : sheet;
}

function reasonToSkip({ header, columns }: Table, row: Row, name: string): string | undefined {
  if (/^[\p{P}\s=|+`~]*$/u.test(name)) return 'no name';
  if (header?.row.cells.every((cell, index) => cell === row.cells[index]))
    return 'the header again';
  if (/^(# |\/\/)/.test(row.cells[0]!)) return 'a comment';
  // Sum and Mean are names too, so a bare list keeps them.
  const maySumUp = (header || columns.length > 1 || name.includes(':')) && name.length < 30;
  if (maySumUp && NOBODY.test(plain(name))) return 'not a person';
  if (name.endsWith(':') && !isListItem(row.cells[0]!)) return 'a title';
  return isName(name) ? undefined : `more than ${MAX_NAME_LENGTH} characters`;
}

function skip(row: Row, reason: string): Skipped {
  return { row: row.number, text: filledCells(row).slice(0, SAMPLES).join(', '), reason };
}

function viewColumn({ header, body }: Table, index: number, chosen: readonly number[]): Column {
  const cells = body.slice(0, MOST_LISTED).map((row) => row.cells[index] ?? '');
  return {
    letter: letterOf(index),
    header: header?.row.cells[index] || null,
    samples: cells.filter(Boolean).slice(0, SAMPLES),
    chosen: chosen.includes(index),
  };
}

function warningsAbout(names: readonly string[]): (string | false)[] {
  const namesakes = new Map<string, { name: string; count: number }>();
  for (const name of names) {
    const seen = namesakes.get(name.toLowerCase());
    if (seen) seen.count++;
    else namesakes.set(name.toLowerCase(), { name, count: 1 });
  }
  const garbled = names.filter((name) => /\ufffd|\?\?|[ÃÐ][\u00a1-\u00bf]/.test(name));
  return [
    names.length === 0 && 'No names were found. Try another column.',
    names.length > MAX_ROSTER_NAMES && `A tournament takes at most ${MAX_ROSTER_NAMES} entrants.`,
    garbled.length > 0 &&
      `Letters seem damaged in ${counted(garbled.length, 'name')}, such as ${quote(garbled[0])}. Save the list as xlsx or as CSV UTF-8.`,
    ...[...namesakes.values()]
      .filter(({ count }) => count > 1)
      .slice(0, MOST_LISTED)
      .map(({ name, count }) => `${quote(name)} is listed ${count} times, and all are kept.`),
  ];
}
