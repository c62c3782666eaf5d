// Estimates the counts by importance sampling. A sample lays one ship after another at random,
// those that explain hits first, and is weighted by the inverse of the chance of its choices.
// Each untouched ship then shares that weight among all the places that the others leave it, which
// keeps the estimate unbiased and makes it much smoother.
import { pick, type Random } from '../../../core/random.ts';
import type { Placement } from '../geometry.ts';
import type { TargetGrid } from '../target-grid.ts';
import { Explainer } from './explanations.ts';
import { clearBySize, coverOf, sizesOf, type Tally } from './tally.ts';

const RESOLUTION = 2 ** 30;

/** The total is 0 if no sample came to a whole layout. */
export function countBySampling(grid: TargetGrid, steps: number, random: Random): Tally {
  const sampler = new Sampler(grid, random);
  let samples = 0;
  let total = 0;
  for (; sampler.steps < steps; samples++) total += sampler.sample();
  const covered = coverOf(grid.geometry, sampler.byPlacement).map((weight) => weight / samples);
  return { total: total / samples, covered };
}

/** One layout, each about as likely as any other. Undefined if no sample came to a whole one. */
export function drawLayout(
  grid: TargetGrid,
  steps: number,
  random: Random,
): Placement[] | undefined {
  const sampler = new Sampler(grid, random);
  let drawn: Placement[] | undefined;
  let total = 0;
  while (sampler.steps < steps) {
    const weight = sampler.sample();
    total += weight;
    const isChosen = (total * random.below(RESOLUTION)) / RESOLUTION < weight;
    if (isChosen) drawn = [...grid.wrecks, ...sampler.laid];
  }
  return drawn;
}

class Sampler {
  readonly byPlacement: Float64Array;
  steps = 0;
  readonly #grid: TargetGrid;
  readonly #random: Random;
  readonly #clear: Map<number, Placement[]>;
  readonly #board = new Explainer();

  constructor(grid: TargetGrid, random: Random) {
    this.#grid = grid;
    this.#random = random;
    this.#clear = clearBySize(grid);
    this.byPlacement = new Float64Array(grid.geometry.placements.length);
  }

  /** The ships of the latest sample. */
  get laid(): readonly Placement[] {
    return this.#board.laid;
  }

  /** Adds one sample to `byPlacement`, and returns its weight. */
  sample(): number {
    const { harbour, laid } = this.#board;
    while (laid.length > 0) this.#board.lift();
    const untouched = [...this.#grid.afloat];
    let weight = 1;
    for (const places of this.#grid.doubts) weight &&= weight * this.#layAny(places);
    for (const hit of this.#grid.hits) {
      if (weight > 0 && !harbour.blocks(hit)) weight *= this.#layThrough(hit, untouched);
    }
    const explaining = laid.length;
    for (const size of sizesOf(this.#grid.geometry, untouched)) {
      weight &&= weight * this.#layAny(this.#clear.get(size)!);
    }
    for (const [ship, placement] of weight > 0 ? laid.entries() : []) {
      if (ship < explaining) this.byPlacement[placement.id]! += weight;
      else this.#spread(placement, weight);
    }
    return weight;
  }

  #admitted(placements: readonly Placement[]): Placement[] {
    const { harbour } = this.#board;
    const free: Placement[] = [];
    for (const placement of placements) if (harbour.admits(placement)) free.push(placement);
    // Drawing, laying and lifting a ship cost about as much as this many tests.
    this.steps += placements.length + 30;
    return free;
  }

  #layAny(placements: readonly Placement[]): number {
    const free = this.#admitted(placements);
    if (free.length > 0) this.#board.lay(pick(free, this.#random));
    return free.length;
  }

  #layThrough(hit: number, untouched: number[]): number {
    const grid = this.#grid;
    const ways = grid.geometry.kinds.flatMap(({ through }, kind) =>
      untouched[kind] === 0 ? [] : this.#admitted(through[hit]!.filter((way) => grid.allows(way))),
    );
    // Earlier samples know which placements lead anywhere. An even share keeps the unlikely ones
    // in play, because they may be all that suits the later hits.
    const guessed = sharesOf(ways.map((way) => untouched[way.kind]! * grid.plausibility(way)));
    const learned = sharesOf(ways.map(({ id }) => this.byPlacement[id]!));
    const odds = guessed.map((share, choice) => share + 2 * learned[choice]! + 1 / ways.length);
    const sum = odds.reduce((a, b) => a + b, 0);
    let draw = (sum * this.#random.below(RESOLUTION)) / RESOLUTION;
    this.steps += 200;
    for (const [choice, way] of ways.entries()) {
      draw -= odds[choice]!;
      if (draw >= 0) continue;
      this.#board.lay(way);
      return (untouched[way.kind]!-- * sum) / odds[choice]!;
    }
    return 0;
  }

  #spread(placement: Placement, weight: number): void {
    const { harbour } = this.#board;
    harbour.lift(placement);
    const free = this.#admitted(this.#clear.get(placement.cells.length)!);
    for (const { id } of free) this.byPlacement[id]! += weight / free.length;
    harbour.lay(placement);
  }
}

function sharesOf(weights: readonly number[]): number[] {
  const sum = weights.reduce((a, b) => a + b, 0) || 1;
  return weights.map((weight) => weight / sum);
}
