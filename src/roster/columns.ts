// Which columns hold the names.
import { all, ok, type Result, refuse } from '../core/result.ts';
import { quote } from '../core/words.ts';
import type { Header, Heading } from './header.ts';
import { looksLikeName, nameIn } from './name.ts';
import { columnOf, letterOf, type Row } from './sheet.ts';
import { plain } from './vocabulary.ts';

const ROWS_SAMPLED = 200;
const MOST_JOINED = 4;

export interface Table {
  readonly header: Header | undefined;
  readonly body: readonly Row[];
  /** The columns that hold anything. */
  readonly columns: readonly number[];
}

export interface Choice {
  /** Joined in this order. */
  readonly chosen: readonly number[];
  readonly unclear: boolean;
}

export function guessColumns(table: Table): Choice {
  const headed = (...headings: Heading[]): number[] =>
    table.columns.filter(
      (column) =>
        headings.includes(table.header?.headings[column] ?? 'unknown') && hasWords(table, column),
    );
  const [first] = headed('first');
  const lasts = headed('last').slice(0, 2);
  const wholes = byLikeness(table, headed('name', 'person'));
  const [whole] = wholes;
  if (first !== undefined && lasts.length > 0) return { chosen: [first, ...lasts], unclear: false };

  // Beside "Vorname", "Name" is the last name; beside "Apellidos", "Nombre" is the first.
  const half = first ?? lasts[0];
  if (half !== undefined && (whole === undefined || !includes(table, whole, half))) {
    const chosen = first === undefined ? [whole, ...lasts] : [first, whole];
    return { chosen: chosen.filter((column) => column !== undefined), unclear: false };
  }
  if (whole !== undefined) return { chosen: [whole], unclear: wholes.length > 1 };

  const unheaded = headed('unknown');
  const [best, rival] = byLikeness(table, unheaded.length > 0 ? unheaded : table.columns);
  // Numbers, grades and addresses are read as names only if someone asks for them.
  if (table.columns.length > 1 && !hasWords(table, best!)) return { chosen: [], unclear: true };
  const likeness = likenessOf(table, best!);
  const isClear = likeness > 0.5 && (rival === undefined || likenessOf(table, rival) <= 0.5);
  return { chosen: [best!], unclear: table.columns.length > 1 && !isClear };
}

function sampleOf({ body }: Table, column: number): string[] {
  return body.slice(0, ROWS_SAMPLED).map(({ cells }) => cells[column] ?? '');
}

function hasWords(table: Table, column: number): boolean {
  return sampleOf(table, column).some((cell) => /[^\d\s.,]/.test(nameIn(cell)));
}

/** From 0 to 1: the share of rows with a name of their own. A class or a team repeats. */
function likenessOf(table: Table, column: number): number {
  const sample = sampleOf(table, column);
  return new Set(sample.filter(looksLikeName)).size / sample.length;
}

/** Best first. Where two are much alike, the one on the left wins. */
function byLikeness(table: Table, columns: readonly number[]): number[] {
  return columns
    .map((column) => ({ column, likeness: Math.round(likenessOf(table, column) * 3) }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ column }) => column);
}

function includes(table: Table, whole: number, half: number): boolean {
  const halves = sampleOf(table, half);
  const holding = sampleOf(table, whole).filter((cell, row) => cell.includes(halves[row]!));
  return holding.length * 2 > halves.length;
}

/** The columns that someone asked for: by header, letter or number, several joined by commas. */
export function findColumns(table: Table, wanted: string): Result<Choice> {
  const whole = findColumn(table, wanted);
  const parts = wanted.split(/[,+]/, MOST_JOINED + 1);
  if (!whole.ok && parts.length > MOST_JOINED) {
    return refuse('no-such-column', `At most ${MOST_JOINED} columns can be joined.`);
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
  );
}

export function describeColumn({ header }: Table, column: number): string {
  const title = header?.row.cells[column];
  return title ? `${letterOf(column)} (${quote(title)})` : letterOf(column);
}
