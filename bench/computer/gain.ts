// The paired estimate of how many shots `expert` saves over `hard`. Wherever the two would fire at
// different cells, it plays `hard` to the end from each cell against every layout that is left. The
// difference is the exact worth of that one choice. Summed along a game that `expert` plays, these
// have the whole gain as their mean (the performance difference lemma), with little variance.
import { bestOf, scorerOf } from '../../src/computer/battleship/cell-scorer.ts';
import { listLayouts } from '../../src/computer/battleship/list-layouts.ts';
import { MAX_LAYOUTS } from '../../src/computer/battleship/look-ahead.ts';
import { Playouts } from '../../src/computer/battleship/playouts.ts';
import { gridAfter } from '../../src/computer/battleship/replay.ts';
import { drawTieOrder } from '../../src/computer/battleship/variety.ts';
import { seeded } from '../../src/core/random.ts';
import { cellNamed } from '../../src/games/battleship/cell.ts';
import type { BattleshipTurn } from '../../src/games/catalog.ts';
import { computer, shotsIn } from './range.ts';

export function gainOverHard(turn: BattleshipTurn, seed: string, chosen: string): number {
  const [usual] = computer('hard')(turn, seed);
  if (usual === chosen) return 0;
  const grid = gridAfter(turn.rules, shotsIn(turn));
  const layouts = listLayouts(grid, MAX_LAYOUTS);
  if (!layouts) throw new Error('`expert` differs from `hard` where it cannot list the layouts.');
  const order = drawTieOrder(grid.geometry, seeded(seed, turn.you!));
  const hard = new Playouts(grid.geometry, {
    aim: (now) => bestOf(order, scorerOf(now.geometry).aim(now))!,
  });
  const misses = (cell: string): number => hard.misses(grid, layouts, cellNamed(cell));
  return (misses(usual!) - misses(chosen)) / layouts.length;
}
