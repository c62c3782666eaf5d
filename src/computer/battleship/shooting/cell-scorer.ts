// How `hard` aims, and `expert` once it has weighed the placements. It weighs each explanation of
// the hits by the room that it leaves the untouched ships, and spreads each of those ships over its
// clear placements. That gives every cell nearly its true chance. The score then leans towards
// finding the small ships, because a game lasts as long as the search for the last ship, and the
// large ones turn up along the way.
import type { Cell } from '../../../games/battleship/cell.ts';
import { Explainer } from '../counting/explanations.ts';
import { roughChances } from '../counting/rough-chances.ts';
import { type Geometry, oncePerGeometry } from '../geometry.ts';
import { spreadApart, spreadEvenly } from '../spread.ts';
import type { TargetGrid } from '../target-grid.ts';
import { favourLattice } from './lattice.ts';
import { paritiesOf } from './parity.ts';

/** By size: what a first hit on a ship is worth, where any other hit is worth 1. */
const FIRST_HIT_WORTH = [1, 1, 3, 1.5];
/** For the cells that find the smallest ship soonest, when it has two cells or three. */
const PARITY_BONUS = { hunting: 0.2, targeting: 0.12 };
const LATTICE_BONUS = 0.05;
const MAX_EXPLAINING_STEPS = 200_000;

export const scorerOf = oncePerGeometry((geometry) => new CellScorer(geometry));

class CellScorer {
  /** After `aim`: at least the weight of all layouts, with sisters told apart. */
  layouts = 0;
  /** After `aim`: the work that it took, in units of about one pass over one cell. */
  steps = 0;
  readonly #scores: Float64Array;
  readonly #explainer = new Explainer();
  /** By kind: the weight of the explanations, times the ships that each leaves untouched. */
  readonly #untouched: Float64Array;
  /** The weight of the explanations in which no ship afloat was hit. */
  #hunting = 0;

  constructor(geometry: Geometry) {
    this.#scores = new Float64Array(geometry.span);
    this.#untouched = new Float64Array(geometry.kinds.length);
  }

  /**
   * Scores by cell, which are 0 where no ship can lie. The next call overwrites them. They are rough
   * if explaining the hits takes more than this `share` of the work that a shot is allowed.
   */
  aim(grid: TargetGrid, share = 1): Float64Array {
    const budget = MAX_EXPLAINING_STEPS * share;
    const scores = this.#scores.fill(0);
    const { cells } = grid.geometry;
    this.#untouched.fill(0);
    this.#hunting = 0;
    const total = this.#explainer.explain(grid, budget, scores, (ways) => this.#weigh(grid, ways));
    this.layouts = total ?? Number.POSITIVE_INFINITY;
    this.steps = 4 * (budget - this.#explainer.steps) + 4 * cells.length;
    if (!total) return roughChances(grid);
    if (grid.hits.length > 0) {
      for (const hit of grid.hits) scores[hit] = 0;
      for (let at = 0; at < cells.length; at++) scores[cells[at]!]! /= total;
    }
    this.#addUntouched(grid, scores);
    return scores;
  }

  #weigh({ doubts, room, weights }: TargetGrid, ways: number): number {
    const { laid, untouched } = this.#explainer;
    let weight = ways;
    for (let ship = doubts.length; ship < laid.length; ship++) weight *= weights[laid[ship]!.id]!;
    for (let kind = 0; kind < untouched.length; kind++) {
      for (let ship = 0; ship < untouched[kind]!; ship++) weight *= room[kind]!;
    }
    for (let kind = 0; kind < untouched.length; kind++) {
      this.#untouched[kind]! += weight * untouched[kind]!;
    }
    if (laid.length === doubts.length) this.#hunting += weight;
    return weight;
  }

  #addUntouched(grid: TargetGrid, scores: Float64Array): void {
    const { kinds, rules } = grid.geometry;
    let smallest = -1;
    for (let kind = 0; kind < kinds.length; kind++) {
      const ships = this.#untouched[kind]! / this.layouts;
      if (ships === 0) continue;
      smallest = kind;
      // Where ships keep apart, a large wreck clears so much water that no size should come first.
      this.steps +=
        rules.touching === 'allowed'
          ? spreadEvenly(grid, kind, ships * (FIRST_HIT_WORTH[kinds[kind]!.size] ?? 1), scores)
          : spreadApart(grid, kind, ships, scores);
    }
    if (smallest < 0) return;
    const isHunting = this.#hunting > this.layouts / 2;
    const unfound = Math.min(1, this.#untouched[smallest]! / this.layouts);
    const bonus = isHunting ? PARITY_BONUS.hunting : PARITY_BONUS.targeting * unfound;
    paritiesOf(grid.geometry)[smallest]?.favour(grid, scores, bonus);
    if (isHunting && kinds[smallest]!.size === 3) {
      favourLattice(grid, smallest, scores, LATTICE_BONUS);
    }
  }
}

/** Sums in a different order differ in their last digits, and must still tie. */
const TIE = 1 + 1e-9;
/** Weights part cells that would have tied, and a regular search is worth more than so slight a lead. */
const WEIGHED_TIE = 1.01;

/** How many times another's score a cell needs to be preferred to it. */
export function tieOn({ isWeighed }: TargetGrid): number {
  return isWeighed ? WEIGHED_TIE : TIE;
}

/** The first of the `cells` that has the highest score. Undefined if every score is 0. */
export function bestOf(cells: readonly Cell[], scores: Float64Array, tie = TIE): Cell | undefined {
  let best: Cell | undefined;
  let toBeat = 0;
  for (let at = 0; at < cells.length; at++) {
    const score = scores[cells[at]!]!;
    if (score <= toBeat) continue;
    best = cells[at];
    toBeat = score * tie;
  }
  return best;
}
