import type { Seat } from '../../core/seat.ts';
import { games } from '../../games/catalog.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { screensOf } from '../games/screens.ts';
import { askAnalyst } from '../review/use-analysis.ts';
import type { Summary } from '../review/worker.ts';
import { helpIn } from '../storage/help.ts';
import { results } from '../storage/record.ts';
import { mergeMistakes, mistakes } from './attempts.ts';

const inHand = new Set<string>();

/**
 * Adds the shots lost to a game's result, and keeps its mistakes as puzzles. The work goes on when
 * the player leaves for a rematch. If it fails, it is tried when the game is next opened.
 */
export function priceGame(
  match: MatchView,
  moves: readonly PastMove[],
  you: Seat | undefined,
): void {
  const { id, game, status } = match;
  if (status.state !== 'over' || you === undefined || inHand.has(id) || !lacksPrice(id)) return;
  const isPlayedOut = games[game].reasons.some((reason) => reason === status.reason);
  // A game that a ruling stopped may yet go on, and its puzzles would be hints.
  if (match.tournament && !isPlayedOut) return;
  const counts = isPlayedOut && !helpIn(id) && screensOf(match).score !== undefined;
  inHand.add(id);
  askAnalyst<Summary>({ sumUp: { match, moves, seat: you } })
    .then(({ cost, puzzles }) => {
      if (!lacksPrice(id)) return;
      const lost = counts && cost !== undefined ? Math.max(0, Number(cost.toFixed(1))) : null;
      results.set(results.get().map((result) => (result.id === id ? { ...result, lost } : result)));
      const found = puzzles.map((spelling) => ({ id: spelling, at: Date.now() }));
      if (found.length > 0) mistakes.set(mergeMistakes(found, mistakes.get()));
    })
    .catch(() => undefined)
    .finally(() => inHand.delete(id));
}

function lacksPrice(id: string): boolean {
  return results.get().some((result) => result.id === id && result.lost === undefined);
}
