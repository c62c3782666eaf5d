import { seeded } from '../../../core/random.ts';
import { cellAt, cellNamed } from '../../../games/battleship/cell.ts';
import type { BattleshipRules } from '../../../games/battleship/rules.ts';
import type { BoardView } from '../../../games/battleship/view.ts';
import { gridAfter } from '../replay.ts';
import { IMPOSSIBLE, type TargetGrid } from '../target-grid.ts';
import { countByLines, suitsLines } from './count-by-lines.ts';
import { countBySampling } from './count-by-sampling.ts';
import { countBySearch } from './count-by-search.ts';
import { roughChances } from './rough-chances.ts';
import { sizesOf, swapsAmong, type Tally } from './tally.ts';

export interface BattleshipAnalysis {
  /** False if the chances are estimates. */
  readonly exact: boolean;
  /** By row and column: the chance that an unshot cell holds a ship, and 0 where shot. */
  readonly chance: readonly (readonly number[])[];
}

// Budgets count steps, not time, so that every machine gives the same answer.
const QUICK_SEARCH_STEPS = 500_000;
const SAMPLING_STEPS = 6_000_000;
const LONG_SEARCH_STEPS = 600_000_000;
/** A million, and a margin for the error of the estimate. */
const MAX_SEARCHED_LAYOUTS = 1_500_000;

/** Every layout that agrees with the shots counts as equally likely. */
export function analyseBoard(rules: BattleshipRules, board: BoardView): BattleshipAnalysis {
  const grid = gridAfter(rules, board.shots);
  const { exact, total, covered } =
    rules.openBoards && board.ships ? inPlainSight(grid, board) : count(grid);
  if (total === 0) throw new Error(IMPOSSIBLE);
  const chance = Array.from({ length: rules.rows }, (_, row) =>
    Array.from({ length: rules.columns }, (_, column) => {
      const cell = cellAt(rules, row, column)!;
      return grid.spent[cell] ? 0 : Math.min(1, covered[cell]! / total);
    }),
  );
  return { exact, chance };
}

type Count = Tally & { readonly exact: boolean };

function inPlainSight(grid: TargetGrid, { ships }: BoardView): Count {
  const covered = new Float64Array(grid.geometry.span);
  for (const cell of ships!.flatMap(({ cells }) => cells)) covered[cellNamed(cell)] = 1;
  return { exact: true, total: 1, covered };
}

function count(grid: TargetGrid): Count {
  const quick = suitsLines(grid.geometry)
    ? countByLines(grid)
    : countBySearch(grid, QUICK_SEARCH_STEPS);
  if (quick) return { exact: true, ...quick };
  const sampled = countBySampling(grid, SAMPLING_STEPS, seeded('chances'));
  const layouts = sampled.total / swapsAmong(sizesOf(grid.geometry, grid.afloat));
  const searched = layouts <= MAX_SEARCHED_LAYOUTS && countBySearch(grid, LONG_SEARCH_STEPS);
  if (searched) return { exact: true, ...searched };
  if (sampled.total > 0) return { exact: false, ...sampled };
  return { exact: false, total: 1, covered: roughChances(grid) };
}
