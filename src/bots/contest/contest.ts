// What the arena and a league share: the settings of a run of games, and how one game is played.
import { createHash } from 'node:crypto';
import { type Diagnosis, diagnose } from '../../computer/diagnose.ts';
import { seeded } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { bySeat, other, type Pair, type Seat } from '../../core/seat.ts';
import { chooseVariant, games, isSolo, type Move, type Variant } from '../../games/catalog.ts';
import { LocalMatch } from '../../match/local-match.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import type { Bot } from '../bot.ts';
import type { BotOptions } from '../bot-options.ts';
import { type Playout, playOut } from '../play-out.ts';

/** What bots are called in the match that they read. */
export const LABELS = ['A', 'B'] as const;

/** The options that the two commands share. */
export interface ContestOptions extends BotOptions {
  readonly preset: string;
  readonly rule?: object;
  readonly games: number;
  readonly seed?: string;
  readonly jobs?: number;
  readonly save?: string;
  readonly json?: boolean;
}

export interface Contest extends ContestOptions {
  readonly seed: string;
  /** Games come in rounds of two on the same random fleets, and the bots swap seats between them. */
  readonly swapsSeats: boolean;
  readonly keepsRecords: boolean;
}

/** How one bot played one game. */
export interface Effort extends Omit<Diagnosis, 'mistakes'> {
  /** For each habit, how often it showed, and the ply at which it first did. */
  readonly habits: Readonly<Record<string, { readonly count: number; readonly ply: number }>>;
  readonly moves: number;
  readonly timedMoves: number;
  readonly ms: number;
}

/** A side is a bot's place in its pair, whichever seat it had. */
export type Side = Seat;

export interface GameResult {
  /** Counted from 1. */
  readonly game: number;
  readonly winner: Side | null;
  readonly moves: number;
  /** The same for two games only if they went alike, move for move. */
  readonly course: number;
  readonly fault: Playout['fault'];
  readonly efforts: Pair<Effort>;
  /** The game's line for `--save`. */
  readonly record?: string;
}

export function rulesOf({ preset, rule }: ContestOptions): Variant {
  const variant = unwrap(chooseVariant(preset, rule));
  if (isSolo(variant)) throw new Error('Bots need rules for two players, and these are solo.');
  return variant;
}

export function roundOf(game: number): number {
  return Math.ceil(game / 2);
}

export async function playGame(
  contest: Contest,
  bots: Pair<Bot>,
  names: Pair<string>,
  game: number,
): Promise<GameResult> {
  const { preset, rule, seed, swapsSeats } = contest;
  const deal = swapsSeats ? roundOf(game) : game;
  // It also turns a seat into its side.
  const seatOf = (side: Side): Seat => (swapsSeats && game % 2 === 0 ? other(side) : side);
  const match = new LocalMatch({
    // Bots read the id, so it must not give away the seed that hides the fleets.
    id: `game-${game}`,
    preset,
    rules: rule,
    seed: `${seed} game ${deal}`,
    first: deal % 2 === 1 ? 0 : 1,
    names: LABELS,
  });
  const { fault, times, stderr } = await playOut(
    match,
    bySeat((seat) => bots[seatOf(seat)]),
    swapsSeats ? drawingBySeat(match.view('spectator'), `${seed} round ${deal}`) : undefined,
  );
  const end = match.view('spectator');
  const moves = match.moves('spectator');
  const winner = end.status.state === 'over' ? end.status.winner : null;
  const seated = bySeat((seat) => names[seatOf(seat)]);
  return {
    game,
    winner: winner === null ? null : seatOf(winner),
    moves: end.ply,
    course: digest(JSON.stringify(moves.map(({ seat, move }) => [seatOf(seat), move]))),
    fault: fault && { ...fault, bot: seatOf(fault.bot) },
    efforts: bySeat((side) => effortOf(end, moves, seatOf(side), times[seatOf(side)])),
    ...(contest.keepsRecords && {
      record: JSON.stringify({ ...end, moves, fault, bots: seated, stderr }),
    }),
  };
}

/** A seat's random fleet must not depend on whether the other seat has asked for one first. */
function drawingBySeat({ game, rules }: Variant, seed: string): (seat: Seat, move: Move) => Move {
  const { placing, start } = games[game];
  const opening = start(rules, 0);
  return (seat, move) =>
    placing?.isLeftToChance(opening, seat, move)
      ? placing.draw(opening, seat, seeded(seed, seat))
      : move;
}

function effortOf(
  end: MatchView,
  moves: readonly PastMove[],
  seat: Seat,
  times: readonly number[],
): Effort {
  const { mistakes, ...rest } = diagnose(end, moves, seat);
  const habits: Record<string, { count: number; ply: number }> = {};
  for (const { habit, ply } of mistakes) {
    habits[habit] ??= { count: 0, ply };
    habits[habit].count++;
  }
  return {
    ...rest,
    habits,
    moves: moves.filter((move) => move.seat === seat).length,
    timedMoves: times.length,
    ms: times.reduce((sum, ms) => sum + ms, 0),
  };
}

function digest(text: string): number {
  return createHash('sha256').update(text).digest().readUIntBE(0, 6);
}
