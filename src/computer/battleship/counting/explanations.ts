import { Harbour } from '../../../games/battleship/placements.ts';
import type { Placement } from '../geometry.ts';
import type { TargetGrid } from '../target-grid.ts';

/** Gives an explanation its weight. `ways` counts the choices of which sister is which. */
type Weigh = (ways: number) => number;

/**
 * Walks through the explanations of a grid: the ways to lay the ships that were hit, sunk or not,
 * so that they cover every hit. Each layout is one explanation plus places for the untouched ships.
 * While `weigh` runs, the fields describe one explanation.
 */
export class Explainer {
  readonly harbour = new Harbour();
  readonly laid: Placement[] = [];
  /** By kind: how many ships the explanation leaves without a hit. */
  readonly untouched: number[] = [];
  /** What is left of the budget. `weigh` charges its own work here. */
  steps = 0;

  /**
   * The sum of the weights, or undefined if the steps ran out. Each weight is also added to
   * `covered`, at the cells where its explanation has a ship afloat.
   */
  explain(
    grid: TargetGrid,
    steps: number,
    covered: Float64Array,
    weigh: Weigh,
  ): number | undefined {
    this.steps = steps;
    for (let kind = 0; kind < grid.afloat.length; kind++) this.untouched[kind] = grid.afloat[kind]!;
    const total = this.#laySunk(grid, 0, covered, weigh);
    return this.steps >= 0 ? total : undefined;
  }

  #laySunk(grid: TargetGrid, doubt: number, covered: Float64Array, weigh: Weigh): number {
    if (doubt === grid.doubts.length) return this.#layAfloat(grid, 0, 1, covered, weigh);
    let total = 0;
    for (const placement of grid.doubts[doubt]!) {
      if (--this.steps < 0) break;
      if (!this.harbour.admits(placement)) continue;
      this.lay(placement);
      total += this.#laySunk(grid, doubt + 1, covered, weigh);
      this.lift();
    }
    return total;
  }

  #layAfloat(
    grid: TargetGrid,
    from: number,
    ways: number,
    covered: Float64Array,
    weigh: Weigh,
  ): number {
    const { harbour, untouched } = this;
    let next = from;
    // No possible placement has a hit in its berth, so a blocked hit is a covered one.
    while (next < grid.hits.length && harbour.blocks(grid.hits[next]!)) next++;
    if (next === grid.hits.length) return weigh(ways);
    let total = 0;
    for (let kind = 0; kind < untouched.length && this.steps >= 0; kind++) {
      const sisters = untouched[kind]!;
      if (sisters === 0) continue;
      const placements = grid.geometry.kinds[kind]!.through[grid.hits[next]!]!;
      this.steps -= placements.length;
      untouched[kind]!--;
      for (let choice = 0; choice < placements.length; choice++) {
        const placement = placements[choice]!;
        if (!grid.allows(placement) || !harbour.admits(placement)) continue;
        this.lay(placement);
        const weight = this.#layAfloat(grid, next + 1, ways * sisters, covered, weigh);
        this.lift();
        total += weight;
        const { cells } = placement;
        for (let part = 0; part < cells.length; part++) covered[cells[part]!]! += weight;
      }
      untouched[kind]!++;
    }
    return total;
  }

  lay(placement: Placement): void {
    this.harbour.lay(placement);
    this.laid.push(placement);
  }

  /** Takes back the ship that was laid last. */
  lift(): void {
    this.harbour.lift(this.laid.pop()!);
  }
}
