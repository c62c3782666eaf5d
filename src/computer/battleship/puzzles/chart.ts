// A puzzle's position. It has no history, because all that a history tells is on the board.
import { defaultsOf } from '../../../core/settings.ts';
import {
  allCells,
  type Cell,
  cellAt,
  columnOf,
  formatCell,
  rowOf,
  type Size,
} from '../../../games/battleship/cell.ts';
import { Harbour, placementsOf } from '../../../games/battleship/placements.ts';
import { type BattleshipRules, settings, unnamedShip } from '../../../games/battleship/rules.ts';
import type { Touching } from '../../../games/battleship/ship.ts';
import type { ShotView } from '../../../games/battleship/view.ts';
import { digitsIn, type NoPuzzle, pack, spellDigits, unpack } from '../../puzzler.ts';

/** Ships lie across or down, and a sinking shows the wreck. */
export interface Chart extends Size {
  readonly touching: Touching;
  /** The sizes of the ships afloat. */
  readonly afloat: readonly number[];
  readonly wrecks: readonly (readonly Cell[])[];
  readonly misses: readonly Cell[];
  /** On ships afloat. */
  readonly hits: readonly Cell[];
}

const MAX_SIDE = 12;
const MAX_SHIPS = 10;
const TOUCHING: readonly Touching[] = ['allowed', 'corners', 'never'];
const [OPEN, MISS, HIT] = [0, 1, 2];
const MARKS = 3;

export function isTooLarge({ rows, columns, afloat, wrecks }: Chart): boolean {
  return Math.max(rows, columns) > MAX_SIDE || afloat.length + wrecks.length > MAX_SHIPS;
}

export function rulesOf({ rows, columns, touching, afloat, wrecks }: Chart): BattleshipRules {
  const sizes = [...afloat, ...wrecks.map(({ length }) => length)].sort((a, b) => b - a);
  const fleet = sizes.map(unnamedShip);
  return { ...defaultsOf<BattleshipRules>(settings), rows, columns, touching, fleet, solo: true };
}

/** Shots that lead to the position. */
export function shotsOf({ wrecks, hits, misses }: Chart): ShotView[] {
  const marked = (cells: readonly Cell[], result: 'hit' | 'miss'): ShotView[] =>
    cells.toSorted((a, b) => a - b).map((cell) => ({ cell: formatCell(cell), result }));
  const sinkings = inOrder(wrecks).flatMap((wreck): ShotView[] => {
    const cells = wreck.map(formatCell);
    const ship = unnamedShip(wreck.length).name;
    return [...marked(wreck.slice(1), 'hit'), { cell: cells[0]!, result: 'sunk', ship, cells }];
  });
  return [...sinkings, ...marked(hits, 'hit'), ...marked(misses, 'miss')];
}

function inOrder(wrecks: Chart['wrecks']): Chart['wrecks'] {
  return wrecks.toSorted((a, b) => a[0]! - b[0]!);
}

/** The board, the ships afloat, every cell's mark, and then each wreck's two ends. */
export function spellChart(chart: Chart): string[] {
  const { rows, columns, touching, afloat, wrecks, hits, misses } = chart;
  const markOf = (cell: Cell): number =>
    hits.includes(cell) ? HIT : misses.includes(cell) ? MISS : OPEN;
  return [
    spellDigits([rows, columns, TOUCHING.indexOf(touching)]),
    spellDigits(afloat.toSorted((a, b) => b - a)),
    pack(allCells(chart).map(markOf), MARKS),
    ...inOrder(wrecks).map((wreck) =>
      spellDigits([wreck[0]!, wreck.at(-1)!].flatMap((end) => [rowOf(end), columnOf(end)])),
    ),
  ];
}

export function readChart(fields: readonly string[]): Chart | NoPuzzle {
  const [board = '', ships = '', packed = '', ...ends] = fields;
  const [rows = 0, columns = 0, rule = -1] = digitsIn(board);
  const touching = TOUCHING[rule];
  const afloat = digitsIn(ships);
  const marks = unpack(packed, MARKS);
  const fits = (size: number): boolean => size >= 1 && size <= Math.max(rows, columns);
  const isBoard = Math.min(rows, columns) >= 2 && marks.length === rows * columns;
  if (!touching || !isBoard || afloat.length === 0 || !afloat.every(fits)) return 'misspelt-puzzle';
  const bare = {
    rows,
    columns,
    touching,
    afloat,
    wrecks: ends.map(() => []),
    hits: [],
    misses: [],
  };
  if (isTooLarge(bare)) return 'puzzle-too-large';

  const cells = allCells(bare);
  const wrecks = readWrecks(rulesOf(bare), ends);
  if (!wrecks?.flat().every((cell) => marks[cells.indexOf(cell)] === OPEN))
    return 'misspelt-puzzle';
  const marked = (mark: number): Cell[] => cells.filter((_, at) => marks[at] === mark);
  return { ...bare, wrecks, hits: marked(HIT), misses: marked(MISS) };
}

/** Undefined unless all are ships that can lie together. */
function readWrecks(rules: BattleshipRules, ends: readonly string[]): Chart['wrecks'] | undefined {
  const harbour = new Harbour();
  const wrecks: (readonly Cell[])[] = [];
  for (const [top = -1, left = -1, bottom = -1, right = -1] of ends.map(digitsIn)) {
    const [bow, stern] = [cellAt(rules, top, left), cellAt(rules, bottom, right)];
    if (bow === undefined || stern === undefined || stern < bow) return undefined;
    const size = 1 + Math.max(bottom - top, right - left);
    const wreck = placementsOf(rules, size).find(
      ({ cells }) => cells[0] === bow && cells.at(-1) === stern,
    );
    if (!wreck || !harbour.admits(wreck)) return undefined;
    harbour.lay(wreck);
    wrecks.push(wreck.cells);
  }
  return wrecks;
}
