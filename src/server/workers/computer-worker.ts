// The jobs of a worker thread.
import { chooseMove } from '../../computer/choose-move.ts';
import type { Result } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import { chooseVariant, type Move, type Variant } from '../../games/catalog.ts';
import type { Question } from '../../match/computer-seat.ts';
import type { MoveEntry, Setup } from '../../match/log.ts';
import { extendMatch, gameOf, openMatch } from '../../match/match.ts';
import { secureRandom } from '../ledger/secrets.ts';

/** The computer is given the question, and nothing else. */
export function think({ turn, ...options }: Question): Move {
  return chooseMove(turn, options);
}

export function draw(job: { setup: Setup; moves: readonly MoveEntry[]; seat: Seat }): Move {
  const match = extendMatch(openMatch(job.setup), job.moves);
  return gameOf(match).placing!.draw(match.state, job.seat, secureRandom);
}

export function judgeRules({ preset, rules }: { preset: string; rules: object }): Result<Variant> {
  return chooseVariant(preset, rules);
}
