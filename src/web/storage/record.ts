import { other } from '../../core/seat.ts';
import { isSolo } from '../../games/catalog.ts';
import { titleOf } from '../../games/wording.ts';
import type { Level } from '../../match/log.ts';
import type { MatchView } from '../../match/view.ts';
import { screensOf } from '../games/screens.ts';
import { isCancelled } from '../match/narration.ts';
import type { Viewpoint } from '../match/viewpoint.ts';
import { Stored } from './stored.ts';

/** How one game ended for the player at this device. */
export interface GameResult {
  readonly id: string;
  readonly game: MatchView['game'];
  readonly won: boolean;
  /** Of the computer, if that was the opponent. */
  readonly level?: Level | undefined;
  readonly score?: number | undefined;
  /** The title of the rules. Only scores under one title are compared. */
  readonly rules: string;
}

const MOST_KEPT = 2000;

/** The oldest first. */
export const results = new Stored<readonly GameResult[]>('results', []);

/** A game counts once, as it first ended, however often it is then replayed from an earlier move. */
export function recordResult(match: MatchView, { you }: Viewpoint): void {
  const { id, game, status, players } = match;
  if (status.state !== 'over' || status.winner === null || you === undefined) return;
  const kept = results.get();
  if (isCancelled(match) || kept.some((result) => result.id === id)) return;
  const won = status.winner === you;
  const level = isSolo(match) ? undefined : players[other(you)].computer;
  const scoring = screensOf(match).score;
  const score = won ? scoring?.of(match, you) : undefined;
  const rules = scoring ? `${titleOf(match)} (${scoring.scale(match)})` : titleOf(match);
  results.set([...kept, { id, game, won, level, score, rules }].slice(-MOST_KEPT));
}
