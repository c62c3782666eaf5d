import {
  type Cell,
  cellAt,
  cellNamed,
  columnLetter,
  type Size,
} from '../../../games/battleship/cell.ts';
import type { BattleshipRules } from '../../../games/battleship/rules.ts';
import { berthOf, type Ship } from '../../../games/battleship/ship.ts';
import type { BoardView } from '../../../games/battleship/view.ts';
import { beside, paint, type Style, widthOf, wrap } from '../../play/paint.ts';

const MARKS = {
  water: ['·', 'blue'],
  ship: ['■', 'green'],
  miss: ['o', 'cyan'],
  hit: ['X', ['bold', 'yellow']],
  sunk: ['#', 'red'],
  clear: [' ', 'blue'],
} satisfies Record<string, [string, Style]>;

type Mark = keyof typeof MARKS;

const GUTTER = 3;
const GAP = 6;
const NARROWEST_TEXT = 36;

export interface TitledBoard {
  readonly title: string;
  readonly board: BoardView;
  /** The cells of the last volley, which are drawn in brackets. */
  readonly latest: readonly string[];
}

export function legend(): string {
  const shown = ['ship', 'miss', 'hit', 'sunk'] as const;
  return `${shown.map((mark) => `${drawMark(mark)} ${mark}`).join('   ')}   [ ] latest`;
}

/** Side by side where they fit, and otherwise the first at the bottom, next to the prompt. */
export function drawBoards(
  rules: BattleshipRules,
  all: readonly TitledBoard[],
  width: number,
): string[] {
  const [left = [], right] = all.map(({ title, board, latest }) => {
    const marks = marksOf(rules, board);
    const grid = drawGrid(rules, width, (cell) => drawMark(marks.get(cell)), latest.map(cellNamed));
    const ships = wrap(afloat(rules, board), Math.max(30, 2 * rules.columns));
    return [caption(paint('bold', title)), ...grid, ...ships.map(caption)];
  });
  if (!right) return left;
  const indent = Math.max(...left.map(widthOf), GUTTER + 3 * rules.columns) + GAP;
  const fits = indent + Math.max(...right.map(widthOf)) <= width;
  return fits ? beside(left, right, indent) : [...right, '', ...left];
}

/** A fleet that is being placed, with advice. Ships show their sizes, to tell neighbours apart. */
export function drawDraft(
  rules: BattleshipRules,
  { title, ships, advice }: { title: string; ships: readonly Ship[]; advice: readonly string[] },
  width: number,
): string[] {
  const draw = (cell: Cell): string => {
    const size = ships.find(({ cells }) => cells.includes(cell))?.cells.length;
    if (size === undefined) return drawMark();
    return size > 9 ? drawMark('ship') : paint(['bold', 'green'], String(size));
  };
  const board = [caption(paint('bold', title)), ...drawGrid(rules, width, draw, [])];
  const indent = GUTTER + 3 * rules.columns + GAP;
  const text = (room: number): string[] => advice.flatMap((line) => wrap(line, room));
  return width - indent >= NARROWEST_TEXT
    ? beside(board, text(width - indent), indent)
    : [...board, '', ...text(width)];
}

function caption(text: string): string {
  return `${' '.repeat(GUTTER + 1)}${text}`;
}

function drawGrid(
  size: Size,
  width: number,
  draw: (cell: Cell) => string,
  bracketed: readonly Cell[],
): string[] {
  const roomy = GUTTER + 3 * size.columns <= width;
  const space = (text: string, inBrackets = false): string => {
    if (!roomy) return ` ${text}`;
    return inBrackets ? `[${text}]` : ` ${text} `;
  };
  const columns = Array.from({ length: size.columns }, (_, column) => column);
  const letters = columns.map((column) => space(columnLetter(column)));
  const rows = Array.from({ length: size.rows }, (_, row) => {
    const cells = columns.map((column) => cellAt(size, row, column)!);
    const drawn = cells.map((cell) => space(draw(cell), bracketed.includes(cell)));
    return `${String(row + 1).padStart(2)} ${drawn.join('')}`;
  });
  return [' '.repeat(GUTTER) + letters.join(''), ...rows].map((line) => line.trimEnd());
}

function drawMark(mark: Mark = 'water'): string {
  const [glyph, style] = MARKS[mark];
  return paint(style, glyph);
}

function marksOf(rules: BattleshipRules, { ships, shots }: BoardView): Map<Cell, Mark> {
  const wrecks = shots
    .filter(({ result }) => result === 'sunk')
    .map(
      ({ cell, cells }) =>
        cells ?? ships?.find((ship) => ship.cells.includes(cell))?.cells ?? [cell],
    )
    .map((cells) => cells.map(cellNamed));
  const marks = new Map<Cell, Mark>();
  const put = (mark: Mark, cells: readonly Cell[]): void => {
    for (const cell of cells) marks.set(cell, mark);
  };
  for (const wreck of wrecks) put('clear', berthOf(rules, wreck, rules.touching));
  for (const { cells } of ships ?? []) put('ship', cells.map(cellNamed));
  for (const { cell, result } of shots) {
    if (result === 'miss' || result === 'hit') put(result, [cellNamed(cell)]);
  }
  for (const wreck of wrecks) put('sunk', wreck);
  return marks;
}

function afloat({ fleet }: BattleshipRules, { shots }: BoardView): string {
  const left = [...fleet];
  for (const { result, ship } of shots) {
    const index = result === 'sunk' ? left.findIndex(({ name }) => name === ship) : -1;
    if (index >= 0) left.splice(index, 1);
  }
  return `Afloat: ${left.map(({ size }) => size).join(' ') || 'none'}`;
}
