// What a position offers a shooter, taken apart into the things that make a shot good: following up
// a hit, covering many places of the ships not yet found, and keeping to the pattern that finds the
// smallest. A shot's `shortfalls` say how far it is from the best in each.
import type { Cell } from '../../../games/battleship/cell.ts';
import { Explainer } from '../counting/explanations.ts';
import { roughChances } from '../counting/rough-chances.ts';
import { bestOf, scorerOf } from '../shooting/cell-scorer.ts';
import { paritiesOf } from '../shooting/parity.ts';
import { spreadEvenly } from '../spread.ts';
import type { TargetGrid } from '../target-grid.ts';

const MAX_EXPLAINING_STEPS = 200_000;
/** A chance of 1, less rounding. */
export const SURE = 1 - 1e-9;

export class Outlook {
  /** Where `hard` would fire. */
  readonly best: Cell;
  /** By cell: `hard`'s score, which is 0 where no ship can lie. */
  readonly scores: Float64Array;
  /** By cell: nearly the chance that a ship lies there that has been hit already. */
  readonly followUp: Float64Array;
  /** By cell: nearly the chance that any ship lies there. */
  readonly chance: Float64Array;
  /** By cell: 0 on the pattern that finds a 2-ship, and elsewhere the chance that one is unfound. */
  readonly offPattern: Float64Array;
  /** By cell, as shares of the best cell's: its worth in the search, for all ships and the smallest. */
  readonly #search: Float64Array;
  readonly #anyShip: Float64Array;
  readonly #smallestShip: Float64Array;
  /** The chance that a ship afloat has been hit. */
  readonly #wounded: number;
  /** The share of the smallest unfound ship's placements that are ruled out. */
  readonly #searched: number;

  constructor(grid: TargetGrid) {
    const { cells, kinds, span } = grid.geometry;
    this.scores = scorerOf(grid.geometry).aim(grid).slice();
    this.best = bestOf(cells, this.scores)!;
    const { followUp, unfound, wounded } = explainHits(grid);
    this.followUp = followUp;
    this.#wounded = wounded;
    this.#search = asShares(this.scores.map((score, cell) => score - followUp[cell]!));

    const anyShip = new Float64Array(span);
    for (const [kind, ships] of unfound.entries()) {
      if (ships > 0) spreadEvenly(grid, kind, ships, anyShip);
    }
    this.#anyShip = asShares(anyShip);
    this.chance = anyShip.map((chance, cell) => Math.min(1, chance + followUp[cell]!));

    const smallest = unfound.findLastIndex((ships) => ships > 0);
    const smallestShip = new Float64Array(span);
    if (smallest >= 0) spreadEvenly(grid, smallest, 1, smallestShip);
    this.#smallestShip = asShares(smallestShip);
    this.#searched =
      smallest < 0 ? 1 : 1 - grid.room[smallest]! / kinds[smallest]!.placements.length;

    const parity = paritiesOf(grid.geometry)[smallest];
    const stake = parity ? Math.min(1, unfound[smallest]!) : 0;
    this.offPattern = new Float64Array(span).fill(stake);
    parity?.favour(grid, this.offPattern, -stake);
  }

  /** What a shot lacks that `best` has. The fitted costs are in this order. */
  shortfalls(cell: Cell): number[] {
    const least = this.#lacks(this.best);
    return this.#lacks(cell).map((lack, at) => lack - least[at]!);
  }

  #lacks(cell: Cell): number[] {
    const search = 1 - this.#search[cell]!;
    const anyShip = 1 - this.#anyShip[cell]!;
    const smallest = 1 - this.#smallestShip[cell]!;
    const pattern = this.offPattern[cell]!;
    const inSearch = [search, search ** 2, anyShip, anyShip ** 2, smallest, smallest ** 2, pattern];
    const late = [search, anyShip, pattern].map((lack) => lack * this.#searched);
    // A shot that may well hit a wounded ship need not be any good for the search.
    const likeliest = this.followUp[this.best]!;
    const aside = likeliest > 0 ? Math.max(0, 1 - this.followUp[cell]! / likeliest) : 1;
    const inPursuit = [1, aside, likeliest, search, anyShip, anyShip ** 2, pattern, this.#searched];
    const pursuing = this.#wounded * aside;
    return [
      ...[...inSearch, ...late].map((lack) => lack * (1 - this.#wounded)),
      ...inPursuit.map((lack) => lack * pursuing),
      this.followUp[cell] === 0 ? pursuing : 0,
    ];
  }
}

/** Anything less is what rounding leaves of a difference. */
const NOTHING = 1e-9;

function asShares(values: Float64Array): Float64Array {
  const most = Math.max(...values);
  return values.map((value) => (most > NOTHING ? value / most : 0));
}

interface Hits {
  readonly followUp: Float64Array;
  /** By kind: how many ships to expect that have not been hit. */
  readonly unfound: readonly number[];
  readonly wounded: number;
}

/** Weighs each explanation as `hard` does, by the room that it leaves the untouched ships. */
function explainHits(grid: TargetGrid): Hits {
  const explainer = new Explainer();
  const { laid, untouched } = explainer;
  const covered = new Float64Array(grid.geometry.span);
  const unfound = grid.geometry.kinds.map(() => 0);
  let wounded = 0;
  const total = explainer.explain(grid, MAX_EXPLAINING_STEPS, covered, (ways) => {
    const weight = untouched.reduce((all, ships, kind) => all * grid.room[kind]! ** ships, ways);
    for (const [kind, ships] of untouched.entries()) unfound[kind]! += weight * ships;
    if (laid.length > grid.doubts.length) wounded += weight;
    return weight;
  });
  if (!total) return { followUp: roughChances(grid), unfound: [], wounded: 1 };
  return {
    followUp: covered.map((weight, cell) => (grid.spent[cell] ? 0 : weight / total)),
    unfound: unfound.map((ships) => ships / total),
    wounded: wounded / total,
  };
}
