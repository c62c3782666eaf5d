// Counts layouts along one grain of the board: its rows, or its columns. Ships that lie along the
// grain meet only within a line, so their count is the product of the lines' polynomials (see
// line-tables.ts), and a sum of logarithms. A ship across the grain takes one cell from each of a
// few neighbouring lines, which changes only those terms of the sum.
//
// Each line also collects, for each state that it was seen in, how the ships outside it could lie.
// From that, `addCover` works out every cell's count at the end, in one pass.
import { exponentiate, type LineTables, MAX_LINE_LENGTH, SETS } from './line-tables.ts';

export class Grain {
  /** By line: its free cells. The caller sets them. */
  readonly free: Int32Array;
  readonly #length: number;
  readonly #tables: LineTables;
  /** At `line * length + place`: the layouts in which a ship across the grain covers that cell. */
  readonly #crossed: Float64Array;
  /** By line, free cells and set of ships: the layouts of all ships but that set. */
  readonly #without: Float64Array;
  readonly #seen: Uint8Array;

  constructor(lines: number, length: number, tables: LineTables) {
    this.free = new Int32Array(lines);
    this.#length = length;
    this.#tables = tables;
    this.#crossed = new Float64Array(lines * length);
    this.#seen = new Uint8Array(lines << length);
    this.#without = new Float64Array(this.#seen.length * SETS);
  }

  /**
   * The layouts, times `weight`, with ships of the sizes `across` lying across the grain and a set
   * of ships along it. `subsets` lists the subsets of that set in rising order.
   */
  count(across: readonly number[], subsets: Int32Array, weight: number, from = 0): number {
    if (across.length === 0) return this.#countAlong(subsets, weight);
    const size = across[from]!;
    if (from === across.length - 1) return this.#sweep(size, subsets, weight);
    const { free } = this;
    let total = 0;
    for (let place = 0; place < this.#length; place++) {
      const bit = 1 << place;
      for (let end = 1, run = 0; end <= free.length; end++) {
        run = free[end - 1]! & bit ? run + 1 : 0;
        if (run < size) continue;
        for (let line = end - size; line < end; line++) free[line]! ^= bit;
        const layouts = this.count(across, subsets, weight, from + 1);
        for (let line = end - size; line < end; line++) {
          free[line]! ^= bit;
          this.#crossed[line * this.#length + place]! += layouts;
        }
        total += layouts;
      }
    }
    return total;
  }

  #countAlong(subsets: Int32Array, weight: number): number {
    this.#sumLogs(subsets);
    exponentiate(logSum, product, subsets.length);
    for (let line = 0; line < this.free.length; line++) {
      this.#collect(line, this.free[line]!, subsets, product, weight);
    }
    return weight * product[subsets.length - 1]!;
  }

  /** Slides the last ship that lies across the grain over all of its places. */
  #sweep(size: number, subsets: Int32Array, weight: number): number {
    const { free } = this;
    const { logs } = this.#tables;
    const sets = subsets.length;
    const lines = free.length;
    this.#sumLogs(subsets);
    uncrossed.fill(0, 0, lines * sets);
    sweepSum.fill(0, 0, sets);
    changes.fill(0, 0, sets);
    products.fill(0, 0, sets);
    for (let place = 0; place < this.#length; place++) {
      const bit = 1 << place;
      for (let start = 0, end = 0; start < lines; start = end + 1) {
        for (end = start; end < lines && free[end]! & bit; ) end++;
        if (end - start < size) continue;
        // Both tables hold running sums over this stretch of lines, so a ship is a difference.
        for (let step = 0; step < end - start; step++) {
          const before = free[start + step]! * SETS;
          const after = before - bit * SETS;
          const at = step * sets;
          for (let set = 1; set < sets; set++) {
            const ships = subsets[set]!;
            changes[at + sets + set] =
              changes[at + set]! + logs[after + ships]! - logs[before + ships]!;
          }
          if (step + 1 < size) continue;
          const bow = (step + 1 - size) * sets;
          for (let set = 1; set < sets; set++) {
            log[set] = logSum[set]! + changes[at + sets + set]! - changes[bow + set]!;
          }
          exponentiate(log, product, sets);
          for (let set = 0; set < sets; set++) {
            products[bow + sets + set] = products[bow + set]! + product[set]!;
          }
        }
        this.#collectStretch(place, start, end, size, subsets, weight);
      }
    }
    for (let line = 0; line < lines; line++) {
      for (let set = 0; set < sets; set++) {
        product[set] = sweepSum[set]! + uncrossed[line * sets + set]!;
      }
      this.#collect(line, free[line]!, subsets, product, weight);
    }
    return weight * sweepSum[sets - 1]!;
  }

  #collectStretch(
    place: number,
    start: number,
    end: number,
    size: number,
    subsets: Int32Array,
    weight: number,
  ): void {
    const sets = subsets.length;
    const bows = end - start - size + 1;
    for (let set = 0; set < sets; set++) sweepSum[set]! += products[bows * sets + set]!;
    for (let line = start; line < end; line++) {
      const first = Math.max(0, line - start - size + 1) * sets;
      const last = Math.min(bows, line - start + 1) * sets;
      for (let set = 0; set < sets; set++) {
        product[set] = products[last + set]! - products[first + set]!;
        uncrossed[line * sets + set]! -= product[set]!;
      }
      this.#collect(line, this.free[line]! ^ (1 << place), subsets, product, weight);
      this.#crossed[line * this.#length + place]! += weight * product[sets - 1]!;
    }
  }

  #sumLogs(subsets: Int32Array): void {
    const { free } = this;
    const { logs } = this.#tables;
    for (let set = 1; set < subsets.length; set++) {
      let sum = 0;
      for (let line = 0; line < free.length; line++)
        sum += logs[free[line]! * SETS + subsets[set]!]!;
      logSum[set] = sum;
    }
  }

  #collect(
    line: number,
    free: number,
    subsets: Int32Array,
    all: Float64Array,
    weight: number,
  ): void {
    const state = (line << this.#length) | free;
    const without = this.#without;
    const whole = subsets.length - 1;
    this.#seen[state] = 1;
    for (let set = 1; set <= whole; set++) {
      without[state * SETS + subsets[set]!]! += weight * all[whole ^ set]!;
    }
  }

  /** Reports how many of all the layouts counted cover each cell. Call it once, last. */
  addCover(add: (line: number, place: number, layouts: number) => void): void {
    const { fits } = this.#tables;
    const length = this.#length;
    const cover = this.#crossed;
    for (let state = this.#seen.indexOf(1); state >= 0; state = this.#seen.indexOf(1, state + 1)) {
      const free = state & ((1 << length) - 1);
      const outside = this.#without.subarray(state * SETS, (state + 1) * SETS);
      // Dividing by the line's own polynomial leaves the layouts that keep out of the line.
      for (let set = SETS - 1; set > 0; set--) {
        const others = (SETS - 1) ^ set;
        for (let inside = others; inside > 0; inside = (inside - 1) & others) {
          outside[set]! -= fits[free * SETS + inside]! * outside[set | inside]!;
        }
      }
      for (let place = 0; place < length; place++) {
        const narrower = free & ~(1 << place);
        let layouts = 0;
        for (let set = 1; set < SETS; set++) {
          layouts += outside[set]! * (fits[free * SETS + set]! - fits[narrower * SETS + set]!);
        }
        cover[(state >> length) * length + place]! += layouts;
      }
    }
    for (const [at, layouts] of cover.entries()) add(Math.floor(at / length), at % length, layouts);
  }
}

// Scratch polynomials, indexed by position in `subsets`.
const logSum = new Float64Array(SETS);
const log = new Float64Array(SETS);
const product = new Float64Array(SETS);
const sweepSum = new Float64Array(SETS);
// Scratch lists of them, one a line.
const changes = new Float64Array((MAX_LINE_LENGTH + 1) * SETS);
const products = new Float64Array((MAX_LINE_LENGTH + 1) * SETS);
const uncrossed = new Float64Array(MAX_LINE_LENGTH * SETS);
