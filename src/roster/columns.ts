// The columns that an organiser asks for.
import { all, ok, type Result, refuse } from '../core/result.ts';
import { quote } from '../core/words.ts';
import { columnOf, letterOf } from './sheet.ts';
import type { Table } from './table.ts';
import { plain } from './vocabulary.ts';

const MOST_JOINED = 4;

export interface Choice {
  /** Joined in this order. */
  readonly chosen: readonly number[];
  readonly unclear: boolean;
}

/** By header, letter or number, several joined by commas. */
export function findColumns(table: Table, wanted: string): Result<Choice> {
  const whole = findColumn(table, wanted);
  const parts = wanted.split(/[,+]/, MOST_JOINED + 1);
  if (!whole.ok && parts.length > MOST_JOINED) {
    return refuse('no-such-column', `At most ${MOST_JOINED} columns can be joined.`, {
      cause: 'too-many',
      most: MOST_JOINED,
    });
  }
  const chosen = all(whole.ok ? [whole] : parts.map((part) => findColumn(table, part.trim())));
  return chosen.ok ? ok({ chosen: chosen.value, unclear: false }) : chosen;
}

function findColumn(table: Table, wanted: string): Result<number> {
  const { header, columns } = table;
  const titled = (column: number): boolean =>
    plain(wanted) !== '' && plain(header?.row.cells[column] ?? '') === plain(wanted);
  // A capital letter always means that column, so that a choice from the preview is never misread.
  const found =
    columns.find((column) => wanted === letterOf(column)) ??
    columns.find(titled) ??
    columns.find((column) => wanted === String(column + 1)) ??
    columns.find((column) => /^[a-z]{1,2}$/.test(wanted) && column === columnOf(wanted));
  if (found !== undefined) return ok(found);
  const known = columns.slice(0, 12).map((column) => describeColumn(table, column));
  return refuse(
    'no-such-column',
    `There is no column ${quote(wanted)} with anything in it. Use ${known.join(', ')}.`,
    { cause: 'unknown' },
  );
}

export function describeColumn({ header }: Table, column: number): string {
  const title = header?.row.cells[column];
  return title ? `${letterOf(column)} (${quote(title)})` : letterOf(column);
}
