import { cleanText } from '../core/names.ts';
import { refuse } from '../core/result.ts';
import { MAX_ROSTER_ROWS } from './limits.ts';

/** Names are never further right, and never longer, so the rest is not kept. */
export const MAX_COLUMNS = 100;
const MAX_CELL_LENGTH = 300;

/** As in a list copied from a terminal. */
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;

export const TOO_MANY_ROWS = refuse(
  'roster-too-large',
  `A roster may have at most ${MAX_ROSTER_ROWS} rows. Copy the names into a file of their own.`,
  { cause: 'rows', most: MAX_ROSTER_ROWS },
);

export interface Row {
  /** Counted from 1, empty rows included. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** The rows that hold anything, whatever kind of file they came from. */
export interface Sheet {
  readonly name?: string;
  readonly rows: readonly Row[];
}

/** One line of NFC text. */
export function tidy(cell: string): string {
  if (cell.length <= MAX_CELL_LENGTH && /^[!-~]+(?: [!-~]+)*$/.test(cell)) return cell;
  return cleanText(cell.slice(0, MAX_CELL_LENGTH).replace(COLOUR_CODE, ''))
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

export function isWide(row: Row): boolean {
  return filledCells(row).length > 1;
}

export function letterOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : letterOf(Math.floor(column / 26) - 1) + last;
}

export function columnOf(letters: string): number {
  return [...letters.toUpperCase()].reduce((sum, c) => sum * 26 + c.charCodeAt(0) - 64, 0) - 1;
}
