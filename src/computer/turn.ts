import { isRecord } from '../core/settings.ts';
import { either, quote } from '../core/words.ts';
import { games, type Turn } from '../games/catalog.ts';

/** Callers without types get a sentence for the usual slips, such as passing the view alone. */
export function checkTurn(turn: Turn): void {
  if (!isRecord(turn) || !isRecord(turn.rules) || !isRecord(turn.view)) {
    throw new Error('A turn is { game, rules, you, view }, as in a match from the API.');
  }
  if (!Object.hasOwn(games, turn.game)) {
    throw new Error(`There is no game ${quote(turn.game)}. Use ${either(Object.keys(games))}.`);
  }
}
