import { newLocalMatch } from '../../client/saved-match.ts';
import { seeded } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { bySeat, other, type Seat } from '../../core/seat.ts';
import { isSolo, type Variant } from '../../games/catalog.ts';
import type { Match } from '../../match/match.ts';
import { playMove } from '../../match/referee.ts';
import type { Finished } from './finished.ts';

/** A new game as this one stood before the move at `ply`, in which the computer has the other seat. */
export function practiceFrom(
  { match, moves }: Pick<Finished, 'match' | 'moves'>,
  seat: Seat,
  ply: number,
  name: string,
): Match {
  const { game, rules, players, first, labels } = match;
  const rival = players[other(seat)];
  const opponent = isSolo(match) ? { name: rival.name } : { computer: rival.computer ?? 'hard' };
  const start = newLocalMatch({
    variant: { game, rules } as Variant,
    players: bySeat((each) => (each === seat ? { name } : opponent)),
    first,
    labels,
  });
  return moves
    .slice(0, ply - 1)
    .reduce(
      (before, past) =>
        unwrap(playMove(before, { seat: past.seat, at: start.setup.at }, past.move, seeded(ply))),
      start,
    );
}
