import type { Seat } from '../../core/seat.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { nameOf } from '../match/narration.ts';

/** A game that is over, as whoever reviews it sees it. */
export interface Finished<Game extends MatchView['game'] = MatchView['game']> {
  readonly match: MatchView & { readonly game: Game };
  /** Up to the ending, without any that a rewind left ahead. */
  readonly moves: readonly PastMove[];
  readonly you: Seat | undefined;
}

/** A seat as the subject of a sentence. */
export function whoIs({ match, you }: Finished, seat: Seat): string {
  return seat === you ? 'You' : nameOf(match, seat);
}

export function reviewKey({ match }: Finished, seat: Seat): string {
  return `${match.id} ${match.revision} ${seat}`;
}

export interface Verdict {
  readonly headline: string;
  readonly sentence: string;
}
