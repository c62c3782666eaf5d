// Counts layouts under any rules by visiting them all. Each ship that is laid strikes the
// placements that it blocks from one shared list, so the deep levels, where the time goes, scan
// short lists.

import type { Placement } from '../geometry.ts';
import type { TargetGrid } from '../target-grid.ts';
import { Explainer } from './explanations.ts';
import { clearBySize, coverOf, sizesOf, swapsAmong, type Tally } from './tally.ts';

/** Undefined if it would take more than so many steps. */
export function countBySearch(grid: TargetGrid, steps: number): Tally | undefined {
  const explainer = new Explainer();
  const { harbour } = explainer;
  const clear = clearBySize(grid);
  const byPlacement = new Float64Array(grid.geometry.placements.length);
  let sizes: number[] = [];
  let weight = 0;

  /** `free` runs from the largest size to the smallest. Sisters take its placements in order. */
  function count(ship: number, free: readonly Placement[]): number {
    const nextSize = sizes[ship + 1];
    let layouts = 0;
    for (let choice = 0; choice < free.length && explainer.steps >= 0; choice++) {
      const placement = free[choice]!;
      if (placement.cells.length !== sizes[ship]) break;
      let found = 1;
      if (nextSize !== undefined) {
        harbour.lay(placement);
        const left: Placement[] = [];
        for (let later = choice + 1; later < free.length; later++) {
          const other = free[later]!;
          if (other.cells.length <= nextSize && harbour.admits(other)) left.push(other);
        }
        explainer.steps -= free.length - choice + placement.blocks.length;
        found = count(ship + 1, left);
        harbour.lift(placement);
      }
      byPlacement[placement.id]! += found * weight;
      layouts += found;
    }
    return layouts;
  }

  const covered = new Float64Array(grid.geometry.span);
  const total = explainer.explain(grid, steps, covered, (ways) => {
    sizes = sizesOf(grid.geometry, explainer.untouched);
    weight = ways * swapsAmong(sizes);
    const free: Placement[] = [];
    for (const [size, placements] of clear) {
      if (!sizes.includes(size)) continue;
      for (const placement of placements) if (harbour.admits(placement)) free.push(placement);
      explainer.steps -= placements.length;
    }
    explainer.steps -= grid.geometry.rules.fleet.length;
    return weight * (sizes.length === 0 ? 1 : count(0, free));
  });
  return total === undefined
    ? undefined
    : { total, covered: coverOf(grid.geometry, byPlacement, covered) };
}
