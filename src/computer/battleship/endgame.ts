import { CELL_COUNT } from '../../games/battleship/cell.ts';
import type { Afloat } from './playouts.ts';
import type { TargetGrid } from './target-grid.ts';

/** A set of layouts is the bits of one number. */
export const MAX_ENDGAME_LAYOUTS = 30;

const holders = new Int32Array(CELL_COUNT);

/**
 * The misses, summed over a few layouts, of always firing at the likeliest cell. It heeds only hit
 * or miss, which is all there is to learn when one ship is left.
 */
export function endgameMisses({ spent }: TargetGrid, layouts: readonly Afloat[]): number {
  const cells: number[] = [];
  for (let layout = 0; layout < layouts.length; layout++) {
    for (const ship of layouts[layout]!) {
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
  if (sizeOf(layouts) === 1) return 0;
  let hit = 0;
  let most = 0;
  for (const cell of cells) {
    const holding = holders[cell]! & layouts;
    const size = sizeOf(holding);
    if (size <= most || holding === layouts) continue;
    hit = holding;
    most = size;
  }
  if (hit === 0) return 0;
  return sizeOf(layouts ^ hit) + missesAmong(hit, cells) + missesAmong(layouts ^ hit, cells);
}

/** Counts the bits of a set, several at a time. */
function sizeOf(set: number): number {
  const pairs = set - ((set >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
