import { refuse } from '../../core/result.ts';
import { MAX_ROSTER_ROWS } from '../limits.ts';

/** Names are never further right, and never longer, so the rest is not kept. */
export const MAX_COLUMNS = 100;
const MAX_CELL_LENGTH = 300;

export const TOO_MANY_ROWS = refuse(
  'roster-too-large',
  `A roster may have at most ${MAX_ROSTER_ROWS} rows. Copy the names into a file of their own.`,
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

/** One line of NFC text. Joiners stay, because Persian and emoji need them. */
export function tidy(cell: string): string {
  return cell
    .slice(0, MAX_CELL_LENGTH)
    .replace(/[\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

export function letterOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : letterOf(Math.floor(column / 26) - 1) + last;
}

export function columnOf(letters: string): number {
  return [...letters.toUpperCase()].reduce((sum, c) => sum * 26 + c.charCodeAt(0) - 64, 0) - 1;
}
