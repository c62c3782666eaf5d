import type { ComponentType } from 'react';
import type { GameName } from '../../games/catalog.ts';
import type { PlainId } from '../../messages/speaker.ts';
import type { MatchOf } from '../games/game-screens.ts';
import type { Opponent } from './house-worker.ts';

export const RUNG_GAMES = 40;

/** An opponent on the ladder, with the lesson that beats it. */
export interface Rung {
  /** It is stored, and names the lesson's piece of code. */
  readonly id: string;
  readonly opponent: Opponent;
  /** Of `RUNG_GAMES`. */
  readonly winsNeeded: number;
  readonly title: PlainId;
  readonly lesson: PlainId;
}

/** All that the workshop needs of one game. */
export interface GameWorkshop<Game extends GameName = GameName> {
  /** The files of its `code` folder, by path. */
  readonly code: Readonly<Record<string, string>>;
  /** One for each NOTE in the starter. */
  readonly notes: readonly PlainId[];
  /** What the kit offers, as Python spells it. */
  readonly reference: readonly (readonly [code: string, meaning: PlainId])[];
  readonly rungs: readonly Rung[];
  /** What a bot could see when it was to move. */
  readonly Position: ComponentType<{ readonly match: MatchOf<Game> }>;
}
