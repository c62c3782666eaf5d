// Draws fleets by a rule of placing.

import type { Spot } from '../../src/computer/battleship/opponent/styles.ts';
import { positionOf } from '../../src/computer/battleship/position.ts';
import { pick, type Random } from '../../src/core/random.ts';
import type { Cell } from '../../src/games/battleship/cell.ts';
import type { Layout } from '../../src/games/battleship/layouts.ts';
import { Harbour, type Placement, placementsOf } from '../../src/games/battleship/placements.ts';
import type { BattleshipRules } from '../../src/games/battleship/rules.ts';

/** How much a rule likes one place for the ship with this index in the fleet. */
export type Liking = (spot: Spot, ship: number, rules: BattleshipRules) => number | boolean;

export interface Placer {
  (rules: BattleshipRules, random: Random): Layout;
  /** Present if a fleet that may touch is drawn in proportion to the product of its ships' likings. */
  readonly liking?: Liking;
}

const FAIR_TRIES = 300;
const MAX_TRIES = 1_000_000;
const RESOLUTION = 2 ** 30;

/** The places of one ship, with the running sum of their weights. */
interface Choice {
  readonly placements: readonly Placement[];
  readonly sums: readonly number[];
}

/**
 * Draws each ship in proportion to the liking, and starts again when two clash. A fleet that is too
 * crowded for that draws only the clashing ship again.
 */
export function byLiking(liking: Liking, changes?: Partial<BattleshipRules>): Placer {
  const prepared = new WeakMap<BattleshipRules, Choice[]>();
  const harbour = new Harbour();
  const placer: Placer = (rules, random) => {
    if (!prepared.has(rules)) prepared.set(rules, choicesOf({ ...rules, ...changes }, liking));
    const choices = prepared.get(rules)!;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const laid: Placement[] = [];
      for (let clashes = tries < FAIR_TRIES ? 1 : 50; clashes > 0 && choices[laid.length]; ) {
        const placement = draw(choices[laid.length]!, random);
        if (harbour.admits(placement)) {
          harbour.lay(placement);
          laid.push(placement);
        } else clashes--;
      }
      for (const placement of laid) harbour.lift(placement);
      if (laid.length === choices.length) return laid.map(({ cells }) => cells);
    }
    throw new Error('No fleet follows this rule of placing.');
  };
  return changes ? placer : withLiking(placer, liking);
}

/** For a placer that is known to follow this liking. */
export function withLiking(placer: Placer, liking: Liking): Placer {
  return Object.assign((rules: BattleshipRules, random: Random) => placer(rules, random), {
    liking,
  });
}

export function weigh(
  liking: Liking,
  rules: BattleshipRules,
  ship: number,
  cells: readonly Cell[],
): number {
  return Number(liking({ rules, cells, ...positionOf(rules, cells) }, ship, rules));
}

function choicesOf(rules: BattleshipRules, liking: Liking): Choice[] {
  return rules.fleet.map(({ size }, ship) => {
    const placements = placementsOf(rules, size);
    let sum = 0;
    const sums = placements.map(({ cells }) => {
      sum += weigh(liking, rules, ship, cells);
      return sum;
    });
    if (sum === 0) throw new Error(`This rule of placing has no place for a ${size}-ship.`);
    return { placements, sums };
  });
}

function draw({ placements, sums }: Choice, random: Random): Placement {
  const drawn = (sums.at(-1)! * random.below(RESOLUTION)) / RESOLUTION;
  let [low, high] = [0, sums.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sums[middle]! > drawn) high = middle;
    else low = middle + 1;
  }
  return placements[low]!;
}

/** Each fleet follows one of several likings, such as one for each half of the board. */
export function byAnyOf(likings: readonly Liking[]): Placer {
  const placers = likings.map((liking) => byLiking(liking));
  return (rules, random) => pick(placers, random)(rules, random);
}

/** Draws until a fleet passes the test. */
export function such(placer: Placer, test: (layout: Layout) => boolean): Placer {
  return (rules, random) => {
    for (;;) {
      const layout = placer(rules, random);
      if (test(layout)) return layout;
    }
  };
}

/** The fleet with the highest score among so many. */
export function bestOfDraws(
  placer: Placer,
  draws: number,
  score: (layout: Layout) => number,
): Placer {
  return (rules, random) => {
    const drawn = Array.from({ length: draws }, () => placer(rules, random));
    const scores = drawn.map(score);
    return drawn[scores.indexOf(Math.max(...scores))]!;
  };
}
