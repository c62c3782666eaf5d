// The position in which a solution failed, as data that a report can draw.
import { type Board, shotsOf } from '../games/battleship/board.ts';
import { type Cell, columnOf, rowOf } from '../games/battleship/cell.ts';
import type { Row } from '../games/kayles/row.ts';
import { type Fleet, type Place, placesOf } from './fleets.ts';
import type { Pins } from './rows.ts';

/** Places count from the top left, whatever the exercise does, and may lie off the board. */
export interface SeaScene {
  readonly ships: readonly (readonly Place[])[];
  /** Those before the request that failed, in their order. */
  readonly shots: readonly Place[];
  /** Present if that request is a shot. */
  readonly shot?: Place | undefined;
}

export interface RowScene {
  /** Before the request that failed. */
  readonly row: Row;
  /** Present if that request is a move. Its pins may lie beyond the row. */
  readonly move?: Pins | undefined;
  readonly player?: string | undefined;
}

export type Scene = SeaScene | RowScene;

export function fleetScene(fleet: Fleet): SeaScene {
  return { ships: fleet.map(placesOf), shots: [] };
}

export function boardScene(board: Board, shot?: Place): SeaScene {
  const placeOf = (cell: Cell): Place => [rowOf(cell), columnOf(cell)];
  return {
    ships: board.ships.map(({ cells }) => cells.map(placeOf)),
    shots: shotsOf(board).map(({ cell }) => placeOf(cell)),
    shot,
  };
}
