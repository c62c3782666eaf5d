import { newLocalMatch, type SavedMatch, saveMatch } from '../../../../client/saved-match.ts';
import type { Played } from '../../../../core/game.ts';
import { seeded } from '../../../../core/random.ts';
import { ok, type Result, refuseInApp, unwrap } from '../../../../core/result.ts';
import { type Pair, SEATS, type Seat, withSeat } from '../../../../core/seat.ts';
import { isRecord, jsonOrText } from '../../../../core/settings.ts';
import type { Ends } from '../../../../games/battleship/fleet.ts';
import type { BattleshipRules } from '../../../../games/battleship/rules.ts';
import { chooseVariant, type MoveInput, presets } from '../../../../games/catalog.ts';
import { extendMatch } from '../../../../match/match.ts';
import { judgeRewind, playMove } from '../../../../match/referee.ts';
import firstFleet from './fleets/player-1.json';
import secondFleet from './fleets/player-2.json';

export interface Options {
  readonly allCells: boolean;
  readonly drawStart: boolean;
  readonly refuseRepeats: boolean;
  readonly ownShips: boolean;
  readonly size: number;
}

/** All that is decided before a game of Parallax begins. */
export interface Setup {
  readonly options: Options;
  /** Each player's fleet file as it was read, which only the referee has judged. */
  readonly fleets: Pair<unknown>;
  /** Who starts, if that was drawn. */
  readonly drawn: Seat | null;
}

export const SIZES = [5, 6, 7, 8];

export const STANDARD: Setup = {
  options: { allCells: false, drawStart: false, refuseRepeats: false, ownShips: false, size: 6 },
  fleets: [firstFleet, secondFleet],
  drawn: null,
};

function rulesOf({ allCells, refuseRepeats, size }: Options): Partial<BattleshipRules> {
  return {
    rows: size,
    columns: size,
    ...(allCells && { sinks: 'all-cells' }),
    ...(refuseRepeats && { repeats: 'refused' }),
  };
}

/** Fleets from files are placed before the players' own first move. */
export function firstPly({ ownShips }: Options): number {
  return ownShips ? 0 : SEATS.length;
}

/** A new match with its fleets placed, and any of the players' moves, of which `played` stand. */
export function matchOf(
  { options, fleets, drawn }: Setup,
  moves: readonly Played<MoveInput>[] = [],
  played: number = moves.length,
): Result<SavedMatch> {
  const variant = unwrap(chooseVariant('parallax', rulesOf(options)));
  let match = newLocalMatch({ variant, players: [{}, {}], first: drawn ?? 0 });
  const { at } = match.setup;
  const placings = SEATS.slice(0, firstPly(options)).map((seat) => ({ seat, move: fleets[seat] }));
  for (const { seat, move } of [...placings, ...moves]) {
    const next = playMove(match, { seat, at }, move, seeded(at));
    if (!next.ok && match.ply >= placings.length) return next;
    if (!next.ok) return refuseInApp('unfit-fleet', { seat, refusal: next });
    match = next.value;
  }
  const back =
    played < moves.length && judgeRewind(match, { seat: 0, at }, placings.length + played);
  return ok(saveMatch(back ? extendMatch(match, unwrap(back)) : match));
}

/** The setup of the next game, unless its fleets do not suit its options. */
export function changeSetup(setup: Setup, change: Partial<Setup> = {}): Result<Setup> {
  const next = { ...setup, drawn: null, ...change };
  const match = matchOf(next);
  return match.ok ? ok(next) : match;
}

function isEnds(ship: unknown): ship is Ends {
  return Array.isArray(ship) && ship.length === 2 && ship.every((end) => typeof end === 'string');
}

export function withFleetFile(setup: Setup, seat: Seat, text: string): Result<Setup> {
  const file = jsonOrText(text);
  if (!isRecord(file) || !Array.isArray(file.place) || !file.place.every(isEnds)) {
    return refuseInApp('not-a-fleet', { cause: file === text ? 'not-json' : 'no-ships' });
  }
  const [ships, placed] = [presets.parallax.rules.fleet.length, file.place.length];
  if (placed !== ships) return refuseInApp('wrong-fleet', { cause: 'count', ships, placed });
  return changeSetup(setup, {
    options: { ...setup.options, ownShips: false },
    fleets: withSeat(setup.fleets, seat, { place: file.place }),
  });
}
