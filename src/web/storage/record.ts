import { other, type Seat } from '../../core/seat.ts';
import { isSolo } from '../../games/catalog.ts';
import { presetOf } from '../../games/wording.ts';
import type { MatchView } from '../../match/view.ts';
import { screensOf } from '../games/screens.ts';
import { isCancelled } from '../match/narration.ts';
import { type GameResult, MOST_RESULTS, mergeResults, progressOf } from '../progress/results.ts';
import { helpIn } from './help.ts';
import { Kept } from './kept.ts';
import { markFinished } from './seats.ts';

/** The oldest first. */
export const results = new Kept<readonly GameResult[]>('results', [], {
  merge: mergeResults,
  progress: progressOf,
});

/** A finished game changes only if a rematch that was offered is accepted. */
export function mayChange({ status, rematchOfferedBy, next }: MatchView): boolean {
  return status.state !== 'over' || (rematchOfferedBy !== null && !next);
}

/** Notes how a game stands. It counts once, as it first ended, however often it is then replayed from an earlier move. */
export function recordResult(match: MatchView, you: Seat | undefined): void {
  const { id, game, status, players } = match;
  markFinished(id, !mayChange(match));
  if (status.state !== 'over' || status.winner === null || you === undefined) return;
  const kept = results.get();
  const help = helpIn(id);
  if (isCancelled(match) || help === 'practice' || kept.some((result) => result.id === id)) return;
  const won = status.winner === you;
  const level = isSolo(match) ? undefined : players[other(you)].computer;
  const scoring = screensOf(match).score;
  const score = won && !help ? scoring?.of(match, you) : undefined;
  const result: GameResult = {
    id,
    at: Date.now(),
    game,
    won,
    level,
    aided: help ? true : undefined,
    score,
    preset: presetOf(match),
    scale: scoring?.scale(match),
  };
  results.set([...kept, result].slice(-MOST_RESULTS));
}
