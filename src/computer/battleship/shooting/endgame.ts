import { CELL_COUNT } from '../../../games/battleship/cell.ts';
import type { TargetGrid } from '../target-grid.ts';
import type { Afloat } from './playouts.ts';

/** A set of layouts is the bits of one number. */
export const MAX_ENDGAME_LAYOUTS = 30;

const holders = new Int32Array(CELL_COUNT);
const weights = new Float64Array(MAX_ENDGAME_LAYOUTS);

/**
 * The misses, summed over a few layouts, of always firing at the likeliest cell. It heeds only hit
 * or miss, which is all there is to learn when one ship is left.
 */
export function endgameMisses({ spent }: TargetGrid, layouts: readonly Afloat[]): number {
  const cells: number[] = [];
  for (let layout = 0; layout < layouts.length; layout++) {
    weights[layout] = layouts[layout]!.weight;
    for (const ship of layouts[layout]!.ships) {
      for (const cell of ship.cells) {
        if (spent[cell]) continue;
        if (holders[cell] === 0) cells.push(cell);
        holders[cell]! |= 1 << layout;
      }
    }
  }
  const misses = missesAmong((1 << layouts.length) - 1, cells);
  for (const cell of cells) holders[cell] = 0;
  return misses;
}

function missesAmong(layouts: number, cells: readonly number[]): number {
  if ((layouts & (layouts - 1)) === 0) return 0;
  let hit = 0;
  let most = 0;
  for (const cell of cells) {
    const holding = holders[cell]! & layouts;
    if (holding === layouts) continue;
    const weight = weightOfSet(holding);
    if (weight <= most) continue;
    hit = holding;
    most = weight;
  }
  if (hit === 0) return 0;
  return weightOfSet(layouts ^ hit) + missesAmong(hit, cells) + missesAmong(layouts ^ hit, cells);
}

function weightOfSet(layouts: number): number {
  let sum = 0;
  for (let left = layouts; left !== 0; left &= left - 1) {
    sum += weights[31 - Math.clz32(left & -left)]!;
  }
  return sum;
}
