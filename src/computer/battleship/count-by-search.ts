// Counts layouts under any rules by visiting them all. Each ship that is laid strikes the moorings
// that it blocks from one shared list, so the deep levels, where the time goes, scan short lists.
import type { Mooring } from './chart.ts';
import { Explainer } from './explanations.ts';
import type { Sea } from './sea.ts';
import { clearBySize, coverOf, sizesOf, swapsAmong, type Tally } from './tally.ts';

/** Undefined if it would take more than so many steps. */
export function countBySearch(sea: Sea, steps: number): Tally | undefined {
  const explainer = new Explainer();
  const { harbour } = explainer;
  const clear = clearBySize(sea);
  const byMooring = new Float64Array(sea.chart.moorings.length);
  let sizes: number[] = [];
  let weight = 0;

  /** `free` runs from the largest size to the smallest. Sisters take its moorings in order. */
  function count(ship: number, free: readonly Mooring[]): number {
    const nextSize = sizes[ship + 1];
    let layouts = 0;
    for (let choice = 0; choice < free.length && explainer.steps >= 0; choice++) {
      const mooring = free[choice]!;
      if (mooring.cells.length !== sizes[ship]) break;
      let found = 1;
      if (nextSize !== undefined) {
        harbour.lay(mooring);
        const left: Mooring[] = [];
        for (let later = choice + 1; later < free.length; later++) {
          const other = free[later]!;
          if (other.cells.length <= nextSize && harbour.admits(other)) left.push(other);
        }
        explainer.steps -= free.length - choice + mooring.blocks.length;
        found = count(ship + 1, left);
        harbour.lift(mooring);
      }
      byMooring[mooring.id]! += found * weight;
      layouts += found;
    }
    return layouts;
  }

  const covered = new Float64Array(sea.chart.span);
  const total = explainer.explain(sea, steps, covered, (ways) => {
    sizes = sizesOf(sea.chart, explainer.untouched);
    weight = ways * swapsAmong(sizes);
    const free: Mooring[] = [];
    for (const [size, moorings] of clear) {
      if (!sizes.includes(size)) continue;
      for (const mooring of moorings) if (harbour.admits(mooring)) free.push(mooring);
      explainer.steps -= moorings.length;
    }
    explainer.steps -= sea.chart.rules.fleet.length;
    return weight * (sizes.length === 0 ? 1 : count(0, free));
  });
  return total === undefined
    ? undefined
    : { total, covered: coverOf(sea.chart, byMooring, covered) };
}
