import { ok, type Result, refuse } from '../../core/result.ts';
import { bySeat, other, type Seat } from '../../core/seat.ts';
import { isSolo, type Variant } from '../../games/catalog.ts';
import { memoryAfter } from '../../match/computer-seat.ts';
import type { Level, Player, Setup } from '../../match/log.ts';
import type { Match } from '../../match/match.ts';
import type { CreatedMatch } from '../../wire/match-answers.ts';
import type { NewMatch } from '../../wire/match-requests.ts';
import { hashToken, newId, newToken, secureRandom } from '../ledger/secrets.ts';
import type { TokenLink } from '../store/store.ts';
import { now } from '../time.ts';

type Seats = CreatedMatch['seats'];

/** A match to store, and the tokens and invites to hand out, which are never stored. */
export function draftMatch(
  request: NewMatch,
  variant: Variant,
): Result<{ setup: Setup; seats: Seats }> {
  const { players, first = 'random', rewind = false } = request;
  if (rewind && players.some(({ invite }) => invite)) {
    return refuse(
      'rewind-with-invite',
      'A match with an invited seat cannot allow rewinding: a player cannot forget what a move showed.',
    );
  }
  const seated = bySeat((seat) => seatPlayer(players[seat]));
  const starter = first === 'random' ? (secureRandom.below(2) as Seat) : first;
  return ok({
    seats: bySeat((seat) => seated[seat].key),
    setup: {
      id: newId(),
      at: now(),
      variant,
      players: bySeat((seat) => seated[seat].player),
      first: isSolo(variant) ? 0 : starter,
      rewind,
      secondsPerMove: request.secondsPerMove ?? null,
      ...(request.labels && { labels: request.labels }),
      tournament: null,
    },
  });
}

/** The same players, tokens and rules, with the start swapped. */
export function draftRematch(match: Match): Setup {
  const { setup, players } = match;
  return {
    ...setup,
    id: newId(),
    at: now(),
    players: bySeat((seat) => {
      const { computer, name } = players[seat];
      return computer
        ? { ...computerPlayer(computer, name), ...memoryAfter(match, seat) }
        : players[seat];
    }),
    first: isSolo(setup.variant) ? 0 : other(setup.first),
  };
}

export function computerPlayer(level: Level, name = `Computer (${level})`): Player {
  return { name, computer: level, seeds: { placing: newToken(), shooting: newToken() } };
}

export function tokenLinks({ id, players }: Setup): TokenLink[] {
  return players.flatMap(({ tokenHash }) => (tokenHash ? { hash: tokenHash, id } : []));
}

function seatPlayer(wish: NewMatch['players'][0]): { player: Player; key: Seats[0] } {
  if (wish.computer) return { player: computerPlayer(wish.computer, wish.name), key: {} };
  const { name = 'Guest' } = wish;
  const secret = newToken();
  return wish.invite
    ? { player: { name, inviteHash: hashToken(secret) }, key: { invite: secret } }
    : { player: { name, tokenHash: hashToken(secret) }, key: { token: secret } };
}
