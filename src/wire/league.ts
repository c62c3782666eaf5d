// What the pages of a league or a replay are sent. `regatta league --json` prints the same standings.
import type { Pair, Seat } from '../core/seat.ts';
import type { Ending } from '../match/log.ts';
import type { MatchView, PastMove } from '../match/view.ts';

/** How an entry stands against the field. Shares run from 0 to 1. */
export interface Placing {
  readonly rank: number;
  readonly winShare: number;
  readonly interval: Pair<number>;
}

export interface Habit {
  readonly habit: string;
  readonly count: number;
  readonly example: { readonly game: number; readonly ply: number };
}

export interface LeagueEntry extends Placing {
  readonly name: string;
  readonly rating: number;
  readonly games: number;
  readonly wins: number;
  /** Games that went just as an earlier one of their pair did. */
  readonly repeats: number;
  readonly faults: number;
  readonly faultsByKind: readonly {
    readonly reason: string;
    readonly count: number;
    readonly game: number;
  }[];
  /** Why it could not be built or started. */
  readonly problem: string | null;
  readonly msPerMove: number | null;
  readonly shotsToSink: number | null;
  /** Its win share against each entry, in the order of the standings. */
  readonly against: readonly (number | null)[];
  readonly habits: readonly Habit[];
  /** Oldest first, each with its last placing. */
  readonly versions: readonly (Placing & { readonly added: string })[];
}

export interface Highlight {
  readonly kind: 'upset' | 'close-finish' | 'fault';
  readonly game: number;
  readonly winner: string;
  readonly loser: string;
}

export interface Standings {
  readonly entries: readonly LeagueEntry[];
  readonly highlights: readonly Highlight[];
  /** Games that are still to be played. Until there are none, the standings may change. */
  readonly unplayed: number;
}

export interface LeagueFront extends Standings {
  readonly name: string;
  readonly rules: string;
  readonly gamesPerPair: number;
  /** Where the local network reaches the page, if it can. */
  readonly address?: string | null;
}

export interface FileFront {
  readonly name: string;
  readonly games: readonly ListedGame[];
}

/** What the front page shows: a league, or a file of games. */
export type Front = LeagueFront | FileFront;

export interface GameSource {
  front(): Front;
  /** The games between these entries. */
  games?(names: Pair<string>): Iterable<ListedGame>;
  savedGame(game: number): SavedGame | undefined;
}

/** A line in a list of games. */
export interface ListedGame {
  readonly game: number;
  readonly bots: Pair<string>;
  /** An index into `bots`. */
  readonly winner: Seat | null;
  readonly moves: number;
  readonly fault: string | null;
}

/** A line of a file from `--save`. */
export type SavedGame = MatchView & {
  readonly status: Ending;
  readonly moves: readonly PastMove[];
  readonly fault: {
    readonly bot: Seat;
    readonly reason: string;
    readonly detail: string;
    readonly input: string;
    readonly stderr: string;
  } | null;
  /** The bots' names, by seat. */
  readonly bots: Pair<string>;
  /** By ply: what the mover wrote to standard error. */
  readonly stderr: Readonly<Record<number, string>>;
};

/** "=2" for a rank that is shared. */
export function tellRank({ rank }: Placing, field: readonly Placing[]): string {
  return `${field.filter((each) => each.rank === rank).length > 1 ? '=' : ''}${rank}`;
}

export function milliseconds(ms: number | null): string {
  return ms === null ? '-' : `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
}
