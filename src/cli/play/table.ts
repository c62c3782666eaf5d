import type { Result } from '../../core/result.ts';
import type { Seat } from '../../core/seat.ts';
import type { Move } from '../../games/catalog.ts';
import type { MatchView, PastMove } from '../../match/view.ts';

/** A match as the people at this keyboard have it, whether it is played here or on a server. */
export interface Table {
  readonly title: string;
  /** `shared`: two people take turns at the keyboard. */
  readonly kind: 'computer' | 'shared' | 'remote';
  /** As the screen may show it now. */
  readonly match: MatchView;
  /** The moves that led here. */
  readonly moves: readonly PastMove[];
  /** The seat whose move is to be typed, if any. */
  readonly mover: Seat | undefined;
  /** When the clock runs out, by this machine's time. */
  readonly deadline?: number;
  /** Resolves when something other than typing has changed the match. */
  change(cancel: AbortSignal): Promise<void>;
  play(move: Move): Promise<Result<unknown>>;
  rewind(ply: number): Promise<Result<unknown>>;
  resign(): Promise<void>;
}
