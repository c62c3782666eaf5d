// The fewest shots that are sure to find a two-cell ship form a minimum vertex cover of the graph
// whose edges are its clear placements. On an open board that is a chequerboard, and this is what
// the chequerboard becomes among misses. The graph is bipartite, so a cell lies in some minimum
// cover exactly when every maximum matching uses it.
import type { Cell } from '../../../games/battleship/cell.ts';
import { type Geometry, oncePerGeometry } from '../geometry.ts';
import type { TargetGrid } from '../target-grid.ts';

const NONE = -1;
const MAX_NEIGHBOURS = 4;

const wayWeights = new Int32Array(MAX_NEIGHBOURS);

/** By kind, for those with two cells. Diagonal ships would spoil the chequerboard. */
export const paritiesOf = oncePerGeometry((geometry) =>
  geometry.kinds.map(({ size }, kind) =>
    size === 2 && !geometry.rules.directions.includes('diagonal')
      ? new Parity(geometry, kind)
      : undefined,
  ),
);

class Parity {
  readonly #kind: number;
  /**
   * At `cell * MAX_NEIGHBOURS` and on: the cell's neighbours, and the placements that join them.
   */
  readonly #neighbours: Int32Array;
  readonly #links: Int32Array;
  /** The last matching, which is a quick start for the next and has no effect on any answer. */
  readonly #mates: Int32Array;
  readonly #mateLinks: Int32Array;
  /** Marks the cells that some maximum matching leaves out. */
  readonly #spare: Uint8Array;
  /** The cells that have a clear placement, and by cell the weight of those placements. */
  readonly #live: Int32Array;
  readonly #degrees: Int32Array;

  constructor({ cells, kinds, span }: Geometry, kind: number) {
    this.#kind = kind;
    this.#neighbours = new Int32Array(span * MAX_NEIGHBOURS).fill(NONE);
    this.#links = new Int32Array(span * MAX_NEIGHBOURS);
    this.#mates = new Int32Array(span).fill(NONE);
    this.#mateLinks = new Int32Array(span);
    this.#spare = new Uint8Array(span);
    this.#live = new Int32Array(span);
    this.#degrees = new Int32Array(span);
    for (const cell of cells) {
      for (const [slot, placement] of kinds[kind]!.through[cell]!.entries()) {
        this.#neighbours[cell * MAX_NEIGHBOURS + slot] = placement.cells.find(
          (end) => end !== cell,
        )!;
        this.#links[cell * MAX_NEIGHBOURS + slot] = placement.id;
      }
    }
  }

  /** Adds `bonus` to the score of each cell that lies in some minimum cover. */
  favour(grid: TargetGrid, scores: Float64Array, bonus: number): void {
    const count = this.#findCover(grid, grid.geometry.cells);
    for (let at = 0; at < count; at++) scores[this.#live[at]!]! += bonus;
  }

  /** The mean misses in sinking this ship alone, by always firing at a cover's likeliest cell. */
  meanMisses(grid: TargetGrid, order: readonly Cell[]): number {
    const count = this.#findCover(grid, order);
    const live = this.#live;
    const degrees = this.#degrees;
    const room = grid.room[this.#kind]!;
    let misses = 0;
    for (let left = room; left > 0; ) {
      let best = NONE;
      let found = 0;
      for (let at = 0; at < count; at++) {
        const cell = live[at]!;
        if (degrees[cell]! <= found || this.#spare[cell]) continue;
        best = cell;
        found = degrees[cell]!;
      }
      left -= found;
      misses += left;
      degrees[best] = 0;
      let ways = 0;
      for (let at = best * MAX_NEIGHBOURS; this.#isSlotOf(best, at); at++) {
        const link = this.#links[at]!;
        const neighbour = this.#neighbours[at]!;
        if (grid.struck[link] !== 0 || degrees[neighbour] === 0) continue;
        const weight = grid.weights[link]!;
        degrees[neighbour]! -= weight;
        // After a hit, the likelier of any two ways is tried first, and is a miss for the other.
        for (let way = 0; way < ways; way++) misses += Math.min(weight, wayWeights[way]!);
        wayWeights[ways++] = weight;
      }
      // The rest of the matching is still maximum, and all that its freed cell reaches is spare.
      this.#augment(grid.struck, this.#mates[best]!);
    }
    return misses / room;
  }

  /** Puts the cells that lie in some minimum cover at the start of `#live`, and counts them. */
  #findCover({ geometry, cover, struck }: TargetGrid, cells: readonly Cell[]): number {
    const live = this.#live;
    const mates = this.#mates;
    const offset = this.#kind * geometry.span;
    let count = 0;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at]!;
      if (struck[this.#mateLinks[cell]!] !== 0) mates[cell] = NONE;
      this.#degrees[cell] = cover[offset + cell]!;
      if (cover[offset + cell] !== 0) live[count++] = cell;
    }
    for (let grew = true; grew; ) {
      grew = false;
      this.#spare.fill(0);
      for (let at = 0; at < count; at++) {
        if (mates[live[at]!] === NONE && this.#augment(struck, live[at]!)) grew = true;
      }
    }
    let kept = 0;
    for (let at = 0; at < count; at++) if (!this.#spare[live[at]!]) live[kept++] = live[at]!;
    return kept;
  }

  /** Tries to match one more pair along an alternating path, and marks where it has been. */
  #augment(struck: Int32Array, cell: number): boolean {
    this.#spare[cell] = 1;
    for (let at = cell * MAX_NEIGHBOURS; this.#isSlotOf(cell, at); at++) {
      const link = this.#links[at]!;
      if (struck[link] !== 0) continue;
      const neighbour = this.#neighbours[at]!;
      const mate = this.#mates[neighbour]!;
      if (mate !== NONE && (this.#spare[mate] || !this.#augment(struck, mate))) continue;
      this.#mates[cell] = neighbour;
      this.#mates[neighbour] = cell;
      this.#mateLinks[cell] = link;
      this.#mateLinks[neighbour] = link;
      return true;
    }
    return false;
  }

  #isSlotOf(cell: number, at: number): boolean {
    return at < (cell + 1) * MAX_NEIGHBOURS && this.#neighbours[at] !== NONE;
  }
}
