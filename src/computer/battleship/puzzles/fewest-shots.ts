// The fewest shots that are sure to sink a last ship, by minimax. Its cells must all be hit
// whatever happens, so only the misses count. A position is the set of places that are left, as the
// bits of a number, and a shot splits it into those that it hits and those that it misses.
import type { Cell } from '../../../games/battleship/cell.ts';

export const MAX_PLACES = 14;

export interface PlannedShot {
  readonly cell: Cell;
  readonly hit: boolean;
}

export class Finish {
  /** By cell: the places that cover it. */
  readonly #holders = new Map<Cell, number>();
  readonly #known = new Map<number, number>();
  readonly #all: number;
  readonly #hitsNeeded: number;

  /** Each place is the cells of it that are not yet hit. */
  constructor(places: readonly (readonly Cell[])[]) {
    for (const [place, cells] of places.entries()) {
      for (const cell of cells) this.#holders.set(cell, this.#holding(cell) | (1 << place));
    }
    this.#all = (1 << places.length) - 1;
    this.#hitsNeeded = places[0]!.length;
  }

  /** At worst, with the best play after this first shot. */
  shotsFrom(cell: Cell): number {
    return this.#hitsNeeded + this.#missesFrom(this.#all, cell);
  }

  /** The best play from this first shot on, against the worst luck. */
  worstCase(first: Cell): PlannedShot[] {
    const line: PlannedShot[] = [];
    const unshot = new Set(this.#holders.keys());
    let places = this.#all;
    for (let cell: Cell | undefined = first; cell !== undefined; ) {
      const struck: number = places & this.#holding(cell);
      const hit = struck !== 0 && this.#misses(struck) === this.#missesFrom(places, cell);
      places = hit ? struck : places ^ struck;
      line.push({ cell, hit });
      unshot.delete(cell);
      cell = [...unshot].find(
        (next) =>
          (places & this.#holding(next)) !== 0 &&
          this.#missesFrom(places, next) === this.#misses(places),
      );
    }
    return line;
  }

  #holding(cell: Cell): number {
    return this.#holders.get(cell) ?? 0;
  }

  #missesFrom(places: number, cell: Cell): number {
    const struck = places & this.#holding(cell);
    if (struck === places) return this.#misses(places);
    return Math.max(this.#misses(struck), 1 + this.#misses(places ^ struck));
  }

  #misses(places: number): number {
    if ((places & (places - 1)) === 0) return 0;
    let fewest = this.#known.get(places);
    if (fewest !== undefined) return fewest;
    fewest = Number.POSITIVE_INFINITY;
    for (const [cell, holding] of this.#holders) {
      const struck = places & holding;
      if (struck === 0 || struck === places) continue;
      fewest = Math.min(fewest, this.#missesFrom(places, cell));
    }
    this.#known.set(places, fewest);
    return fewest;
  }
}
