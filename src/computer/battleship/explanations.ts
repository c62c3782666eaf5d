import { Harbour } from '../../games/battleship/placements.ts';
import type { Mooring } from './chart.ts';
import type { Sea } from './sea.ts';

/** Gives an explanation its weight. `ways` counts the choices of which sister is which. */
type Weigh = (ways: number) => number;

/**
 * Walks through the explanations of a sea: the ways to lay the ships that were hit, sunk or not,
 * so that they cover every hit. Each layout is one explanation plus places for the untouched ships.
 * While `weigh` runs, the fields describe one explanation.
 */
export class Explainer {
  readonly harbour = new Harbour();
  readonly laid: Mooring[] = [];
  /** By kind: how many ships the explanation leaves without a hit. */
  readonly untouched: number[] = [];
  /** What is left of the budget. `weigh` charges its own work here. */
  steps = 0;

  /**
   * The sum of the weights, or undefined if the steps ran out. Each weight is also added to
   * `covered`, at the cells where its explanation has a ship afloat.
   */
  explain(sea: Sea, steps: number, covered: Float64Array, weigh: Weigh): number | undefined {
    this.steps = steps;
    for (let kind = 0; kind < sea.afloat.length; kind++) this.untouched[kind] = sea.afloat[kind]!;
    const total = this.#laySunk(sea, 0, covered, weigh);
    return this.steps >= 0 ? total : undefined;
  }

  #laySunk(sea: Sea, doubt: number, covered: Float64Array, weigh: Weigh): number {
    if (doubt === sea.doubts.length) return this.#layAfloat(sea, 0, 1, covered, weigh);
    let total = 0;
    for (const mooring of sea.doubts[doubt]!) {
      if (--this.steps < 0) break;
      if (!this.harbour.admits(mooring)) continue;
      this.lay(mooring);
      total += this.#laySunk(sea, doubt + 1, covered, weigh);
      this.lift();
    }
    return total;
  }

  #layAfloat(sea: Sea, from: number, ways: number, covered: Float64Array, weigh: Weigh): number {
    const { harbour, untouched } = this;
    let next = from;
    // No possible mooring has a hit in its berth, so a blocked hit is a covered one.
    while (next < sea.hits.length && harbour.blocks(sea.hits[next]!)) next++;
    if (next === sea.hits.length) return weigh(ways);
    let total = 0;
    for (let kind = 0; kind < untouched.length && this.steps >= 0; kind++) {
      const sisters = untouched[kind]!;
      if (sisters === 0) continue;
      const moorings = sea.chart.kinds[kind]!.through[sea.hits[next]!]!;
      this.steps -= moorings.length;
      untouched[kind]!--;
      for (let choice = 0; choice < moorings.length; choice++) {
        const mooring = moorings[choice]!;
        if (!sea.allows(mooring) || !harbour.admits(mooring)) continue;
        this.lay(mooring);
        const weight = this.#layAfloat(sea, next + 1, ways * sisters, covered, weigh);
        this.lift();
        total += weight;
        const { cells } = mooring;
        for (let part = 0; part < cells.length; part++) covered[cells[part]!]! += weight;
      }
      untouched[kind]!++;
    }
    return total;
  }

  lay(mooring: Mooring): void {
    this.harbour.lay(mooring);
    this.laid.push(mooring);
  }

  /** Takes back the ship that was laid last. */
  lift(): void {
    this.harbour.lift(this.laid.pop()!);
  }
}
