import { type Cell, cellAt, formatCell } from '../../../games/battleship/cell.ts';
import type { BattleshipRules } from '../../../games/battleship/rules.ts';
import type { ShotView } from '../../../games/battleship/view.ts';
import type { NoPuzzle, PuzzleOf } from '../../puzzler.ts';
import { countByLines, suitsLines } from '../counting/count-by-lines.ts';
import { countBySearch } from '../counting/count-by-search.ts';
import { Explainer } from '../counting/explanations.ts';
import { sizesOf, swapsAmong, type Tally } from '../counting/tally.ts';
import { gridAfter } from '../replay.ts';
import { listLayouts } from '../shooting/list-layouts.ts';
import type { TargetGrid } from '../target-grid.ts';
import { type Chart, rulesOf, shotsOf, spellChart } from './chart.ts';
import { Finish, MAX_PLACES } from './fewest-shots.ts';

export const LETTERS = { 'sure-hit': 's', likeliest: 'l', 'last-ship': 'p', 'fewest-shots': 'f' };
export type Kind = keyof typeof LETTERS;

/** An answer is one cell, but for `last-ship`, where it is all of the ship's cells. */
export interface BattleshipPuzzle extends PuzzleOf<Kind, string> {
  readonly game: 'battleship';
  readonly rules: BattleshipRules;
  /** The board to show. */
  readonly shots: readonly ShotView[];
  /** The sizes of the ships afloat, largest first. */
  readonly afloat: readonly number[];
  /** How many layouts of those ships agree with the board. Ships of one size are alike. */
  readonly total: number;
  /** By row and column: how many of them cover the cell, and 0 where shot. */
  readonly counts: readonly (readonly number[])[];
  /** All of them, as the cells of each ship, unless they are too many to show. */
  readonly layouts?: readonly (readonly (readonly string[])[])[];
  /** Only for `fewest-shots`, whose answers are the first shots of the shortest sure plans. */
  readonly plan?: {
    readonly shots: number;
    /** By row and column: the shots needed at worst after starting there, and 0 where shot. */
    readonly shotsFrom: readonly (readonly number[])[];
    /** The best play against the worst luck, from the first of the answers. */
    readonly worstCase: readonly { readonly cell: string; readonly hit: boolean }[];
  };
}

const MAX_SEARCH_STEPS = 500_000;
const MAX_LINE_STEPS = 400_000;
/** Each untouched ship makes counting by lines about this many times dearer. */
const LINE_STEPS_PER_SHIP = 8;
const MAX_SHOWN_LAYOUTS = 200;
/** Listing is allowed work by its limit, and a crowded board needs more than its layouts earn. */
const LISTING_LIMIT = 5000;

export function solve(kind: Kind, chart: Chart): BattleshipPuzzle | NoPuzzle {
  const rules = rulesOf(chart);
  const shots = shotsOf(chart);
  const grid = gridAfter(rules, shots);
  const tally = countBySearch(grid, MAX_SEARCH_STEPS) ?? countByLinesIfQuick(grid);
  if (!tally) return 'puzzle-too-large';
  const afloat = sizesOf(grid.geometry, grid.afloat);
  const swaps = swapsAmong(afloat);
  const total = tally.total / swaps;
  if (total === 0) return 'puzzle-without-answer';

  const unshot = grid.geometry.cells.filter((cell) => !grid.spent[cell]);
  const countAt = (cell: Cell): number => tally.covered[cell]! / swaps;
  const listed = total <= MAX_SHOWN_LAYOUTS ? listLayouts(grid, LISTING_LIMIT) : undefined;
  const layouts = listed?.map(({ ships }) => ships.map(({ cells }) => cells.map(formatCell)));
  const position = {
    game: 'battleship',
    kind,
    spelling: [LETTERS[kind], ...spellChart(chart)].join('-'),
    rules,
    shots,
    afloat,
    total,
    counts: tabled(grid, countAt),
    ...(layouts && { layouts }),
  } as const;

  if (kind === 'sure-hit' || kind === 'likeliest') {
    const best = bestBy(unshot, countAt);
    if (kind === 'sure-hit' && countAt(best[0]!) < total) return 'puzzle-without-answer';
    return { ...position, answers: asAnswers(best) };
  }
  if (afloat.length > 1) return 'puzzle-without-answer';
  if (kind === 'last-ship') {
    return total === 1 ? { ...position, answers: layouts![0]! } : 'puzzle-without-answer';
  }
  if (total > MAX_PLACES) return 'puzzle-too-large';
  const finish = new Finish(
    listed!.map(({ ships }) => ships[0]!.cells.filter((cell) => !grid.spent[cell])),
  );
  const best = bestBy(unshot, (cell) => -finish.shotsFrom(cell));
  const plan = {
    shots: finish.shotsFrom(best[0]!),
    shotsFrom: tabled(grid, (cell) => finish.shotsFrom(cell)),
    worstCase: finish.worstCase(best[0]!).map(({ cell, hit }) => ({ cell: formatCell(cell), hit })),
  };
  return { ...position, answers: asAnswers(best), plan };
}

/** Counting by lines has no budget of its own, and a link can hold hits with endless explanations. */
function countByLinesIfQuick(grid: TargetGrid): Tally | undefined {
  if (!suitsLines(grid.geometry)) return undefined;
  const explainer = new Explainer();
  const walked = explainer.explain(
    grid,
    MAX_LINE_STEPS,
    new Float64Array(grid.geometry.span),
    () => {
      explainer.steps -= LINE_STEPS_PER_SHIP ** explainer.untouched.reduce((a, b) => a + b);
      return 0;
    },
  );
  return walked === undefined ? undefined : countByLines(grid);
}

function bestBy(cells: readonly Cell[], value: (cell: Cell) => number): Cell[] {
  const best = Math.max(...cells.map(value));
  return cells.filter((cell) => value(cell) === best);
}

function asAnswers(cells: readonly Cell[]): string[][] {
  return cells.map((cell) => [formatCell(cell)]);
}

function tabled(
  { geometry: { rules }, spent }: TargetGrid,
  value: (cell: Cell) => number,
): number[][] {
  return Array.from({ length: rules.rows }, (_, row) =>
    Array.from({ length: rules.columns }, (_, column) => {
      const cell = cellAt(rules, row, column)!;
      return spent[cell] ? 0 : value(cell);
    }),
  );
}
