import type { Cell } from './cell.ts';
import type { Ship } from './ship.ts';

export type Sinks = 'all-cells' | 'first-hit';
export type ShotResult = 'miss' | 'hit' | 'sunk' | 'repeat';

export interface Shot {
  readonly cell: Cell;
  readonly result: ShotResult;
  /** The ship that this shot damaged. */
  readonly ship?: Ship;
}

/** One side's waters and the shots that they took. A board knows no turns and no fleet limits. */
export interface Board {
  readonly ships: readonly Ship[];
  readonly shots: readonly Shot[];
  readonly wrecks: readonly Ship[];
  /** Cells that were shot or belong to a wreck. */
  readonly spent: readonly Cell[];
}

export function boardOf(ships: readonly Ship[]): Board {
  return { ships, shots: [], wrecks: [], spent: [] };
}

export function shipAt(board: Board, cell: Cell): Ship | undefined {
  return board.ships.find((ship) => ship.cells.includes(cell));
}

export function shipsAfloat(board: Board): number {
  return board.ships.length - board.wrecks.length;
}

/** The board after one shot, which is the last of its `shots`. A repeat does no damage. */
export function shoot(board: Board, cell: Cell, sinks: Sinks = 'all-cells'): Board {
  const { ships, shots, wrecks, spent } = board;
  if (spent.includes(cell)) {
    return { ships, shots: [...shots, { cell, result: 'repeat' }], wrecks, spent };
  }
  const ship = shipAt(board, cell);
  const intact = ship?.cells.filter((part) => !spent.includes(part)) ?? [];
  if (ship && (sinks === 'first-hit' || intact.length === 1)) {
    return {
      ships,
      shots: [...shots, { cell, result: 'sunk', ship }],
      wrecks: [...wrecks, ship],
      spent: [...spent, ...intact],
    };
  }
  const shot: Shot = ship ? { cell, result: 'hit', ship } : { cell, result: 'miss' };
  return { ships, shots: [...shots, shot], wrecks, spent: [...spent, cell] };
}
