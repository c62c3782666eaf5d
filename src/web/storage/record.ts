import { other, type Seat } from '../../core/seat.ts';
import { isSolo, type PresetName } from '../../games/catalog.ts';
import { presetOf } from '../../games/wording.ts';
import type { Level } from '../../match/log.ts';
import type { MatchView } from '../../match/view.ts';
import { screensOf } from '../games/screens.ts';
import { isCancelled } from '../match/narration.ts';
import { markFinished } from './seats.ts';
import { Stored } from './stored.ts';

/** How one game ended for the player at this device. */
export interface GameResult {
  readonly id: string;
  readonly game: MatchView['game'];
  readonly won: boolean;
  /** Of the computer, if that was the opponent. */
  readonly level?: Level | undefined;
  readonly score?: number | undefined;
  /** None for house rules. Scores are compared only if the game, the preset and the scale agree. */
  readonly preset?: PresetName | undefined;
  readonly scale?: readonly number[] | undefined;
}

const MOST_KEPT = 2000;

/** The oldest first. */
export const results = new Stored<readonly GameResult[]>('results', []);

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
  if (isCancelled(match) || kept.some((result) => result.id === id)) return;
  const won = status.winner === you;
  const level = isSolo(match) ? undefined : players[other(you)].computer;
  const scoring = screensOf(match).score;
  const score = won ? scoring?.of(match, you) : undefined;
  const result = {
    id,
    game,
    won,
    level,
    score,
    preset: presetOf(match),
    scale: scoring?.scale(match),
  };
  results.set([...kept, result].slice(-MOST_KEPT));
}
