// Fits the weights by which `expert` hides its own fleet. It plays many fleets against the density
// shooter and against those who might exploit a hider, and notes how many shots each place of a ship
// is worth against each. A place's weight grows with its worth against a blend of the shooters. The
// blend starts as the density shooter alone, and takes in each other one until that one is slow enough.
import {
  type HidingWeights,
  type Position,
  positionOf,
  sizeRank,
} from '../../src/computer/battleship/position.ts';
import { seeded } from '../../src/core/random.ts';
import { presets } from '../../src/index.ts';
import { density, EDGES_FIRST } from './density.ts';
import { Sample, withProgress } from './figures.ts';
import { byLiking } from './placing.ts';
import { quickExpert, sink } from './range.ts';

const { rules } = presets.classic;
const FLEETS = 8000;
/** Distances from an edge of 0, 1, and more. */
const DISTANCES = 3;
/** Each shot that a place is worth multiplies its weight by e to this power. */
const KEENNESS = 0.35;
/** The mean shots that every exploiter must need. It leaves a margin over 44.5 for noise. */
const FLOOR = 44.9;
const ROUNDS = 400;

/** The fleets that are played lean to the edges already, so that they resemble the answer. */
const lean = (side: number): number => (side === 0 ? 2.5 : 1);

interface Trial {
  /** For each ship, its index among all the weights. */
  readonly places: readonly number[];
  /** By shooter, the density shooter first. */
  readonly shots: readonly number[];
}

function placeOf(size: number, { side, end }: Position): number {
  const near = (distance: number): number => Math.min(distance, DISTANCES - 1);
  return (sizeRank(rules.fleet, size) * DISTANCES + near(side)) * DISTANCES + near(end);
}

export function playTrials(): Trial[] {
  const shooters = [density, quickExpert(rules), ...Object.values(EDGES_FIRST)];
  const placer = byLiking(({ side }) => lean(side));
  return Array.from(withProgress('hiding', FLEETS), (game) => {
    const layout = placer(rules, seeded('hiding', game));
    return {
      places: layout.map((cells) => placeOf(cells.length, positionOf(rules, cells))),
      shots: shooters.map((shooter) => sink(rules, layout, shooter, `hiding ${game}`).length),
    };
  });
}

/** By place: how many more shots than usual this shooter needs when a ship lies there. */
function worthAgainst(shooter: number, trials: readonly Trial[]): number[] {
  const all = new Sample();
  const byPlace = Array.from({ length: 3 * DISTANCES ** 2 }, () => new Sample());
  for (const { places, shots } of trials) {
    all.add(shots[shooter]!);
    for (const place of places) byPlace[place]!.add(shots[shooter]!);
  }
  return byPlace.map(({ mean }) => mean - all.mean);
}

/** The mean shots of each shooter, if the places were so many times as likely as in the trials. */
function meansWith(odds: readonly number[], trials: readonly Trial[]): number[] {
  const sums = trials[0]!.shots.map(() => 0);
  let total = 0;
  for (const { places, shots } of trials) {
    const weight = places.reduce((product, place) => product * odds[place]!, 1);
    total += weight;
    for (const [shooter, count] of shots.entries()) sums[shooter]! += weight * count;
  }
  return sums.map((sum) => sum / total);
}

export function fitHiding(trials = playTrials()): HidingWeights {
  const worths = trials[0]!.shots.map((_, shooter) => worthAgainst(shooter, trials));
  let blend: number[] = worths.map((_, shooter) => (shooter === 0 ? 1 : 0));
  let odds: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    odds = worths[0]!.map((_, place) =>
      Math.exp(KEENNESS * blend.reduce((sum, share, at) => sum + share * worths[at]![place]!, 0)),
    );
    const means = meansWith(odds, trials);
    blend = blend.map((share, at) =>
      at === 0 ? 1 : Math.max(0, share + (FLOOR - means[at]!) / 10),
    );
  }
  const upTo = (count: number): number[] => [...Array(count).keys()];
  return upTo(3).map((rank) =>
    upTo(DISTANCES).map((side) =>
      upTo(DISTANCES).map((end) => lean(side) * odds[(rank * DISTANCES + side) * DISTANCES + end]!),
    ),
  );
}
