import { type Result, refuse } from '../core/result.ts';
import type { Seat, Viewer } from '../core/seat.ts';
import type { MoveInput } from '../games/catalog.ts';
import type { SeenMatch } from '../match/change.ts';
import type { MatchView } from '../match/view.ts';
import type { Problem } from '../wire/fields.ts';

export const SEAT_NOT_HELD = refuse('seat-not-held', 'That seat is not played from here.');

/** `polling`: no WebSocket gets through, but the match goes on. A local match is always `live`. */
export type MatchConnection = 'connecting' | 'live' | 'polling' | 'lost';

/** A match as this screen has it. Every change makes a new object. */
export interface MatchState {
  /**
   * The match and its moves for each viewer at this screen, all at one revision: one for each
   * seat held, or a spectator's. Empty until the server has first answered.
   */
  readonly seen: readonly SeenMatch[];
  /** The seats that may be played from here. */
  readonly held: readonly Seat[];
  /** When `seen` was true, by `performance.now()`. Clocks count down from then. */
  readonly at: number;
  readonly connection: MatchConnection;
  /** Why the match cannot be opened, or cannot go on. */
  readonly problem: Omit<Problem, 'title'> | undefined;
}

/**
 * The one way to drive a match, whether it is played in this process or on a server.
 *
 * A handle works only while it has a subscriber: without one it follows no server, runs no clock
 * and asks no computer, so there is nothing to close.
 *
 * A request is about the position in `state()` when it is made. It never rejects, it waits out a
 * lost connection, and by the time it resolves `state()` shows what it did.
 */
export interface MatchHandle {
  readonly id: string;
  readonly state: () => MatchState;
  /** Returns the function that ends the subscription. */
  readonly subscribe: (listener: () => void) => () => void;
  /** The position after `ply` moves, for one of the viewers in `seen`: the first, unless named. */
  viewAt(ply: number, viewer?: Viewer): Promise<Result<MatchView>>;
  play(seat: Seat, move: MoveInput): Promise<Result<void>>;
  /** Goes back or forward. The next move drops whatever lay ahead. */
  rewind(ply: number): Promise<Result<void>>;
  resign(seat: Seat): Promise<Result<void>>;
  /** Offers or accepts one for every seat held. Once it is agreed, the view's `next` is its id. */
  rematch(): Promise<Result<void>>;
  /** Stops or restarts the clock of two people at one screen, while it passes between them. */
  holdClock?(held: boolean): void;
  /** Tries again after a `problem`. */
  retry(): void;
}
