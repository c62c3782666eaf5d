// What is kept of a match that is played in a page. Every later release must read this shape.

import { type Seed, seeded } from '../core/random.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { bySeat, type Pair, type Seat } from '../core/seat.ts';
import { isSolo, type Variant } from '../games/catalog.ts';
import { seeMatch } from '../match/change.ts';
import { computerName, type Entry, type Level, type Player, type Setup } from '../match/log.ts';
import { extendMatch, type Match, openMatch } from '../match/match.ts';
import type { Labels } from '../messages/labels.ts';
import { randomToken } from './random-token.ts';

/** Plain JSON. It holds both fleets and the computer's seeds. */
export interface SavedMatch {
  readonly version: 1;
  readonly setup: Setup;
  readonly log: readonly Entry[];
}

export interface NewLocalMatch {
  readonly variant: Variant;
  readonly players: Pair<{
    readonly name?: string | undefined;
    readonly computer?: Level | undefined;
    readonly seen?: Player['seen'];
  }>;
  /** Drawn unless given. */
  readonly first?: Seat | undefined;
  /** True unless given. */
  readonly rewind?: boolean | undefined;
  readonly secondsPerMove?: number | null | undefined;
  readonly labels?: Labels | null | undefined;
  /** Decides who starts and how the computer plays. A random one unless given. */
  readonly seed?: Seed | undefined;
}

export function newLocalMatch(wish: NewLocalMatch): Match {
  const { variant, players, rewind = true, secondsPerMove = null, seed = randomToken() } = wish;
  const playerAt = (seat: Seat): Player => {
    const {
      computer,
      seen,
      name = computer ? computerName(computer) : `Player ${seat + 1}`,
    } = players[seat];
    const seeds = { placing: String(seed), shooting: String(seed) };
    return computer ? { name, computer, seeds, ...(seen && { seen }) } : { name };
  };
  return openMatch({
    id: `local-${randomToken()}`,
    at: Date.now(),
    variant,
    players: bySeat(playerAt),
    first: isSolo(variant) ? 0 : (wish.first ?? (seeded(seed).below(2) as Seat)),
    rewind,
    secondsPerMove,
    ...(wish.labels && { labels: wish.labels }),
    tournament: null,
  });
}

/** No match on a server has such an id. */
export function isLocalId(id: string): boolean {
  return id.startsWith('local-');
}

export function saveMatch({ setup, log }: Match): SavedMatch {
  return { version: 1, setup, log: log.slice() };
}

/** Plays the whole log again, so whatever is against the rules is refused here. */
export function loadMatch(saved: unknown): Result<Match> {
  try {
    const { version, setup, log } = saved as SavedMatch;
    if (version > 1) return refuse('saved-by-newer', 'A newer Regatta saved this game.');
    const match = extendMatch(openMatch(setup), log);
    // This also plays the moves that lie ahead.
    seeMatch(match, 'spectator');
    return ok(match);
  } catch {
    return refuse('damaged', 'The saved game is damaged and cannot be opened.');
  }
}
