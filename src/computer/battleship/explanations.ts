import { Harbour } from '../../games/battleship/placements.ts';
import type { Mooring } from './chart.ts';
import type { Sea } from './sea.ts';

/**
 * Walks through the explanations of a sea: the ways to lay the ships that were hit, sunk or not,
 * so that they cover every hit. Each layout is one explanation plus places for the untouched ships.
 * While `visit` runs, the fields describe one explanation.
 */
export class Explainer {
  readonly harbour = new Harbour();
  readonly laid: Mooring[] = [];
  /** By kind: how many ships the explanation leaves without a hit. */
  readonly untouched: number[] = [];
  /** What is left of the budget. A visitor charges its own work here. */
  steps = 0;

  /** `ways` counts the choices of which sister is which. False if the steps ran out. */
  explain(sea: Sea, steps: number, visit: (ways: number) => void): boolean {
    this.steps = steps;
    this.untouched.length = sea.afloat.length;
    for (let kind = 0; kind < sea.afloat.length; kind++) this.untouched[kind] = sea.afloat[kind]!;
    this.#laySunk(sea, 0, visit);
    return this.steps >= 0;
  }

  #laySunk(sea: Sea, doubt: number, visit: (ways: number) => void): void {
    if (doubt === sea.doubts.length) {
      this.#layAfloat(sea, 0, 1, visit);
      return;
    }
    for (const mooring of sea.doubts[doubt]!) {
      if (--this.steps < 0) return;
      if (!this.harbour.admits(mooring)) continue;
      this.lay(mooring);
      this.#laySunk(sea, doubt + 1, visit);
      this.lift();
    }
  }

  #layAfloat(sea: Sea, from: number, ways: number, visit: (ways: number) => void): void {
    const { harbour, untouched } = this;
    let next = from;
    // No possible mooring has a hit in its berth, so a blocked hit is a covered one.
    while (next < sea.hits.length && harbour.blocks(sea.hits[next]!)) next++;
    if (next === sea.hits.length) {
      visit(ways);
      return;
    }
    for (let kind = 0; kind < untouched.length; kind++) {
      const sisters = untouched[kind]!;
      if (sisters === 0) continue;
      for (const mooring of sea.chart.kinds[kind]!.through[sea.hits[next]!]!) {
        if (--this.steps < 0) return;
        if (!sea.allows(mooring) || !harbour.admits(mooring)) continue;
        untouched[kind]!--;
        this.lay(mooring);
        this.#layAfloat(sea, next + 1, ways * sisters, visit);
        this.lift();
        untouched[kind]!++;
      }
    }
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
