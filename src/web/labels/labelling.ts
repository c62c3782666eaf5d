// What is written along a board's edges, and so what its cells are called.
import { type Cell, columnOf, rowOf } from '../../games/battleship/cell.ts';
import type { Labels } from '../../messages/labels.ts';
import { languageOf, languages } from '../../messages/languages.ts';

export const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export interface Labelling {
  /** Which of the two has the letters, and so is named first. Ordered pairs have none. */
  readonly lettered: 'columns' | 'rows' | undefined;
  readonly letters: string;
  column(column: number): string;
  row(row: number): string;
  name(cell: Cell): string;
}

/** An alphabet that only a later version knows gives A to Z. */
export function labellingOf(labels: Labels, rows: number): Labelling {
  const tag = languageOf(labels.replace('alphabet-', ''));
  const letters = (tag && languages[tag].alphabet) ?? LATIN;
  const letter = (index: number): string => letters[index]!;
  const number = (index: number): string => String(index + 1);
  if (labels === 'pairs') {
    const row = (index: number): string => String(rows - index);
    const name = (cell: Cell): string => `(${number(columnOf(cell))}, ${row(rowOf(cell))})`;
    return { lettered: undefined, letters, column: number, row, name };
  }
  if (labels === 'rows') {
    const name = (cell: Cell): string => letter(rowOf(cell)) + number(columnOf(cell));
    return { lettered: 'rows', letters, column: number, row: letter, name };
  }
  const name = (cell: Cell): string => letter(columnOf(cell)) + number(rowOf(cell));
  return { lettered: 'columns', letters, column: letter, row: number, name };
}
