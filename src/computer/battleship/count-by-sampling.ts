// Estimates the counts by importance sampling. A sample lays one ship after another at random,
// those that explain hits first, and is weighted by the inverse of the chance of its choices.
// Each untouched ship then shares that weight among all the places that the others leave it, which
// keeps the estimate unbiased and makes it much smoother.
import { pick, type Random } from '../../core/random.ts';
import type { Mooring } from './chart.ts';
import { Explainer } from './explanations.ts';
import type { Sea } from './sea.ts';
import { clearBySize, coverOf, sizesOf, type Tally } from './tally.ts';

const RESOLUTION = 2 ** 30;

/** The total is 0 if no sample came to a whole layout. */
export function countBySampling(sea: Sea, steps: number, random: Random): Tally {
  const sampler = new Sampler(sea, random);
  let samples = 0;
  let total = 0;
  for (; sampler.steps < steps; samples++) total += sampler.sample();
  const covered = coverOf(sea.chart, sampler.byMooring).map((weight) => weight / samples);
  return { total: total / samples, covered };
}

class Sampler {
  readonly byMooring: Float64Array;
  steps = 0;
  readonly #sea: Sea;
  readonly #random: Random;
  readonly #clear: Map<number, Mooring[]>;
  readonly #board = new Explainer();

  constructor(sea: Sea, random: Random) {
    this.#sea = sea;
    this.#random = random;
    this.#clear = clearBySize(sea);
    this.byMooring = new Float64Array(sea.chart.moorings.length);
  }

  /** Adds one sample to `byMooring`, and returns its weight. */
  sample(): number {
    const { harbour, laid } = this.#board;
    const untouched = [...this.#sea.afloat];
    let weight = 1;
    for (const places of this.#sea.doubts) weight &&= weight * this.#layAny(places);
    for (const hit of this.#sea.hits) {
      if (weight > 0 && !harbour.blocks(hit)) weight *= this.#layThrough(hit, untouched);
    }
    const explaining = laid.length;
    for (const size of sizesOf(this.#sea.chart, untouched)) {
      weight &&= weight * this.#layAny(this.#clear.get(size)!);
    }
    for (const [ship, mooring] of weight > 0 ? laid.entries() : []) {
      if (ship < explaining) this.byMooring[mooring.id]! += weight;
      else this.#spread(mooring, weight);
    }
    while (laid.length > 0) this.#board.lift();
    return weight;
  }

  #admitted(moorings: readonly Mooring[]): Mooring[] {
    const { harbour } = this.#board;
    const free: Mooring[] = [];
    for (const mooring of moorings) if (harbour.admits(mooring)) free.push(mooring);
    // Drawing, laying and lifting a ship cost about as much as this many tests.
    this.steps += moorings.length + 30;
    return free;
  }

  #layAny(moorings: readonly Mooring[]): number {
    const free = this.#admitted(moorings);
    if (free.length > 0) this.#board.lay(pick(free, this.#random));
    return free.length;
  }

  #layThrough(hit: number, untouched: number[]): number {
    const sea = this.#sea;
    const ways = sea.chart.kinds.flatMap(({ through }, kind) =>
      untouched[kind] === 0 ? [] : this.#admitted(through[hit]!.filter((way) => sea.allows(way))),
    );
    // Earlier samples know which moorings lead anywhere. An even share keeps the unlikely ones
    // in play, because they may be all that suits the later hits.
    const guessed = sharesOf(ways.map((way) => untouched[way.kind]! * sea.plausibility(way)));
    const learned = sharesOf(ways.map(({ id }) => this.byMooring[id]!));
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

  #spread(mooring: Mooring, weight: number): void {
    const { harbour } = this.#board;
    harbour.lift(mooring);
    const free = this.#admitted(this.#clear.get(mooring.cells.length)!);
    for (const { id } of free) this.byMooring[id]! += weight / free.length;
    harbour.lay(mooring);
  }
}

function sharesOf(weights: readonly number[]): number[] {
  const sum = weights.reduce((a, b) => a + b, 0) || 1;
  return weights.map((weight) => weight / sum);
}
