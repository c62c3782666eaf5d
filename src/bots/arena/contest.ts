import { bySeat, other, type Pair, type Seat } from '../../core/seat.ts';
import { either, quote } from '../../core/words.ts';
import { LocalMatch } from '../../match/local-match.ts';
import { LEVELS, type Level } from '../../match/log.ts';
import type { MatchView } from '../../match/view.ts';
import type { Bot } from '../bot.ts';
import type { BotOptions } from '../bot-options.ts';
import { type Playout, playOut } from '../play-out.ts';

/** Bot A always has seat 0, and B seat 1. */
export const LABELS = ['A', 'B'] as const;

export interface Contest extends BotOptions {
  /** Each is a shell command or `computer:LEVEL`. */
  readonly bots: Pair<string>;
  readonly preset: string;
  readonly rule?: object;
  readonly games: number;
  readonly seed: string;
  readonly save?: string;
}

export interface Effort {
  readonly shots: number;
  readonly hits: number;
  readonly timedMoves: number;
  readonly ms: number;
}

export interface GameResult {
  /** Counted from 1. */
  readonly game: number;
  readonly winner: Seat | null;
  readonly moves: number;
  readonly fault: Playout['fault'];
  readonly efforts: Pair<Effort>;
  /** The game's line for `--save`. */
  readonly record?: string;
}

/** Undefined for a command. */
export function levelOf(bot: string): Level | undefined {
  if (!/^computer(:|$)/.test(bot)) return undefined;
  const level = LEVELS.find((name) => bot === `computer:${name}`);
  if (level) return level;
  const known = either(LEVELS.map((name) => `computer:${name}`));
  throw new Error(`There is no ${quote(bot)}: use ${known}.`);
}

export async function playGame(
  { preset, rule, seed, save }: Contest,
  bots: Pair<Bot>,
  game: number,
): Promise<GameResult> {
  const match = new LocalMatch({
    // Bots read the id, so it must not give away the seed that hides the fleets.
    id: `game-${game}`,
    preset,
    rules: rule,
    seed: `${seed} game ${game}`,
    first: game % 2 === 1 ? 0 : 1,
    names: LABELS,
  });
  const { fault, times } = await playOut(match, bots);
  const end = match.view('spectator');
  return {
    game,
    winner: end.status.state === 'over' ? end.status.winner : null,
    moves: end.ply,
    fault,
    efforts: bySeat((seat) => effortOf(end, seat, times[seat])),
    record: save && JSON.stringify({ ...end, moves: match.moves('spectator'), fault }),
  };
}

function effortOf(end: MatchView, seat: Seat, times: readonly number[]): Effort {
  const shots = end.game === 'battleship' ? end.view.boards[other(seat)].shots : [];
  return {
    shots: shots.length,
    hits: shots.filter(({ result }) => result === 'hit' || result === 'sunk').length,
    timedMoves: times.length,
    ms: times.reduce((sum, ms) => sum + ms, 0),
  };
}
