import type { GameStatus } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { other, type Pair, SEATS, type Seat, withSeat } from '../../core/seat.ts';
import { counted } from '../../core/words.ts';
import { type Board, boardOf, shipsAfloat, shoot } from './board.ts';
import { type Cell, cellNamed } from './cell.ts';
import { type Ends, placeFleet } from './fleet.ts';
import { findLayouts, type Layout, randomLayout, sameLayout } from './layouts.ts';
import type { BattleshipMove } from './move.ts';
import type { BattleshipRules } from './rules.ts';
import { endsOf } from './ship.ts';

export interface BattleshipState {
  readonly rules: BattleshipRules;
  /** Each seat's own waters, which have no ships until it has placed. */
  readonly boards: Pair<Board>;
  readonly shooter: Seat;
}

export function start(rules: BattleshipRules, first: Seat): BattleshipState {
  return { rules, boards: [boardOf([]), boardOf([])], shooter: rules.solo ? 0 : first };
}

export function seatsToPlace({ rules, boards }: BattleshipState): Seat[] {
  return SEATS.filter((seat) => boards[seat].ships.length === 0 && !(rules.solo && seat === 0));
}

export function isPlacing({ rules, boards }: BattleshipState): boolean {
  return boards[1].ships.length === 0 || (boards[0].ships.length === 0 && !rules.solo);
}

export function status(state: BattleshipState): GameStatus<'fleet-sunk'> {
  if (isPlacing(state)) return { state: 'playing', toMove: seatsToPlace(state) };
  return shipsAfloat(state.boards[other(state.shooter)]) === 0
    ? { state: 'over', winner: state.shooter, reason: 'fleet-sunk' }
    : { state: 'playing', toMove: [state.shooter] };
}

/** How many cells the seat to move must name; 0 if nobody is to fire. */
export function volleySize(state: BattleshipState): number {
  const { rules, boards, shooter } = state;
  const target = boards[other(shooter)];
  if (isPlacing(state) || shipsAfloat(target) === 0) return 0;
  const shots = rules.shots === 'per-ship-afloat' ? shipsAfloat(boards[shooter]) : rules.shots;
  return Math.min(shots, rules.rows * rules.columns - target.spent.length);
}

export function play(
  state: BattleshipState,
  seat: Seat,
  move: BattleshipMove,
): Result<BattleshipState> {
  const now = status(state);
  if (now.state === 'over') return refuse('match-over', 'The game is over.');
  if (!now.toMove.includes(seat)) return refuse('out-of-turn', 'It is not your turn.');
  const placing = isPlacing(state);
  if ('fire' in move) {
    return placing
      ? refuse('wrong-phase', 'Place your fleet before you fire.', { cause: 'placing' })
      : fire(state, move.fire);
  }
  if (!placing)
    return refuse('wrong-phase', 'The fleets are already placed: fire instead.', {
      cause: 'firing',
    });
  if (move.place === 'random') throw new Error('A random fleet must be drawn before it is played.');
  return place(state, seat, move.place);
}

function place(state: BattleshipState, seat: Seat, ends: readonly Ends[]): Result<BattleshipState> {
  const ships = placeFleet(state.rules, ends);
  if (!ships.ok) return ships;
  const board = boardOf(ships.value);
  if (copiesOtherFleet(state, seat, layoutOf(board))) {
    return refuse('same-layout', 'On open boards the two layouts must differ: move a ship.');
  }
  return ok({ ...state, boards: withSeat(state.boards, seat, board) });
}

function fire(state: BattleshipState, targets: readonly string[]): Result<BattleshipState> {
  const { rules, boards, shooter } = state;
  const volley = readVolley(state, targets);
  if (!volley.ok) return volley;
  let board = boards[other(shooter)];
  for (const cell of volley.value) {
    if (shipsAfloat(board) > 0) board = shoot(board, cell, rules.sinks);
  }
  const struck = board.lastShot?.ship !== undefined;
  const keepsTurn = rules.solo || shipsAfloat(board) === 0 || (rules.again === 'on-hit' && struck);
  return ok({
    rules,
    boards: withSeat(boards, other(shooter), board),
    shooter: keepsTurn ? shooter : other(shooter),
  });
}

function readVolley(state: BattleshipState, targets: readonly string[]): Result<Cell[]> {
  const size = volleySize(state);
  if (targets.length !== size) {
    const detail = `Fire at ${counted(size, 'cell')}, not ${targets.length}.`;
    return refuse('wrong-volley', detail, { cause: 'count', volley: size });
  }
  const volley = targets.map(cellNamed);
  const { spent } = state.boards[other(state.shooter)];
  for (const [index, cell] of targets.entries()) {
    if (targets.indexOf(cell) < index) {
      return refuse('wrong-volley', `The volley names ${cell} twice.`, { cause: 'twice', cell });
    }
    if (state.rules.repeats === 'refused' && spent.includes(volley[index]!)) {
      return refuse('already-shot', `${cell} was already shot. Choose another cell.`, { cell });
    }
  }
  return ok(volley);
}

/** A fleet that `play` will accept from this seat. */
export function drawFleet(state: BattleshipState, seat: Seat, random: Random): Ends[] {
  const isNew = (layout: Layout): boolean => !copiesOtherFleet(state, seat, layout);
  const drawn = randomLayout(state.rules, random);
  // Open boards are admitted only with two layouts, so one of those is new.
  return (isNew(drawn) ? drawn : findLayouts(state.rules, 2).find(isNew)!).map(endsOf);
}

function copiesOtherFleet({ rules, boards }: BattleshipState, seat: Seat, layout: Layout): boolean {
  return rules.openBoards && sameLayout(layout, layoutOf(boards[other(seat)]));
}

function layoutOf(board: Board): Layout {
  return board.ships.map(({ cells }) => cells);
}
