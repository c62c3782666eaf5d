import { ok, type Result, refuse } from '../../core/result.ts';
import { quote, shorten } from '../../core/words.ts';

export const MAX_SIDE = 26;

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** Whether these rules, of any game, are played on a board of cells. */
export function hasCells(rules: object): rules is Size {
  return 'rows' in rules;
}

/** A place on a board. It is a plain number, the same on boards of every size, so `===` compares. */
export type Cell = number & { readonly brand: 'Cell' };

/** Every cell is below this, so an array of this length can be indexed by cell. */
export const CELL_COUNT = MAX_SIDE * MAX_SIDE;

/** Rows and columns count from 0 at the top left. Undefined off the board. */
export function cellAt(size: Size, row: number, column: number): Cell | undefined {
  const onBoard = row >= 0 && row < size.rows && column >= 0 && column < size.columns;
  return onBoard ? ((row * MAX_SIDE + column) as Cell) : undefined;
}

export function rowOf(cell: Cell): number {
  return Math.floor(cell / MAX_SIDE);
}

export function columnOf(cell: Cell): number {
  return cell % MAX_SIDE;
}

/** Row by row from the top left. */
export function allCells(size: Size): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < size.rows; row++) {
    for (let column = 0; column < size.columns; column++) cells.push(cellAt(size, row, column)!);
  }
  return cells;
}

export function columnLetter(column: number): string {
  return String.fromCharCode(65 + column);
}

const NAMES = allCells({ rows: MAX_SIDE, columns: MAX_SIDE }).map(
  (cell) => `${columnLetter(columnOf(cell))}${rowOf(cell) + 1}`,
);
const CELLS_BY_NAME = new Map(NAMES.map((name, cell) => [name, cell as Cell]));

/** `B7` is column B, row 7. */
export function formatCell(cell: Cell): string {
  return NAMES[cell]!;
}

/** The inverse of `formatCell`, for text that Regatta wrote itself, such as a view's. */
export function cellNamed(name: string): Cell {
  const cell = CELLS_BY_NAME.get(name);
  if (cell === undefined) throw new Error(`${quote(name)} is not a cell.`);
  return cell;
}

/** Reads a cell as people type it. */
export function parseCell(text: string, size: Size): Result<Cell> {
  const cell = CELLS_BY_NAME.get(text) ?? CELLS_BY_NAME.get(respell(text));
  if (cell !== undefined && rowOf(cell) < size.rows && columnOf(cell) < size.columns) {
    return ok(cell);
  }
  const last = formatCell(cellAt(size, size.rows - 1, size.columns - 1)!);
  const hint = /(?!\p{Script=Latin})\p{Letter}/u.test(text) ? 'a Latin letter' : 'a letter';
  return refuse(
    'invalid-cell',
    `${quote(text)} is not a cell of this board. Give ${hint} and a number, from A1 to ${last}.`,
    { text: shorten(text), last, blank: text.trim() === '' },
  );
}

function respell(text: string): string {
  // Only full-width forms are folded: NFKC would also let through the likes of "B²".
  const plain = text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .trim();
  const found = /^(?:([a-z])\s?[-.]?\s?0?(\d\d?)|0?(\d\d?)\s?[-.]?\s?([a-z]))$/i.exec(plain);
  return found ? `${found[1] ?? found[4]}${found[2] ?? found[3]}`.toUpperCase() : '';
}
