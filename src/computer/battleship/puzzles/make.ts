// A puzzle is made by hiding a fleet, and marking one miss after another until few enough layouts
// are left. Each miss rules some layout out, so the board stays as open as it can. If the solver
// then finds the answer too easy to guess, it begins again with another fleet.
import { pick, type Random, shuffled } from '../../../core/random.ts';
import { allCells } from '../../../games/battleship/cell.ts';
import { randomLayout } from '../../../games/battleship/layouts.ts';
import type { Touching } from '../../../games/battleship/ship.ts';
import type { Difficulty } from '../../puzzler.ts';
import { countBySearch } from '../counting/count-by-search.ts';
import { gridAfter } from '../replay.ts';
import { type Chart, rulesOf, shotsOf } from './chart.ts';
import { type BattleshipPuzzle, type Kind, solve } from './solve.ts';

interface Recipe {
  readonly side: number;
  /** Of different sizes. */
  readonly afloat: readonly number[];
  /** More than half so many are left, and no more than this unless there is a sure hit. */
  readonly layouts: number;
  readonly hits?: number;
  readonly sunk?: readonly number[];
  readonly touching?: Touching;
}

/** Easiest first. A change here changes the daily puzzles. */
const RECIPES: Record<Kind, readonly Recipe[]> = {
  'sure-hit': [
    { side: 5, afloat: [3], layouts: 3, hits: 1 },
    { side: 6, afloat: [4], layouts: 4, sunk: [2] },
    { side: 6, afloat: [4, 3], layouts: 12, hits: 1 },
    { side: 7, afloat: [5, 4], layouts: 10, sunk: [2] },
    { side: 8, afloat: [5, 3], layouts: 20, sunk: [4, 2] },
  ],
  likeliest: [
    { side: 5, afloat: [3], layouts: 5 },
    { side: 6, afloat: [3], layouts: 9, sunk: [2] },
    { side: 7, afloat: [4], layouts: 14, sunk: [3] },
    { side: 7, afloat: [4, 3], layouts: 30, hits: 1, sunk: [2] },
    { side: 8, afloat: [5, 3], layouts: 60, sunk: [4, 2] },
  ],
  'last-ship': [
    { side: 5, afloat: [3], layouts: 1, sunk: [2] },
    { side: 7, afloat: [4], layouts: 1, sunk: [3, 2] },
    { side: 8, afloat: [3], layouts: 1, sunk: [4, 2] },
    { side: 9, afloat: [4], layouts: 1, sunk: [3, 3, 2], touching: 'never' },
    { side: 10, afloat: [3], layouts: 1, sunk: [5, 4, 3, 2], touching: 'never' },
  ],
  'fewest-shots': [
    { side: 5, afloat: [3], layouts: 4, hits: 1 },
    { side: 5, afloat: [3], layouts: 5, sunk: [2] },
    { side: 6, afloat: [3], layouts: 7, sunk: [2] },
    { side: 7, afloat: [4], layouts: 9, sunk: [3] },
    { side: 7, afloat: [3], layouts: 11, sunk: [4, 2] },
  ],
};

/** Of the cells where a ship may lie. */
const MAX_ANSWER_SHARE = 0.4;
/** A board with more layouts than this many steps can count needs more misses anyway. */
const COUNTING_STEPS = 5000;

export function makeOnChart(kind: Kind, difficulty: Difficulty, random: Random): BattleshipPuzzle {
  const recipe = RECIPES[kind][difficulty - 1]!;
  for (;;) {
    const puzzle = solve(kind, drawChart(kind, recipe, random));
    if (typeof puzzle !== 'string' && isWorthAsking(puzzle, recipe)) return puzzle;
  }
}

function drawChart(kind: Kind, recipe: Recipe, random: Random): Chart {
  const { side, afloat, sunk = [], touching = 'allowed' } = recipe;
  const empty = { rows: side, columns: side, touching, wrecks: [], hits: [], misses: [] };
  const rules = rulesOf({ ...empty, afloat: [...afloat, ...sunk] });
  const layout = randomLayout(rules, random);
  const ships = afloat.map((size) => layout.find(({ length }) => length === size)!);
  const wrecks = layout.filter((ship) => !ships.includes(ship));
  const [target, ...others] = shuffled(ships.flat(), random);
  const hits = others.slice(0, recipe.hits ?? 0);
  const grid = gridAfter(rules, shotsOf({ ...empty, afloat, wrecks, hits }));
  const water = allCells(rules).filter((cell) => !layout.some((ship) => ship.includes(cell)));
  // A cell is a sure hit once no layout is left in which it is a miss.
  if (kind === 'sure-hit') grid.miss(target!);
  const enough = kind === 'sure-hit' ? 0 : recipe.layouts;
  for (;;) {
    const tally = countBySearch(grid, COUNTING_STEPS);
    const telling = water.filter((cell) => !grid.spent[cell] && tally?.covered[cell] !== 0);
    if (telling.length === 0 || (tally && tally.total <= enough)) break;
    grid.miss(pick(telling, random));
  }
  return { ...empty, afloat, wrecks, hits, misses: water.filter((cell) => grid.spent[cell]) };
}

function isWorthAsking(
  { kind, total, counts, answers }: BattleshipPuzzle,
  recipe: Recipe,
): boolean {
  if (kind === 'last-ship') return true;
  const possible = counts.flat().filter((count) => count > 0);
  return (
    total > recipe.layouts / 2 &&
    answers.length <= MAX_ANSWER_SHARE * possible.length &&
    possible.includes(total) === (kind === 'sure-hit')
  );
}
