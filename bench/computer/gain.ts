// The paired estimate of how many shots `expert` saves over `hard`. Wherever the two would fire at
// different cells, it plays `hard` to the end from each cell against every layout that is left. The
// difference is the exact worth of that one choice. Summed along a game that `expert` plays, these
// have the whole gain as their mean (the performance difference lemma), with little variance.
import { bestOf, gunnerOf } from '../../src/computer/battleship/gunner.ts';
import { drawTieOrder } from '../../src/computer/battleship/habits.ts';
import { listLayouts } from '../../src/computer/battleship/list-layouts.ts';
import { MAX_LAYOUTS } from '../../src/computer/battleship/look-ahead.ts';
import { Playouts } from '../../src/computer/battleship/playouts.ts';
import { seaAfter } from '../../src/computer/battleship/replay.ts';
import { seeded } from '../../src/core/random.ts';
import { cellNamed } from '../../src/games/battleship/cell.ts';
import type { BattleshipTurn } from '../../src/games/catalog.ts';
import { computer, shotsIn } from './range.ts';

export function gainOverHard(turn: BattleshipTurn, seed: string, chosen: string): number {
  const [usual] = computer('hard')(turn, seed);
  if (usual === chosen) return 0;
  const sea = seaAfter(turn.rules, shotsIn(turn));
  const layouts = listLayouts(sea, MAX_LAYOUTS);
  if (!layouts) throw new Error('`expert` differs from `hard` where it cannot list the layouts.');
  const order = drawTieOrder(sea.chart, seeded(seed, turn.you!));
  const hard = new Playouts(sea.chart, {
    aim: (now) => bestOf(order, gunnerOf(now.chart).aim(now))!,
  });
  const misses = (cell: string): number => hard.misses(sea, layouts, cellNamed(cell));
  return (misses(usual!) - misses(chosen)) / layouts.length;
}
