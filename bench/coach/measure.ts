// What a shot really costs, found the slow way: `hard` plays on from it, and from its own choice,
// against the same layouts, drawn evenly from all that agree with the shots so far.
import { Explainer } from '../../src/computer/battleship/counting/explanations.ts';
import type { Placement } from '../../src/computer/battleship/geometry.ts';
import { gridAfter } from '../../src/computer/battleship/replay.ts';
import { bestOf, scorerOf } from '../../src/computer/battleship/shooting/cell-scorer.ts';
import { hasFewLayouts } from '../../src/computer/battleship/shooting/look-ahead.ts';
import { paritiesOf } from '../../src/computer/battleship/shooting/parity.ts';
import {
  type Afloat,
  Playouts,
  weightOf,
} from '../../src/computer/battleship/shooting/playouts.ts';
import { drawTieOrder } from '../../src/computer/battleship/shooting/variety.ts';
import type { TargetGrid } from '../../src/computer/battleship/target-grid.ts';
import { pick, type Random, seeded, shuffled } from '../../src/core/random.ts';
import { type Cell, cellNamed } from '../../src/games/battleship/cell.ts';
import { randomLayout } from '../../src/games/battleship/layouts.ts';
import { Harbour } from '../../src/games/battleship/placements.ts';
import type { BattleshipRules } from '../../src/games/battleship/rules.ts';
import type { ShotView } from '../../src/games/battleship/view.ts';
import { computer, sink } from '../computer/range.ts';
import { glancing, hunter } from './shooters.ts';

export interface Measured {
  readonly before: readonly ShotView[];
  readonly cell: Cell;
  readonly better: Cell;
  /** Two independent means, whose agreement tells their noise from an estimate's error. */
  readonly costs: readonly [number, number];
}

const SHOOTERS = [computer('medium'), hunter, glancing(20), computer('medium'), glancing(4)];
const SHOTS_PER_GAME = 5;
const LAYOUTS = 128;
const MAX_EXPLAINING_STEPS = 30_000;
const RESOLUTION = 2 ** 30;

/** Some shots of game number n, from positions with too many layouts to play them all. */
export function measureGame(rules: BattleshipRules, seed: string, game: number): Measured[] {
  const random = seeded(seed, game);
  const shooter = SHOOTERS[game % SHOOTERS.length]!;
  const shots = sink(rules, randomLayout(rules, random), shooter, `${seed} ${game}`);
  const measured: Measured[] = [];
  for (const at of shuffled([...shots.keys()], random)) {
    if (measured.length === SHOTS_PER_GAME) break;
    const before = shots.slice(0, at);
    const grid = gridAfter(rules, before);
    if (hasFewLayouts(grid)) continue;
    const cell = cellNamed(shots[at]!.cell);
    const order = drawTieOrder(grid.geometry, random);
    const scores = scorerOf(grid.geometry).aim(grid);
    const better = bestOf(order, scores)!;
    const draw = scores[cell]! > 0 && cell !== better && layoutDrawer(grid, random);
    if (!draw) continue;
    const playouts = playoutsOfHard(grid, order);
    const cost = (): number => {
      const layouts = Array.from({ length: LAYOUTS }, draw);
      const misses = (first: Cell): number => playouts.misses(grid, layouts, first);
      return (misses(cell) - misses(better)) / LAYOUTS;
    };
    measured.push({ before, cell, better, costs: [cost(), cost()] });
  }
  return measured;
}

/** The search for a last ship of two cells is most of a game's luck, and its mean is known. */
function playoutsOfHard({ geometry }: TargetGrid, order: readonly Cell[]): Playouts {
  return new Playouts(geometry, {
    aim: (grid) => bestOf(order, scorerOf(geometry).aim(grid))!,
    foresee(grid, layouts) {
      if (grid.hits.length > 0 || grid.afloat.reduce((a, b) => a + b) > 1) return undefined;
      const parity = paritiesOf(geometry)[grid.afloat.indexOf(1)];
      return parity && weightOf(layouts) * parity.meanMisses(grid, order);
    },
  });
}

/** Draws an explanation of the hits, then the other ships, and starts again if two collide. */
function layoutDrawer(grid: TargetGrid, random: Random): (() => Afloat) | undefined {
  const { kinds, span } = grid.geometry;
  const clear = kinds.map(({ placements }) => placements.filter(({ id }) => grid.struck[id] === 0));
  const explainer = new Explainer();
  const explanations: { laid: Placement[]; choices: Placement[][]; upTo: number }[] = [];
  let upTo = 0;
  const total = explainer.explain(grid, MAX_EXPLAINING_STEPS, new Float64Array(span), (ways) => {
    const choices = explainer.untouched.flatMap((ships, kind) =>
      new Array<Placement[]>(ships).fill(clear[kind]!),
    );
    const weight = choices.reduce((product, { length }) => product * length, ways);
    upTo += weight;
    explanations.push({ laid: [...explainer.laid], choices, upTo });
    return weight;
  });
  if (!total) return undefined;
  return () => {
    for (;;) {
      const point = (upTo * random.below(RESOLUTION)) / RESOLUTION;
      const { laid, choices } = explanations.find((each) => each.upTo > point)!;
      const ships = [...laid, ...choices.map((placements) => pick(placements, random))];
      const harbour = new Harbour();
      const fits = ships.every((ship) => {
        const isFree = harbour.admits(ship);
        harbour.lay(ship);
        return isFree;
      });
      if (fits) return { ships: ships.slice(grid.doubts.length), weight: 1 };
    }
  };
}
