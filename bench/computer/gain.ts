// The paired estimate of how many shots `expert` saves by looking ahead. Wherever it would fire at
// another cell without, it plays on without from both cells, against the layouts that are left. The
// difference is the worth of that one choice. Summed along a game that `expert` plays, these have
// the whole gain as their mean (the performance difference lemma), with little variance.

import { geometryOf } from '../../src/computer/battleship/geometry.ts';
import { expectationOf } from '../../src/computer/battleship/opponent/memory.ts';
import { weighPlacements } from '../../src/computer/battleship/opponent/weigh-placements.ts';
import { gridAfter } from '../../src/computer/battleship/replay.ts';
import { aimByScore } from '../../src/computer/battleship/shooting/choose-volley.ts';
import { listLayouts } from '../../src/computer/battleship/shooting/list-layouts.ts';
import { MAX_LAYOUTS } from '../../src/computer/battleship/shooting/look-ahead.ts';
import { Playouts, weightOf } from '../../src/computer/battleship/shooting/playouts.ts';
import { drawTieOrder } from '../../src/computer/battleship/shooting/variety.ts';
import { seeded, shuffled } from '../../src/core/random.ts';
import { cellNamed } from '../../src/games/battleship/cell.ts';
import type { BattleshipRules } from '../../src/games/battleship/rules.ts';
import type { BattleshipTurn } from '../../src/games/catalog.ts';
import type { SeenFleet } from '../../src/match/log.ts';
import { type Liking, weigh } from './placing.ts';
import { quickExpert, shotsIn } from './range.ts';

const LAYOUTS_PLAYED = 200;

/** Against fleets drawn by this liking: the shots saved by firing at `chosen` in a turn. */
export function gainAgainst(
  rules: BattleshipRules,
  liking: Liking,
  seen: readonly SeenFleet[],
): (turn: BattleshipTurn, seed: string, chosen: string) => number {
  const geometry = geometryOf(rules);
  const expectation = expectationOf(geometry, seen);
  const quick = quickExpert(rules, seen);
  const likings = geometry.placements.map(({ cells }) => {
    const ship = rules.fleet.findIndex(({ size }) => size === cells.length);
    return weigh(liking, rules, ship, cells);
  });
  return (turn, seed, chosen) => {
    const [usual] = quick(turn, seed);
    if (usual === chosen) return 0;
    const grid = gridAfter(rules, shotsIn(turn));
    const possible = listLayouts(grid, MAX_LAYOUTS)!
      .map(({ ships }) => ({ ships, weight: ships.reduce((all, { id }) => all * likings[id]!, 1) }))
      .filter(({ weight }) => weight > 0);
    const layouts = shuffled(possible, seeded(seed, chosen)).slice(0, LAYOUTS_PLAYED);
    const order = drawTieOrder(geometry, seeded(seed, turn.you!));
    const playouts = new Playouts(geometry, {
      aim: (now) =>
        aimByScore(weighPlacements(now, expectation), { size: 1, order, opening: undefined })[0]!,
    });
    const misses = (cell: string): number => playouts.misses(grid, layouts, cellNamed(cell));
    return (misses(usual!) - misses(chosen)) / weightOf(layouts);
  };
}
