import { Explainer } from '../counting/explanations.ts';
import type { TargetGrid } from '../target-grid.ts';
import type { Afloat } from './playouts.ts';

const STEPS_PER_LAYOUT = 100;

/**
 * Every layout that agrees with the shots, as the places of its ships afloat.
 * Undefined if there are more than `limit`, or if they take too long to find.
 */
export function listLayouts(grid: TargetGrid, limit: number): Afloat[] | undefined {
  const explainer = new Explainer();
  const { harbour, laid, untouched } = explainer;
  const clear = grid.geometry.kinds.map(({ placements }, kind) =>
    grid.afloat[kind] === 0 ? [] : placements.filter(({ id }) => grid.struck[id] === 0),
  );
  const layouts: Afloat[] = [];

  /** Sisters take their placements in order, so that each layout comes once. */
  function complete(kind: number, from: number): void {
    if (kind === untouched.length) {
      const ships = laid.slice(grid.doubts.length);
      let weight = 1;
      for (const { id } of ships) weight *= grid.weights[id]!;
      if (layouts.push({ ships, weight }) > limit) explainer.steps = -1;
      return;
    }
    if (untouched[kind] === 0) {
      complete(kind + 1, 0);
      return;
    }
    untouched[kind]!--;
    for (let choice = from; choice < clear[kind]!.length && --explainer.steps >= 0; choice++) {
      if (!harbour.admits(clear[kind]![choice]!)) continue;
      explainer.lay(clear[kind]![choice]!);
      complete(kind, choice + 1);
      explainer.lift();
    }
    untouched[kind]!++;
  }

  explainer.explain(grid, limit * STEPS_PER_LAYOUT, new Float64Array(grid.geometry.span), () => {
    complete(0, 0);
    return 0;
  });
  return explainer.steps >= 0 ? layouts : undefined;
}
