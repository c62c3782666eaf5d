// What the pages of a league or a replay are sent. `regatta league --json` prints the same standings,
// with their findings as English sentences.

import type { Pair, Seat } from '../core/seat.ts';
import type { Variant } from '../games/catalog.ts';
import type { Scale } from '../marks/bands.ts';
import type { Ending } from '../match/log.ts';
import type { MatchView, PastMove } from '../match/view.ts';
import type { Finding } from './findings.ts';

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

/** The faults of one kind, with the first as an example. */
export interface FaultCount {
  readonly reason: string;
  readonly count: number;
  readonly game: number;
  readonly detail: readonly Finding[];
  readonly stderr: string;
}

/** What an entry earned alone. A figure is null until it is measured, and in the other game. */
export interface Marked {
  /** From 0 to 100. Null too for an entry whose `problem` the teacher must settle. */
  readonly mark: number | null;
  readonly markInterval: Pair<number> | null;
  readonly band: string | null;
  readonly shotsToSink: number | null;
  readonly shotsInterval: Pair<number> | null;
  /** The share of won positions that it went on to win. */
  readonly positionsWon: number | null;
  readonly positionsInterval: Pair<number> | null;
  readonly markGames: number;
  readonly markFaults: readonly FaultCount[];
}

/** A version of an entry, with its last results. It has none of a kind that it never played for. */
export interface Version extends Partial<Placing>, Partial<Pick<Marked, 'mark' | 'band'>> {
  readonly number: number;
  readonly added: string;
  readonly current: boolean;
}

export interface LeagueEntry extends Placing, Marked {
  readonly name: string;
  /** The platform's number or login for the student. */
  readonly id: string | null;
  readonly late: boolean;
  /** The file that ran. */
  readonly runs: string | null;
  /** One for each choice that was made in finding that file. */
  readonly notes: readonly Finding[];
  /** The other entries that have just the same files. */
  readonly sameAs: readonly string[];
  /** The best and the worst rank that the intervals leave open. */
  readonly rankRange: Pair<number>;
  readonly rating: number;
  readonly games: number;
  readonly wins: number;
  /** Games that went just as an earlier one of their pair did. */
  readonly repeats: number;
  /** In its games against the others, or where it has none, in those of its mark. */
  readonly faults: number;
  readonly faultsByKind: readonly FaultCount[];
  /** Why it could not be built or started. */
  readonly problem: readonly Finding[] | null;
  readonly msPerMove: number | null;
  /** Its win share against each entry, in the order of the standings. */
  readonly against: readonly (number | null)[];
  readonly habits: readonly Habit[];
  /** Oldest first. */
  readonly versions: readonly Version[];
}

export interface Highlight {
  readonly kind: 'upset' | 'close-finish' | 'fault';
  readonly game: number;
  readonly winner: string;
  readonly loser: string;
}

export interface Standings {
  readonly entries: readonly LeagueEntry[];
  readonly scale: Scale;
  readonly highlights: readonly Highlight[];
  /** Games that are still to be played. Until there are none, the standings may change. */
  readonly unplayed: number;
}

export interface LeagueFront extends Standings {
  readonly name: string;
  readonly variant: Variant;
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
  /** The games between these entries. Against itself, an entry has the games of its mark. */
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
  /** Of a game that is part of a mark. */
  readonly score?: number | undefined;
}

/** A line of a file from `--save`. */
export type SavedGame = MatchView & {
  readonly status: Ending;
  readonly moves: readonly PastMove[];
  readonly fault: {
    readonly bot: Seat;
    readonly reason: string;
    readonly detail: string;
    /** The same as codes. Earlier releases wrote none. */
    readonly findings?: readonly Finding[];
    readonly input: string;
    readonly stderr: string;
  } | null;
  /** The bots' names, by seat. */
  readonly bots: Pair<string>;
  /** By ply: what the mover wrote to standard error. */
  readonly stderr: Readonly<Record<number, string>>;
  /** Of a game that is part of a mark. */
  readonly score?: number;
};

/** Whether the teacher must settle its problem. Until then it has no mark, and plays no pairs. */
export function isWithheld({ mark, problem }: LeagueEntry): boolean {
  return mark === null && problem !== null;
}

/** "=2" for a rank that is shared. */
export function tellRank({ rank }: Placing, field: readonly Placing[]): string {
  return `${field.filter((each) => each.rank === rank).length > 1 ? '=' : ''}${rank}`;
}

/** The mean score of a mark, whichever the game, and its interval. */
export function scoreOf(entry: Marked): { mean: number; interval: Pair<number> } | undefined {
  const mean = entry.shotsToSink ?? entry.positionsWon;
  const interval = entry.shotsInterval ?? entry.positionsInterval;
  return mean === null || interval === null ? undefined : { mean, interval };
}

/** "2 to 5", or "2" where both are the same. */
export function tellRange([low, high]: Pair<number | string>): string {
  return low === high ? `${low}` : `${low} to ${high}`;
}

export function milliseconds(ms: number | null): string {
  return ms === null ? '-' : `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
}
