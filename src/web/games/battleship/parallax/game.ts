import { ok, type Result, refuse } from '../../../../core/result.ts';
import { type Pair, SEATS, type Seat, withSeat } from '../../../../core/seat.ts';
import { isRecord } from '../../../../core/settings.ts';
import type { BattleshipRules } from '../../../../games/battleship/rules.ts';
import type { MoveInput } from '../../../../games/catalog.ts';
import { LocalMatch } from '../../../../match/local-match.ts';
import { parseJson } from '../../../rules/choice.ts';
import firstFleet from './fleets/player-1.json';
import secondFleet from './fleets/player-2.json';

export interface Options {
  readonly allCells: boolean;
  readonly drawStart: boolean;
  readonly refuseRepeats: boolean;
  readonly ownShips: boolean;
  readonly size: number;
}

/** A game of Parallax as plain data. It is played in the page, by the library's own referee. */
export interface Parallax {
  readonly options: Options;
  /** Each player's fleet file as it was read, which only the referee has judged. */
  readonly fleets: Pair<unknown>;
  /** Who starts, if that was drawn. */
  readonly drawn: Seat | null;
  readonly moves: readonly { readonly seat: Seat; readonly move: MoveInput }[];
  /** How many of the moves are played. The rest lie ahead. */
  readonly played: number;
}

export const SIZES = [5, 6, 7, 8];

export const STANDARD: Parallax = {
  options: { allCells: false, drawStart: false, refuseRepeats: false, ownShips: false, size: 6 },
  fleets: [firstFleet, secondFleet],
  drawn: null,
  moves: [],
  played: 0,
};

function rulesOf({ allCells, refuseRepeats, size }: Options): Partial<BattleshipRules> {
  return {
    rows: size,
    columns: size,
    ...(allCells && { sinks: 'all-cells' }),
    ...(refuseRepeats && { repeats: 'refused' }),
  };
}

/** Plays a game's record, or says what in it is against the rules. */
export function replay({ options, fleets, drawn, moves, played }: Parallax): Result<LocalMatch> {
  const match = new LocalMatch({
    preset: 'parallax',
    rules: rulesOf(options),
    first: drawn ?? 0,
    seed: 0,
  });
  for (const seat of options.ownShips ? [] : SEATS) {
    const placed = match.play(seat, fleets[seat] as MoveInput);
    if (!placed.ok) return refuse(placed.code, `Player ${seat + 1}’s fleet: ${placed.detail}`);
  }
  for (const { seat, move } of moves) {
    const result = match.play(seat, move);
    if (!result.ok) return result;
  }
  match.rewind(firstPly(options) + played);
  return ok(match);
}

/** Fleets from files are placed before the players' own first move. */
export function firstPly({ ownShips }: Options): number {
  return ownShips ? 0 : SEATS.length;
}

function checked(game: Parallax): Result<Parallax> {
  const match = replay(game);
  return match.ok ? ok(game) : match;
}

export function newGame(game: Parallax, change: Partial<Parallax> = {}): Result<Parallax> {
  return checked({ ...game, drawn: null, moves: [], played: 0, ...change });
}

/** A move made after going back drops whatever lay ahead. */
export function withMove(game: Parallax, seat: Seat, move: MoveInput): Result<Parallax> {
  const moves = [...game.moves.slice(0, game.played), { seat, move }];
  return checked({ ...game, moves, played: moves.length });
}

export function withFleetFile(game: Parallax, seat: Seat, text: string): Result<Parallax> {
  const file = parseJson(text);
  const isEnds = (ship: unknown): boolean =>
    Array.isArray(ship) && ship.length === 2 && ship.every((end) => typeof end === 'string');
  if (!isRecord(file) || !Array.isArray(file.place) || !file.place.every(isEnds)) {
    const fault = file === undefined ? 'It is not valid JSON.' : 'It holds no list of ships.';
    return refuse(
      'not-a-fleet',
      `${fault} A fleet gives each ship’s two ends, like ${JSON.stringify(firstFleet)}.`,
    );
  }
  return newGame(game, {
    options: { ...game.options, ownShips: false },
    fleets: withSeat(game.fleets, seat, { place: file.place }),
  });
}
