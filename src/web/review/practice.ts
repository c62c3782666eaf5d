import { newLocalMatch } from '../../client/saved-match.ts';
import { seeded } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { bySeat, other, type Seat } from '../../core/seat.ts';
import { isSolo, type Variant } from '../../games/catalog.ts';
import type { Match } from '../../match/match.ts';
import { playMove } from '../../match/referee.ts';
import type { MatchView, PastMove } from '../../match/view.ts';

/** A new game like `match` that opens with these moves, in which the computer has the other seat. */
export function practiceFrom(
  match: MatchView,
  seat: Seat,
  opening: readonly PastMove[],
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
  return opening.reduce(
    (before, past) =>
      unwrap(
        playMove(before, { seat: past.seat, at: start.setup.at }, past.move, seeded(past.ply)),
      ),
    start,
  );
}
