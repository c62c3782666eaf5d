import { Explainer } from './explanations.ts';
import type { Afloat } from './playouts.ts';
import type { Sea } from './sea.ts';

const STEPS_PER_LAYOUT = 100;

/**
 * Every layout that agrees with the shots, all equally likely, as the places of its ships afloat.
 * Undefined if there are more than `limit`, or if they take too long to find.
 */
export function listLayouts(sea: Sea, limit: number): Afloat[] | undefined {
  const explainer = new Explainer();
  const { harbour, laid, untouched } = explainer;
  const clear = sea.chart.kinds.map(({ moorings }, kind) =>
    sea.afloat[kind] === 0 ? [] : moorings.filter(({ id }) => sea.struck[id] === 0),
  );
  const layouts: Afloat[] = [];

  /** Sisters take their moorings in order, so that each layout comes once. */
  function complete(kind: number, from: number): void {
    if (kind === untouched.length) {
      if (layouts.push(laid.slice(sea.doubts.length)) > limit) explainer.steps = -1;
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

  explainer.explain(sea, limit * STEPS_PER_LAYOUT, new Float64Array(sea.chart.span), () => {
    complete(0, 0);
    return 0;
  });
  return explainer.steps >= 0 ? layouts : undefined;
}
