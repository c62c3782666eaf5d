// How one game of a series is dealt and played: between two bots, or by one alone for its mark.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { type Diagnosis, diagnose } from '../computer/diagnose.ts';
import { seeded } from '../core/random.ts';
import { bySeat, other, type Pair, type Seat } from '../core/seat.ts';
import { games, isPlacing, type Move, type Variant } from '../games/catalog.ts';
import { deal } from '../marks/deal.ts';
import { Trial } from '../marks/trial.ts';
import { LocalMatch } from '../match/local-match.ts';
import type { Level } from '../match/log.ts';
import type { MatchView, PastMove } from '../match/view.ts';
import type { Bot } from './bot.ts';
import { computerBot } from './computer-bot.ts';
import { type Playout, playOut, playOutAlone } from './play-out.ts';

/** What bots are called in the match that they read. */
export const LABELS = ['A', 'B'] as const;
/** What a saved trial calls the other seat. */
export const EXAMINER = 'Regatta';

/** What all the games of a series have in common. */
export interface Terms {
  readonly preset: string;
  /** Settings that override the preset's. */
  readonly rule?: object;
  readonly variant: Variant;
  /** Every draw is dealt from it. */
  readonly secret: string;
  /** Games come in rounds of two with the same seat to start, and the bots swap seats between them. */
  readonly swapsSeats: boolean;
  readonly keepsRecords: boolean;
}

/** One who sits down to a game. The computer is made anew for each. */
export interface Seated {
  readonly name: string;
  /** Its fleets are dealt from this, so that no other bot or version of it meets them. */
  readonly contents: string;
  readonly bot: Bot | Level;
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
  readonly doubtful: boolean;
  readonly efforts: Pair<Effort>;
  /** Of a trial. */
  readonly score?: number;
  /** The game's line for `--save`. */
  readonly record?: string;
}

export function roundOf(game: number): number {
  return Math.ceil(game / 2);
}

export async function playGame(
  series: Terms,
  players: Pair<Seated>,
  game: number,
): Promise<GameResult> {
  const { preset, rule, secret, variant, swapsSeats } = series;
  // It also turns a seat into its side.
  const seatOf = (side: Side): Seat => (swapsSeats && game % 2 === 0 ? other(side) : side);
  const seed = deal(secret, 'game', players[0].contents, players[1].contents, game);
  const match = new LocalMatch({
    id: `game-${game}`,
    preset,
    rules: rule,
    seed,
    first: (swapsSeats ? roundOf(game) : game) % 2 === 1 ? 0 : 1,
    names: LABELS,
  });
  const { fault, doubtful, times, stderr } = await playOut(
    match,
    bySeat((seat) => botOf(players[seatOf(seat)], deal(seed, 'computer', seat))),
    drawingBySeat(variant, seed),
  );
  const end = match.view('spectator');
  const moves = match.moves('spectator');
  const winner = end.status.state === 'over' ? end.status.winner : null;
  const seated = bySeat((seat) => players[seatOf(seat)].name);
  return {
    game,
    winner: winner === null ? null : seatOf(winner),
    moves: end.ply,
    course: digest(JSON.stringify(moves.map(({ seat, move }) => [seatOf(seat), move]))),
    fault: fault && { ...fault, bot: seatOf(fault.bot) },
    doubtful,
    efforts: bySeat((side) => effortOf(end, moves, seatOf(side), times[seatOf(side)])),
    ...(series.keepsRecords && {
      record: JSON.stringify({ ...end, moves, fault, bots: seated, stderr }),
    }),
  };
}

/** The bot has side 0. */
export async function playTrial(
  { variant, secret }: Pick<Terms, 'variant' | 'secret'>,
  player: Seated,
  game: number,
): Promise<GameResult> {
  const { name, contents } = player;
  const trial = new Trial(variant, { secret, contents, number: game });
  const bot = botOf(player, deal(secret, 'computer', contents, game));
  const { fault, doubtful, times, stderr } = await playOutAlone(trial, bot);
  const { match, moves, score } = trial.ended;
  return {
    game,
    winner: match.status.state === 'over' ? match.status.winner : null,
    moves: match.ply,
    course: 0,
    fault,
    doubtful,
    // A fleet at which nobody fires gives nothing away.
    efforts: [{ ...effortOf(match, moves, 0, times[0]), secret: undefined }, NO_EFFORT],
    score,
    record: JSON.stringify({
      ...match,
      you: null,
      moves,
      fault,
      bots: [name, EXAMINER],
      stderr,
      score,
    }),
  };
}

const NO_EFFORT: Effort = { habits: {}, moves: 0, timedMoves: 0, ms: 0 };

/** The computer's shots are seen, so they must not come from the seed of its fleet. */
function botOf({ bot }: Seated, seed: string): Bot {
  if (typeof bot !== 'string') return bot;
  const placer = computerBot(bot, deal(seed, 'placing'));
  const mover = computerBot(bot, deal(seed, 'moving'));
  return { ...mover, ask: (match) => (isPlacing(match) ? placer : mover).ask(match) };
}

/** Each seat's random fleet has a seed of its own, so that it tells nothing of the other's. */
function drawingBySeat({ game, rules }: Variant, seed: string): (seat: Seat, move: Move) => Move {
  const { placing, start } = games[game];
  const opening = start(rules, 0);
  const drawn = bySeat(() => false);
  return (seat, move) => {
    // A second request follows a refusal, which only the match itself can steer clear of.
    if (drawn[seat] || !placing?.isLeftToChance(opening, seat, move)) return move;
    drawn[seat] = true;
    return placing.draw(opening, seat, seeded(deal(seed, 'fleet', seat)));
  };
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
  return Number.parseInt(bytesToHex(sha256(text).subarray(0, 6)), 16);
}
