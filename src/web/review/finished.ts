import type { Seat } from '../../core/seat.ts';
import { subject } from '../../core/wording.ts';
import { games, isSolo, type Move } from '../../games/catalog.ts';
import type { Ending } from '../../match/log.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { tellOutcome } from '../../match/wording.ts';
import type { SavedGame } from '../../wire/league.ts';
import { speaker } from '../language/speaker.ts';
import { isCancelled, namesOf, tellEnding } from '../match/narration.ts';

/** A game that is over, as whoever reviews it sees it. */
export interface Finished<Game extends MatchView['game'] = MatchView['game']>
  extends Partial<Pick<SavedGame, 'fault' | 'stderr' | 'bots'>> {
  readonly match: MatchView & { readonly game: Game };
  /** Up to the ending, without any that a rewind left ahead. */
  readonly moves: readonly PastMove[];
  readonly ending: Ending;
  readonly you: Seat | undefined;
}

export function isPlacingMove({ game }: MatchView, { move }: PastMove): boolean {
  return games[game].placing?.includes(move as Move) ?? false;
}

/** A seat as the subject of a message. */
export function whoIs({ match, you }: Finished, seat: Seat): ReturnType<typeof subject> {
  return subject(namesOf(match, you), seat);
}

/** No headline names the winner of a review, so this does, where there were two to play. */
export function tellResult({ match, ending, you }: Finished): string {
  return isSolo(match) || isCancelled(match)
    ? tellEnding(match, ending, you)
    : tellOutcome(speaker, match, ending, namesOf(match, you));
}

export function reviewKey({ match }: Finished, seat: Seat): string {
  return `${match.id} ${match.revision} ${seat}`;
}

export interface Verdict {
  readonly headline: string;
  readonly sentence: string;
}
