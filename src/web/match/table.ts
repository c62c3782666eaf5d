import type { ReactNode } from 'react';
import type { Seat } from '../../core/seat.ts';
import type { MoveInput } from '../../games/catalog.ts';
import type { MatchView } from '../../match/view.ts';
import type { Seating } from './seating.ts';

/** What each game's table is given. */
export interface TableProps<Game extends MatchView['game']> {
  /** The position to draw, which may be an earlier one. */
  readonly match: MatchView & { readonly game: Game };
  readonly seating: Seating;
  /** The seat at this screen that may move from this position. */
  readonly actor: Seat | undefined;
  readonly refusal: string | undefined;
  /** Goes beneath the controls. */
  readonly hint?: ReactNode;
  onRefuse(detail: string | undefined): void;
  /** Resolves to whether the move was accepted. */
  onMove(move: MoveInput): Promise<boolean>;
}
