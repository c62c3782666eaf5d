// How far one shot's price is from the truth: the figures behind `ERROR` in price.ts.
import { gridAfter } from '../../src/computer/battleship/replay.ts';
import { estimatePrice, playedPrice } from '../../src/computer/battleship/reviewing/price.ts';
import { bestOf, scorerOf } from '../../src/computer/battleship/shooting/cell-scorer.ts';
import { listLayouts } from '../../src/computer/battleship/shooting/list-layouts.ts';
import { Playouts } from '../../src/computer/battleship/shooting/playouts.ts';
import { drawTieOrder } from '../../src/computer/battleship/shooting/variety.ts';
import { seeded } from '../../src/core/random.ts';
import { cellNamed } from '../../src/games/battleship/cell.ts';
import { randomLayout } from '../../src/games/battleship/layouts.ts';
import { battleshipPresets } from '../../src/games/battleship/presets.ts';
import { printTable, type Row, Sample, withProgress } from '../computer/figures.ts';
import { computer, type Run, sink } from '../computer/range.ts';
import { measureGame } from './measure.ts';
import { hunter } from './shooters.ts';

const rules = battleshipPresets.classic;
const MAX_LAYOUTS = 1000;

/** The noise of two independent measurements cancels in the product of their residuals. */
function fittedSquares(run: Run): Sample {
  const squares = new Sample();
  for (const game of withProgress('Measuring', run.scaled(200))) {
    for (const { before, cell, costs } of measureGame(rules, run.seed, game)) {
      const { cost } = estimatePrice(gridAfter(rules, before), cell);
      squares.add((costs[0] - cost) * (costs[1] - cost));
    }
  }
  return squares;
}

/** The truth is `hard` itself, with no short cuts, and with its ties broken in any of its orders. */
function playedSquares(run: Run): Sample {
  const squares = new Sample();
  for (const game of withProgress('Playing', run.scaled(60))) {
    const random = seeded(run.seed, game);
    const shooter = game % 2 ? hunter : computer('medium');
    const shots = sink(rules, randomLayout(rules, random), shooter, `${run.seed} ${game}`);
    for (const [at, shot] of shots.entries()) {
      const [grid, cell] = [gridAfter(rules, shots.slice(0, at)), cellNamed(shot.cell)];
      const quick = estimatePrice(grid, cell);
      const layouts = quick.error > 0 && listLayouts(grid, MAX_LAYOUTS);
      const price = layouts && playedPrice(grid, cell, quick);
      if (!price) continue;
      const order = drawTieOrder(grid.geometry, random);
      const playouts = new Playouts(grid.geometry, {
        aim: (later) => bestOf(order, scorerOf(grid.geometry).aim(later))!,
      });
      const extra =
        playouts.misses(grid, layouts, cell) - playouts.misses(grid, layouts, price.better);
      squares.add((extra / layouts.length - price.cost) ** 2);
    }
  }
  return squares;
}

export function errors(run: Run): void {
  const row = (method: string, squares: Sample): Row => {
    return [
      method,
      squares.count,
      squares.format(4),
      Math.sqrt(Math.max(0, squares.mean)).toFixed(2),
    ];
  };
  printTable(
    'The error of one price, in shots',
    ['Method', 'Shots', 'Mean square', 'Its root'],
    [row('fitted', fittedSquares(run)), row('played out', playedSquares(run))],
  );
}
