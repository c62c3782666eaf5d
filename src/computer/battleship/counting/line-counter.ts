// Counts layouts by the lines of the board: its rows, or its columns. Ships that lie along the
// lines meet only within a line, so their count is the product of the lines' polynomials (see
// line-tables.ts), and a sum of logarithms. A ship across the lines takes one cell from each of a
// few neighbouring lines, which changes only those terms of the sum.
//
// Take two lines of three free cells, and two ships along them: a of 3 cells and b of 2. One line
// holds nothing in one way, a in one way, b in two, and never both: its polynomial is 1 + a + 2b.
// The product of two of those is 1 + 2a + 4b + 4ab, as no ship lies twice (aa = bb = 0). So a and b
// have 4 layouts. Now stand a third ship across the lines' first cells. Each line keeps two cells,
// and becomes 1 + b. The product is 1 + 2b: b has two places left, and a has none.
//
// Each line also collects, for each state that it was seen in, how the ships outside it could lie.
// From that, `takeCover` works out every cell's count at the end, in one pass.
import { exponentiate, type LineTables, MAX_LINE_LENGTH, SETS } from './line-tables.ts';

const STRIDE = MAX_LINE_LENGTH ** 2 + 1;

/** Keeps the states of different lines from sharing a few sets of the processor's cache. */
const PADDING = 72;

export class LineCounter {
  /** By line: its free cells. The caller sets them. */
  readonly free: Int32Array;
  readonly #length: number;
  readonly #tables: LineTables;
  /** At `line * length + place`: the layouts that cover that cell. */
  readonly #cover: Float64Array;
  /** At `[ships][state]`: the layouts of all ships but that set. */
  readonly #without: readonly Float64Array[];
  readonly #seen: Uint8Array;
  /** A line's state is `line * #states + free`. */
  readonly #states: number;

  // Scratch space for one sweep. A "spot" is a cell that the sliding ship can cover, and a "lie" is
  // one place for that ship, on consecutive spots.
  #spots = 0;
  #lies = 0;
  readonly #spotLine = new Int32Array(STRIDE);
  readonly #spotPlace = new Int32Array(STRIDE);
  /** The range of the lies that cover a spot. */
  readonly #spotFrom = new Int32Array(STRIDE);
  readonly #spotTo = new Int32Array(STRIDE);
  readonly #lieBow = new Int32Array(STRIDE);
  readonly #runningSum = new Float64Array(STRIDE);
  /** At `set * STRIDE + lie`, where `set` is a position in `subsets`. */
  readonly #lieLogs = new Float64Array(SETS * STRIDE);
  readonly #lieCounts = new Float64Array(SETS * STRIDE);

  constructor(lines: number, length: number, tables: LineTables) {
    this.free = new Int32Array(lines);
    this.#length = length;
    this.#tables = tables;
    this.#cover = new Float64Array(lines * length);
    this.#states = (1 << length) + PADDING;
    this.#seen = new Uint8Array(lines * this.#states);
    this.#without = Array.from({ length: SETS }, () => new Float64Array(this.#seen.length));
  }

  /**
   * The layouts, times `weight`, with ships of the sizes `across` lying across the lines and a set
   * of ships along it. `subsets` lists the subsets of that set in rising order. With `mirrored`,
   * the first half of each line stands for the second too, which leaves the cover lopsided.
   */
  count(
    across: readonly number[],
    subsets: Int32Array,
    weight: number,
    mirrored: boolean,
    from = 0,
  ): number {
    const size = across[from] ?? 0;
    if (from >= across.length - 1) return this.#sweep(size, subsets, weight);
    const { free } = this;
    let total = 0;
    for (let place = 0; place < this.#length / (mirrored ? 2 : 1); place++) {
      const bit = 1 << place;
      const images = mirrored && place < this.#length - 1 - place ? 2 : 1;
      for (let end = 1, run = 0; end <= free.length; end++) {
        run = free[end - 1]! & bit ? run + 1 : 0;
        if (run < size) continue;
        for (let line = end - size; line < end; line++) free[line]! ^= bit;
        const layouts = this.count(across, subsets, weight * images, false, from + 1);
        for (let line = end - size; line < end; line++) {
          free[line]! ^= bit;
          this.#cover[line * this.#length + place]! += layouts;
        }
        total += layouts;
      }
    }
    return total;
  }

  /** Slides the last ship across the lines over all its lies. Size 0 is no ship, with one lie. */
  #sweep(size: number, subsets: Int32Array, weight: number): number {
    this.#findLies(size);
    const whole = subsets.length - 1;
    for (let set = 1; set <= whole; set++) this.#sumLogs(set, subsets[set]!, size);
    exponentiate(this.#lieLogs, this.#lieCounts, subsets.length, STRIDE, this.#lies);
    for (let set = 0; set < whole; set++) {
      this.#accumulate(set, weight);
      this.#collect(subsets[whole ^ set]!);
    }
    this.#accumulate(whole, weight);
    const sums = this.#runningSum;
    for (let spot = 0; spot < this.#spots; spot++) {
      const cell = this.#spotLine[spot]! * this.#length + this.#spotPlace[spot]!;
      this.#cover[cell]! += sums[this.#spotTo[spot]!]! - sums[this.#spotFrom[spot]!]!;
    }
    return sums[this.#lies]!;
  }

  #findLies(size: number): void {
    const { free } = this;
    const length = this.#length;
    let spots = 0;
    let lies = 0;
    if (size === 0) this.#lieBow[lies++] = 0;
    for (let line = 0; line < free.length; line++)
      this.#seen[line * this.#states + free[line]!] = 1;
    for (let place = 0; place < length && size > 0; place++) {
      const bit = 1 << place;
      for (let start = 0, end = 0; start < free.length; start = ++end) {
        while (end < free.length && free[end]! & bit) end++;
        const bows = end - start - size + 1;
        if (bows <= 0) continue;
        for (let step = 0; step < end - start; step++, spots++) {
          const line = start + step;
          this.#seen[line * this.#states + free[line]! - bit] = 1;
          this.#spotLine[spots] = line;
          this.#spotPlace[spots] = place;
          this.#spotFrom[spots] = lies + Math.max(0, step - size + 1);
          this.#spotTo[spots] = lies + Math.min(bows, step + 1);
          if (step < bows) this.#lieBow[lies + step] = spots;
        }
        lies += bows;
      }
    }
    this.#spots = spots;
    this.#lies = lies;
  }

  #sumLogs(set: number, ships: number, size: number): void {
    const { free } = this;
    const logs = this.#tables.logs[ships]!;
    const lines = this.#spotLine;
    const places = this.#spotPlace;
    const sums = this.#runningSum;
    const bows = this.#lieBow;
    const lieLogs = this.#lieLogs;
    let uncrossed = 0;
    for (let line = 0; line < free.length; line++) uncrossed += logs[free[line]!]!;
    for (let spot = 0, sum = 0, spots = this.#spots; spot < spots; spot++) {
      const cells = free[lines[spot]!]!;
      sum += logs[cells ^ (1 << places[spot]!)]! - logs[cells]!;
      sums[spot + 1] = sum;
    }
    for (let lie = 0, at = set * STRIDE, lies = this.#lies; lie < lies; lie++) {
      const bow = bows[lie]!;
      lieLogs[at + lie] = uncrossed + sums[bow + size]! - sums[bow]!;
    }
  }

  #accumulate(set: number, weight: number): void {
    const counts = this.#lieCounts;
    const sums = this.#runningSum;
    for (let lie = 0, sum = 0, at = set * STRIDE, lies = this.#lies; lie < lies; lie++) {
      sum += weight * counts[at + lie]!;
      sums[lie + 1] = sum;
    }
  }

  /** Credits the accumulated layouts, which lack these ships, to the state of every line. */
  #collect(ships: number): void {
    const { free } = this;
    const without = this.#without[ships]!;
    const states = this.#states;
    const lines = this.#spotLine;
    const places = this.#spotPlace;
    const from = this.#spotFrom;
    const to = this.#spotTo;
    const sums = this.#runningSum;
    const all = sums[this.#lies]!;
    for (let line = 0; line < free.length; line++) without[line * states + free[line]!]! += all;
    for (let spot = 0, spots = this.#spots; spot < spots; spot++) {
      const crossed = sums[to[spot]!]! - sums[from[spot]!]!;
      const line = lines[spot]!;
      const state = line * states + free[line]!;
      without[state]! -= crossed;
      without[state - (1 << places[spot]!)]! += crossed;
    }
  }

  /** Reports how many of the layouts counted so far cover each cell, and forgets them. */
  takeCover(add: (line: number, place: number, layouts: number) => void): void {
    const length = this.#length;
    for (let state = this.#seen.indexOf(1); state >= 0; state = this.#seen.indexOf(1, state + 1)) {
      this.#coverAlong(state);
    }
    for (const [at, layouts] of this.#cover.entries()) {
      add(Math.floor(at / length), at % length, layouts);
    }
    this.#cover.fill(0);
    this.#seen.fill(0);
  }

  #coverAlong(state: number): void {
    const { fits } = this.#tables;
    const length = this.#length;
    const line = Math.floor(state / this.#states);
    const free = state % this.#states;
    const outside = this.#runningSum;
    for (let set = SETS - 1; set > 0; set--) {
      // Dividing by the line's own polynomial leaves the layouts that keep out of the line.
      const others = (SETS - 1) ^ set;
      let layouts = this.#without[set]![state]!;
      this.#without[set]![state] = 0;
      for (let inside = others; inside > 0; inside = (inside - 1) & others) {
        layouts -= fits[free * SETS + inside]! * outside[set + inside]!;
      }
      outside[set] = layouts;
      const ways = fits[free * SETS + set]!;
      for (let place = 0; place < length && layouts * ways !== 0; place++) {
        const avoiding = fits[(free & ~(1 << place)) * SETS + set]!;
        this.#cover[line * length + place]! += layouts * (ways - avoiding);
      }
    }
  }
}
