import { ok, type Result, refuse } from '../../core/result.ts';
import { SEATS } from '../../core/seat.ts';
import type { Entry } from '../../match/log.ts';
import { isOver, type Match } from '../../match/match.ts';
import { MATCH_OVER } from '../../match/referee.ts';
import type { Join } from '../../wire/match-requests.ts';
import type { Decision } from '../ledger/ledger.ts';
import { hashToken } from '../ledger/secrets.ts';
import { now } from '../time.ts';

/** An invite works once, but whoever used it may ask again with the same token. */
export function decideJoin(match: Match, join: Join & { token: string }): Result<Decision<Entry>> {
  const { id, players } = match.setup;
  const inviteHash = hashToken(join.invite);
  const tokenHash = hashToken(join.token);
  const seat = SEATS.find((candidate) => players[candidate].inviteHash === inviteHash);
  if (seat === undefined)
    return refuse('wrong-invite', 'That invite is not for this match.', { cause: 'match' });
  if (match.players[seat].tokenHash === tokenHash) return ok({ entries: [] });
  if (!match.players[seat].inviteHash) {
    return refuse('invite-used', 'Someone has already joined with this invite.');
  }
  if (isOver(match)) return MATCH_OVER;
  const known = [hashToken(id), ...players.map((player) => player.inviteHash)];
  if ([...known, ...match.players.map((player) => player.tokenHash)].includes(tokenHash)) {
    return refuse(
      'token-not-secret',
      "A token must be a secret of its own: not the match's id, an invite or the other seat's token.",
    );
  }
  return ok({
    entries: [{ type: 'join', at: now(), seat, name: join.name, tokenHash }],
    tokens: [{ hash: tokenHash, id }],
  });
}
