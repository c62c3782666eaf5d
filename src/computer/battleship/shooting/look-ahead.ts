// How `expert` aims once few layouts are left. It lists them all, and from each of the cells with
// the best scores plays on by score against every layout. The cell with the fewest misses, summed by
// the layouts' weights, wins. The budget counts work, not time, so a position always gets the same answer.
import type { Cell } from '../../../games/battleship/cell.ts';
import { sizesOf, swapsAmong } from '../counting/tally.ts';
import type { TargetGrid } from '../target-grid.ts';
import { bestOf, scorerOf, tieOn } from './cell-scorer.ts';
import { endgameMisses, MAX_ENDGAME_LAYOUTS } from './endgame.ts';
import { listLayouts } from './list-layouts.ts';
import { paritiesOf } from './parity.ts';
import { type Afloat, Playouts, type Policy, weightOf } from './playouts.ts';

export const MAX_LAYOUTS = 30_000;
const MAX_CANDIDATES = 8;
const MAX_STEPS = 80_000_000;
const STEPS_PER_SHORT_CUT = 600;
/** Among so few, hardly anything but the chance of a hit matters. */
const FEW_LAYOUTS = 6;
/** The scorer's count ignores overlaps, and runs up to about this much too high. */
const OVERCOUNT = 2;

/** Beyond 10×10, every playout is longer and each of its shots dearer, so the limits shrink. */
function shareOfLimits({ geometry }: TargetGrid): number {
  return Math.min(1, 100 / geometry.cells.length) ** 2;
}

/** Whether the layouts are worth trying to list. The grid must not be weighed. */
export function hasFewLayouts(grid: TargetGrid): boolean {
  const scorer = scorerOf(grid.geometry);
  scorer.aim(grid);
  const atMost = scorer.layouts / swapsAmong(sizesOf(grid.geometry, grid.afloat));
  return atMost <= MAX_LAYOUTS * shareOfLimits(grid) * OVERCOUNT;
}

/** `order` breaks ties. Undefined while there are too many layouts. */
export function lookAhead(grid: TargetGrid, order: readonly Cell[]): Cell | undefined {
  const layouts = listLayouts(grid, MAX_LAYOUTS * shareOfLimits(grid));
  if (!layouts) return undefined;
  const scores = scorerOf(grid.geometry).aim(grid).slice();

  const holders = new Int32Array(grid.geometry.span);
  for (const { ships } of layouts) {
    for (const { cells } of ships) for (const cell of cells) holders[cell]!++;
  }
  // A sure hit has to be fired some time, and costs nothing.
  const sure = order.find((cell) => !grid.spent[cell] && holders[cell] === layouts.length);
  if (sure !== undefined) return sure;
  for (const cell of order) if (holders[cell] === 0) scores[cell] = 0;

  const playouts = new Playouts(
    grid.geometry,
    thriftyPolicy(order, MAX_STEPS * shareOfLimits(grid)),
  );
  let best = bestOf(order, scores, tieOn(grid));
  let fewest = Number.POSITIVE_INFINITY;
  for (let tried = 0; tried < MAX_CANDIDATES; tried++) {
    const cell = bestOf(order, scores, tieOn(grid));
    if (cell === undefined) break;
    scores[cell] = 0;
    const misses = playouts.misses(grid, layouts, cell);
    if (misses < fewest) [best, fewest] = [cell, misses];
  }
  return best;
}

/** Plays by score, but cuts endings short. Past its budget, every game seems endless. */
export function thriftyPolicy(order: readonly Cell[], maxSteps: number): Policy {
  let steps = 0;
  return {
    aim(grid: TargetGrid): Cell {
      const scorer = scorerOf(grid.geometry);
      const scores = scorer.aim(grid);
      steps += scorer.steps;
      return bestOf(order, scores, tieOn(grid))!;
    },
    foresee(grid: TargetGrid, layouts: readonly Afloat[]): number | undefined {
      // Sorting the layouts by their answers, and copying the grid.
      steps += 4 * layouts.length + (grid.geometry.placements.length >> 4);
      if (steps > maxSteps) return Number.POSITIVE_INFINITY;
      const misses = shortCut(grid, layouts, order);
      if (misses !== undefined) steps += STEPS_PER_SHORT_CUT;
      return misses;
    },
  };
}

function shortCut(
  grid: TargetGrid,
  layouts: readonly Afloat[],
  order: readonly Cell[],
): number | undefined {
  const { afloat, geometry, doubts, hits } = grid;
  if (geometry.rules.sinks === 'first-hit') return undefined;
  if (layouts.length <= FEW_LAYOUTS) return endgameMisses(grid, layouts);
  let ships = 0;
  for (let kind = 0; kind < afloat.length; kind++) ships += afloat[kind]!;
  if (ships > 1) return undefined;
  const kind = afloat.indexOf(1);
  const parity = paritiesOf(geometry)[kind];
  const isUnfound =
    hits.length === 0 ||
    (doubts.length > 0 &&
      hits.every((hit) => !geometry.kinds[kind]!.through[hit]!.some((way) => grid.allows(way))));
  if (parity && isUnfound) return weightOf(layouts) * parity.meanMisses(grid, order);
  return layouts.length <= MAX_ENDGAME_LAYOUTS ? endgameMisses(grid, layouts) : undefined;
}
