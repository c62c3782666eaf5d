import { ok, type Result, refuse } from '../../core/result.ts';
import { other, type Seat } from '../../core/seat.ts';
import type { Entry } from '../../match/log.ts';
import { isOver, type Match } from '../../match/match.ts';
import { MATCH_NOT_OVER } from '../../match/referee.ts';
import type { Decision } from '../ledger/ledger.ts';
import { now } from '../time.ts';
import type { MatchLedger } from './match-ledger.ts';
import { draftRematch, tokenLinks } from './new-match.ts';

/** Offers a rematch, or accepts one. The computer always agrees. */
export function decideRematch(
  ledger: MatchLedger,
  match: Match,
  seat: Seat,
): Result<Decision<Entry>> {
  const opponent = match.players[other(seat)];
  if (match.setup.tournament)
    return refuse('no-rematch', 'A tournament match has no rematch.', { cause: 'tournament' });
  if (!isOver(match)) return MATCH_NOT_OVER;
  if (opponent.inviteHash)
    return refuse('no-rematch', 'Nobody joined this match.', { cause: 'nobody-joined' });
  if (match.next !== null || match.rematchOfferedBy === seat) return ok({ entries: [] });

  const at = now();
  if (match.rematchOfferedBy === null && !opponent.computer) {
    return ok({ entries: [{ type: 'offer-rematch', at, seat }] });
  }
  const setup = draftRematch(match);
  return ok({
    entries: [{ type: 'rematch', at, next: setup.id }],
    open: [ledger.opening(setup, setup.class)],
    tokens: tokenLinks(setup),
  });
}
