import type { Cell } from './cell.ts';
import type { Ship } from './ship.ts';

export type Sinks = 'all-cells' | 'first-hit';
export type ShotResult = 'miss' | 'hit' | 'sunk' | 'repeat';

export interface Shot {
  readonly cell: Cell;
  readonly result: ShotResult;
  /** The ship that this shot damaged. */
  readonly ship?: Ship;
  /** The shot before it on the same board. */
  readonly previous: Shot | undefined;
}

/** One side's waters and the shots that they took. A board knows no turns and no fleet limits. */
export interface Board {
  readonly ships: readonly Ship[];
  /** Repeats make the shots endless, so each board shares its chain with the board before. */
  readonly lastShot: Shot | undefined;
  readonly wrecks: readonly Ship[];
  /** Cells that were shot or belong to a wreck. */
  readonly spent: readonly Cell[];
}

export function boardOf(ships: readonly Ship[]): Board {
  return { ships, lastShot: undefined, wrecks: [], spent: [] };
}

/** In the order fired: all of them, or only the last `count`. */
export function shotsOf(board: Board, count = Number.POSITIVE_INFINITY): Shot[] {
  const shots: Shot[] = [];
  for (let shot = board.lastShot; shot && shots.length < count; shot = shot.previous) {
    shots.push(shot);
  }
  return shots.reverse();
}

export function shipAt(board: Board, cell: Cell): Ship | undefined {
  return board.ships.find((ship) => ship.cells.includes(cell));
}

export function shipsAfloat(board: Board): number {
  return board.ships.length - board.wrecks.length;
}

/** The board after one shot, which is its `lastShot`. A repeat does no damage. */
export function shoot(board: Board, cell: Cell, sinks: Sinks = 'all-cells'): Board {
  const { ships, lastShot: previous, wrecks, spent } = board;
  if (spent.includes(cell)) {
    return { ships, lastShot: { cell, result: 'repeat', previous }, wrecks, spent };
  }
  const ship = shipAt(board, cell);
  const intact = ship?.cells.filter((part) => !spent.includes(part)) ?? [];
  if (ship && (sinks === 'first-hit' || intact.length === 1)) {
    return {
      ships,
      lastShot: { cell, result: 'sunk', ship, previous },
      wrecks: wrecks.concat(ship),
      spent: spent.concat(intact),
    };
  }
  const lastShot: Shot = { cell, result: ship ? 'hit' : 'miss', ship, previous };
  return { ships, lastShot, wrecks, spent: spent.toSpliced(spent.length, 0, cell) };
}
