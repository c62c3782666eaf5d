import type { Result } from '../core/result.ts';
import type { Seat } from '../core/seat.ts';
import type { Move, Turn } from '../games/catalog.ts';
import type { Level } from './log.ts';
import { gameOf, type Match } from './match.ts';
import { viewMatch } from './view.ts';

/** All that the computer is given: its own view, and its seed. */
export interface Question {
  readonly turn: Turn;
  readonly level: Level;
  readonly seed: string;
}

export function questionOf(match: Match, seat: Seat): Question {
  const { game, rules, you, view } = viewMatch(match, seat);
  const { computer, seeds } = match.players[seat];
  const placing = gameOf(match).placing?.isUnderWay(match.state);
  return {
    turn: { game, rules, you, view } as Turn,
    level: computer!,
    seed: placing ? seeds!.placing : seeds!.shooting,
  };
}

/** The computer cannot see that it has copied the other fleet. The referee's draw can. */
export function secondChoice(first: Result<unknown>): Move | undefined {
  return !first.ok && first.code === 'same-layout' ? { place: 'random' } : undefined;
}
