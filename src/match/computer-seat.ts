import type { Result } from '../core/result.ts';
import { other, type Seat } from '../core/seat.ts';
import type { Move, Turn } from '../games/catalog.ts';
import { type Level, MAX_SEEN, type Player, type SeenFleet } from './log.ts';
import { gameOf, isOver, type Match } from './match.ts';
import { viewMatch } from './view.ts';

/** All that the computer is given: its own view, its seed, and what earlier games showed it. */
export interface Question {
  readonly turn: Turn;
  readonly level: Level;
  readonly seed: string;
  readonly seen: readonly SeenFleet[];
}

export function questionOf(match: Match, seat: Seat): Question {
  const { game, rules, you, view } = viewMatch(match, seat);
  const { computer, seeds, seen = [] } = match.players[seat];
  const placing = gameOf(match).placing?.isUnderWay(match.state);
  return {
    turn: { game, rules, you, view } as Turn,
    level: computer!,
    seed: placing ? seeds!.placing : seeds!.shooting,
    seen,
  };
}

/**
 * What a seat takes along to its next game against the same opponent. Only an ending shows a fleet,
 * and only `expert` has a use for one.
 */
export function memoryAfter(match: Match, seat: Seat): Pick<Player, 'seen'> {
  const { computer, seen = [] } = match.players[seat];
  if (computer !== 'expert') return {};
  const moves = isOver(match) ? match.line.slice(0, match.ply) : [];
  const shown = moves.flatMap(({ seat: mover, move }) =>
    mover === other(seat) && 'place' in move && move.place !== 'random' ? [move.place] : [],
  );
  return { seen: [...seen, ...shown].slice(-MAX_SEEN) };
}

/** The computer cannot see that it has copied the other fleet. The referee's draw can. */
export function secondChoice(first: Result<unknown>): Move | undefined {
  return !first.ok && first.code === 'same-layout' ? { place: 'random' } : undefined;
}
