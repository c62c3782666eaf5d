import type { Seed } from '../core/random.ts';
import type { Seat } from '../core/seat.ts';
import { either, quote } from '../core/words.ts';
import type { Move, Turn } from '../games/catalog.ts';
import { LEVELS, type Level, type SeenFleet } from '../match/log.ts';
import type { Status } from '../match/match.ts';
import { computerFor } from './catalog.ts';
import { OVER, WAITING } from './game-computer.ts';

export interface ChooseMoveOptions {
  /** `hard` unless given. */
  readonly level?: Level;
  /** Keep one for a whole game. Whoever knows it can foresee every move, and the fleet. */
  readonly seed?: Seed;
  /**
   * This opponent's earlier fleets under the same rules, oldest first, each as the ends of its
   * ships. `expert` learns from them. One that does not fit the rules is ignored.
   */
  readonly seen?: readonly SeenFleet[];
}

/** The computer's move for the seat `you`. The same turn and options give the same move. */
export function chooseMove(
  turn: Turn,
  { level = 'hard', seed = 0, seen = [] }: ChooseMoveOptions = {},
): Move {
  if (!LEVELS.includes(level)) {
    throw new Error(`There is no level ${quote(level)}. Use ${either(LEVELS)}.`);
  }
  if (!Array.isArray(seen)) throw new Error('`seen` is a list of earlier fleets, oldest first.');
  const computer = computerFor(turn);
  const { you } = turn;
  if (you !== 0 && you !== 1) throw new Error('A spectator has no move: `you` must be 0 or 1.');
  const obstacle = obstacleInStatus(turn, you) ?? computer.obstacle(turn, you);
  if (obstacle) throw new Error(`Seat ${you} has no move: ${obstacle}.`);
  return computer.chooseMove(turn, { you, level, seed, seen });
}

/** A bare turn does not say who is to move, but a whole match does. */
function obstacleInStatus({ status }: Turn & { status?: Status }, you: Seat): string | undefined {
  if (status?.state === 'over') return OVER;
  return status?.state === 'playing' && !status.toMove.includes(you) ? WAITING : undefined;
}
