import { ok, type Result, refuse } from '../../core/result.ts';
import { SEATS, type Seat } from '../../core/seat.ts';
import type { Match } from '../../match/match.ts';
import type { Follow } from '../ledger/long-poll.ts';
import { hashToken } from '../ledger/secrets.ts';

export const TOKEN_REQUIRED = refuse(
  'token-required',
  'Send your token in the header "Authorization: Bearer TOKEN".',
);

const WRONG_TOKEN = refuse('wrong-token', 'That token holds no seat in this match.', {
  cause: 'seat',
});

/** What matches need to know of tournaments, where the tournament holds the tokens. */
export interface Entrants {
  /** The seat that a token holds in a tournament's match. */
  seatOf(match: Match, tokenHash: string): Promise<Seat | undefined>;
  /** Tells when that token has been replaced, until the returned function is called. */
  onReissue(match: Match, tokenHash: string, listener: () => void): Promise<() => void>;
  /** An entrant's live matches. Undefined if the token is not, or no longer, an entrant's. */
  duties(tournament: string, tokenHash: string, follow: Follow): Promise<Duties | undefined>;
}

export interface Duties {
  readonly matches: readonly string[];
  readonly done: boolean;
}

export async function seatOf(
  match: Match,
  token: string | undefined,
  entrants: Entrants,
): Promise<Result<Seat>> {
  if (token === undefined) return TOKEN_REQUIRED;
  const hash = hashToken(token);
  const seat = match.setup.tournament
    ? await entrants.seatOf(match, hash)
    : SEATS.find((candidate) => match.players[candidate].tokenHash === hash);
  return seat === undefined ? WRONG_TOKEN : ok(seat);
}
