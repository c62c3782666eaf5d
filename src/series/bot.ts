import type { Refusal } from '../core/result.ts';
import type { Move } from '../games/catalog.ts';
import type { MatchView } from '../match/view.ts';
import type { Fault } from './fault.ts';

export interface Answer {
  readonly move: Move;
  /** The end of what the bot wrote to standard error since its last move. */
  readonly stderr?: string;
}

export interface Timed {
  /** Missing where the time would say nothing of the bot's thinking, as when its program starts. */
  readonly ms?: number | undefined;
}

/** Anything that chooses moves: a program, or Regatta's own computer. */
export interface Bot {
  /** True of a bot that could not be built, which loses before its opponent is asked anything. */
  readonly isAbsent?: boolean;
  ask(match: MatchView): Promise<(Answer | Fault) & Timed>;
  /** Holds a move that the rules refuse against the bot, which starts afresh for its next game. */
  refused(match: MatchView, move: Move, refusal: Refusal): Promise<Fault>;
  finished(match: MatchView): void;
  stop(): Promise<void>;
}

/**
 * Open boards refuse a fleet that copies the other seat's, which was still hidden. The bot is not
 * at fault, and might only repeat itself, so it gets a random fleet.
 */
export const SAME_LAYOUT = 'same-layout';
export const RANDOM_FLEET: Move = { place: 'random' };
