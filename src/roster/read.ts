import { andThen, ok, type Result, refuse } from '../core/result.ts';
import { english } from '../messages/english.ts';
import { describeColumn, findColumns } from './columns.ts';
import { decodeText } from './decode.ts';
import { readDelimited } from './delimited.ts';
import { ENCODINGS, isUnicode } from './encodings.ts';
import { entrantsIn } from './entrants.ts';
import { MAX_ROSTER_BYTES } from './limits.ts';
import { findList, guessList, type List, listsIn, warnOfOthers } from './lists.ts';
import type { Column, EncodingChoice, Roster, RosterChoices, Warning } from './roster.ts';
import { letterOf, type Sheet } from './sheet.ts';
import { isZip } from './unpack.ts';
import { MOST_LISTED, warningsAbout } from './warnings.ts';
import { nameEncoding, tellSkipCause, tellWarning } from './wording.ts';
import { readWorkbook } from './xlsx.ts';

const SAMPLES = 3;
/** The start of a file is enough to show how an encoding reads it. */
const PREVIEW_BYTES = 16_384;

export const ROSTER_TOO_LARGE = refuse(
  'roster-too-large',
  `A roster may be at most ${MAX_ROSTER_BYTES / 2 ** 20} MB.`,
  { cause: 'file', most: MAX_ROSTER_BYTES / 2 ** 20 },
);

/** The names in a text, CSV, TSV or xlsx file. */
export function readRoster(bytes: Uint8Array, choices: RosterChoices = {}): Result<Roster> {
  if (bytes.length > MAX_ROSTER_BYTES) return ROSTER_TOO_LARGE;
  if (isZip(bytes)) return andThen(readWorkbook(bytes), (sheets) => readSheets(sheets, choices));
  return andThen(readText(bytes, choices), (roster) => {
    const encoding = roster.encoding!;
    const isDamaged = roster.names.some((name) => name.includes('\ufffd'));
    if (isUnicode(encoding) && !isDamaged) return ok(roster);
    const isGuessed = !choices.encoding && !isUnicode(encoding);
    const remarks = worded([
      isGuessed && { code: 'encoding-guessed', values: { encoding } },
      ...roster.remarks,
    ]);
    return ok({ ...roster, ...remarks, encodings: viewEncodings(bytes, choices) });
  });
}

function readText(bytes: Uint8Array, choices: RosterChoices): Result<Roster> {
  const decoded = decodeText(bytes, choices.encoding || undefined);
  if (!decoded.ok) return decoded;
  const { text, encoding } = decoded.value;
  const roster = andThen(readDelimited(text), (sheet) => readSheets([sheet], choices));
  return roster.ok ? ok({ ...roster.value, encoding }) : roster;
}

function readSheets(sheets: readonly Sheet[], choices: RosterChoices): Result<Roster> {
  const lists = sheets.flatMap(listsIn);
  if (lists.length === 0) return refuse('empty-roster', 'There are no names in this list.');
  const found = choices.table ? findList(lists, choices.table) : ok(guessList(lists));
  if (!found.ok) return found;
  const list = choices.column ? readColumns(found.value, choices.column) : found;
  if (!list.ok) return list;

  const { table, chosen, unclear, names, skipped } = list.value;
  const columns = chosen.map((index) => describeColumn(table, index));
  const titles = chosen.map((index) => table.header?.row.cells[index] || letterOf(index));
  const remarks = worded([
    unclear &&
      (columns.length > 0
        ? { code: 'column-guessed', values: { columns } }
        : { code: 'column-unclear' }),
    ...(choices.table ? [] : warnOfOthers(lists, found.value)),
    skipped.length > MOST_LISTED && { code: 'many-skipped', values: { count: skipped.length } },
    ...warningsAbout(names),
  ]);
  return ok({
    names,
    column: ((table.header || table.columns.length > 1) && titles.join(' + ')) || null,
    columns: table.columns.map((index) => viewColumn(list.value, index)),
    tables: lists.slice(0, MOST_LISTED).map((each) => ({
      title: each.title,
      fromRow: each.fromRow,
      samples: each.names.slice(0, SAMPLES),
      chosen: each === found.value,
    })),
    encoding: null,
    encodings: [],
    skipped: skipped
      .toSorted((a, b) => a.row - b.row)
      .slice(0, MOST_LISTED)
      .map((row) => ({ ...row, reason: tellSkipCause(english, row.cause) })),
    ...remarks,
  });
}

function worded(found: readonly (Warning | false)[]): Pick<Roster, 'remarks' | 'warnings'> {
  const remarks = found.filter((each) => each !== false);
  return { remarks, warnings: remarks.map((each) => tellWarning(english, each)) };
}

function readColumns(list: List, wanted: string): Result<List> {
  return andThen(findColumns(list.table, wanted), (choice) =>
    ok({ ...list, ...choice, ...entrantsIn(list.table, choice.chosen) }),
  );
}

function viewColumn({ table: { header, body }, chosen }: List, index: number): Column {
  const cells = body.slice(0, MOST_LISTED).map((row) => row.cells[index] ?? '');
  return {
    letter: letterOf(index),
    header: header?.row.cells[index] || null,
    samples: cells.filter(Boolean).slice(0, SAMPLES),
    chosen: chosen.includes(index),
  };
}

function viewEncodings(bytes: Uint8Array, choices: RosterChoices): EncodingChoice[] {
  const isAscii = (name: string): number => Number(/^[ -~]*$/.test(name));
  return ENCODINGS.map((encoding) => {
    const roster = readText(bytes.subarray(0, PREVIEW_BYTES), { ...choices, encoding });
    // Plain letters read the same in all of them.
    const names = roster.ok ? roster.value.names.toSorted((a, b) => isAscii(a) - isAscii(b)) : [];
    return {
      encoding,
      language: nameEncoding(english, encoding),
      samples: names.slice(0, SAMPLES),
    };
  });
}
