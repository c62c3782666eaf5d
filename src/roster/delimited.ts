// Text as a sheet: a table if some separator makes one of it, and otherwise a name a line.

import { readCsv } from '../core/csv.ts';
import { ok, type Result } from '../core/result.ts';
import { findHeader } from './header.ts';
import { MAX_ROSTER_ROWS } from './limits.ts';
import { looksLikeName } from './name.ts';
import { filledCells, MAX_COLUMNS, type Row, type Sheet, TOO_MANY_ROWS, tidy } from './sheet.ts';

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 32_768;
/** Stands for a run of spaces in a table that was lined up by hand. */
const GAP = '\x1f';
const NONE = '\x1e';
const SPACES = / {2,}/;

export function readDelimited(input: string): Result<Sheet> {
  const whole = input.replace(/^\ufeff+/, '').replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n');
  const declared = /^"?sep=(.)"?[^\p{L}\n]*(?=\n|$)/iu.exec(whole);
  const text = whole.slice(declared?.[0].length);
  if (text.split(/\n+/, MAX_ROSTER_ROWS + 2).filter(Boolean).length > MAX_ROSTER_ROWS) {
    return TOO_MANY_ROWS;
  }
  const separator = declared?.[1] ?? findSeparator(text.trimStart().slice(0, SAMPLE_LENGTH));
  return ok({ rows: separator ? split(text, separator) : split(text.replace(/[,;] ?$/gm, '')) });
}

function findSeparator(sample: string): string | undefined {
  const tables = [...SEPARATORS, GAP].map((separator) => {
    const rows = split(sample, separator);
    const header = findHeader(rows);
    const titles = header && header.row.cells.length > 1 ? header.known : 0;
    const share = rows.filter(({ cells }) => cells.length > 1).length / (rows.length || 1);
    return { separator, rows, header, titles, share };
  });
  const titled = tables
    .filter(({ separator, titles, share }) => titles >= (separator === GAP || share < 0.5 ? 2 : 1))
    .sort((a, b) => b.titles - a.titles || b.share - a.share);
  if (titled[0]) return titled[0].separator;

  // "Reed, Tom" is one name, unless something else on the line shows that commas part columns.
  const isList = ({ separator, rows, header }: (typeof tables)[number]): boolean =>
    separator === ',' &&
    (header !== undefined ||
      (!/,[^ \n]/.test(sample) &&
        rows.every(({ cells }) => cells.length <= 2) &&
        rows.every((row) => filledCells(row).every(looksLikeName))));
  return tables
    .filter((table) => table.separator !== GAP && table.share >= 0.5 && !isList(table))
    .sort((a, b) => b.share - a.share)[0]?.separator;
}

/** Without a separator, each line is one cell. */
function split(text: string, separator = NONE): Row[] {
  const records =
    separator === GAP
      ? text.split('\n').map((line) => line.trim().split(SPACES, MAX_COLUMNS))
      : readCsv(text, separator);
  const rows: Row[] = [];
  for (const [index, record] of records.entries()) {
    if (record.length === 1 && record[0] === '') continue;
    const cells = record.slice(0, MAX_COLUMNS).map((cell) => cell && tidy(cell));
    if (cells.some(Boolean)) rows.push({ number: index + 1, cells });
  }
  return rows;
}
