import type { Played } from '../../core/game.ts';
import { bySeat, other, type Pair, type Seat, type Viewer, withSeat } from '../../core/seat.ts';
import { type Shot, type ShotResult, shotsOf } from './board.ts';
import { formatCell } from './cell.ts';
import type { Ends } from './fleet.ts';
import type { BattleshipMove } from './move.ts';
import { type BattleshipState, isPlacing, status, volleySize } from './play.ts';
import type { BattleshipRules } from './rules.ts';
import type { Ship } from './ship.ts';

export interface ShipView {
  readonly name: string;
  readonly cells: readonly string[];
}

export interface ShotView {
  readonly cell: string;
  readonly result: ShotResult;
  /** The ship's name, where the rules tell it. */
  readonly ship?: string;
  /** Where the sunk ship lay, if the rules tell it. */
  readonly cells?: readonly string[];
}

export interface BoardView {
  /** Null while hidden or not yet placed. */
  readonly ships: readonly ShipView[] | null;
  readonly shots: readonly ShotView[];
}

export interface BattleshipView {
  readonly phase: 'placing' | 'firing';
  /** How many cells the seat to move must name; 0 if nobody is to fire. */
  readonly volley: number;
  /** Each seat's own waters, and the shots that they took. */
  readonly boards: Pair<BoardView>;
}

/** A past move. A fleet that the viewer may not see is `null`. */
export type BattleshipTold =
  | { readonly seat: Seat; readonly move: { readonly place: readonly Ends[] | null } }
  | {
      readonly seat: Seat;
      readonly move: { readonly fire: readonly string[] };
      readonly shots: readonly ShotView[];
    };

/** A view without its boards, and whose fleets it shows. */
interface Sight extends Omit<BattleshipView, 'boards'> {
  readonly seesFleet: Pair<boolean>;
}

export function sightOf(state: BattleshipState, viewer: Viewer | 'everything'): Sight {
  const { rules, boards } = state;
  const placing = isPlacing(state);
  const ended = viewer === 'everything' || status(state).state === 'over';
  const allOpen = ended || (rules.openBoards && !placing);
  return {
    phase: placing ? 'placing' : 'firing',
    volley: ended ? 0 : volleySize(state),
    seesFleet: bySeat((seat) => boards[seat].ships.length > 0 && (allOpen || viewer === seat)),
  };
}

export function view(state: BattleshipState, viewer: Viewer | 'everything'): BattleshipView {
  const { rules, boards } = state;
  const { phase, volley, seesFleet } = sightOf(state, viewer);
  return {
    phase,
    volley,
    boards: bySeat((seat) => ({
      ships: seesFleet[seat] ? boards[seat].ships.map(viewShip) : null,
      shots: shotsOf(boards[seat]).map((shot) => viewShot(shot, rules)),
    })),
  };
}

export function viewShip(ship: Ship): ShipView {
  return { name: ship.name, cells: ship.cells.map(formatCell) };
}

export function viewShot(shot: Shot, rules: BattleshipRules): ShotView {
  const { result, ship } = shot;
  const cell = formatCell(shot.cell);
  if (!ship || (result === 'hit' && rules.onHit === 'nothing')) return { cell, result };
  return result === 'sunk' && rules.onSink === 'cells'
    ? { cell, result, ship: ship.name, cells: ship.cells.map(formatCell) }
    : { cell, result, ship: ship.name };
}

export function retell(
  moves: readonly Played<BattleshipMove>[],
  { boards }: BattleshipView,
): BattleshipTold[] {
  const fired: [number, number] = [0, 0];
  return moves.map(({ seat, move }) => {
    if ('place' in move) {
      const place = boards[seat].ships?.map(({ cells }): Ends => [cells[0]!, cells.at(-1)!]);
      return { seat, move: { place: place ?? null } };
    }
    const shots = boards[other(seat)].shots.slice(fired[seat], fired[seat] + move.fire.length);
    fired[seat] += shots.length;
    return toldOf(seat, shots);
  });
}

/** The shots that a seat has fired, and the size of the next volley. */
interface Volley extends Pick<BattleshipView, 'volley'> {
  readonly seat: Seat;
  readonly shots: readonly ShotView[];
}

export function tellVolley(state: BattleshipState, { seat, move }: Played<BattleshipMove>): Volley {
  const fired = shotsOf(state.boards[other(seat)], 'fire' in move ? move.fire.length : 0);
  return {
    seat,
    shots: fired.map((shot) => viewShot(shot, state.rules)),
    volley: volleySize(state),
  };
}

export function withVolley(
  { phase, boards }: BattleshipView,
  { seat, shots, volley }: Volley,
): { told: BattleshipTold; view: BattleshipView } {
  const target = boards[other(seat)];
  const board = { ships: target.ships, shots: target.shots.concat(shots) };
  return {
    told: toldOf(seat, shots),
    view: { phase, volley, boards: withSeat(boards, other(seat), board) },
  };
}

function toldOf(seat: Seat, shots: readonly ShotView[]): BattleshipTold {
  return { seat, move: { fire: shots.map(({ cell }) => cell) }, shots };
}
