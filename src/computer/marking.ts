import type { Random, Seed } from '../core/random.ts';
import type { Move } from '../games/catalog.ts';

/** A way to play better. The league's pages put it into the reader's words. */
export type Idea =
  | 'finish-ships'
  | 'chequerboard'
  | 'count-ways'
  | 'hide-better'
  | 'search-endgames'
  | 'remember-rows'
  | 'keep-wins'
  | 'other-rules';

/** A bot of known method, whose mean score gives a band its place. */
export interface Reference<Turn> {
  readonly band: string;
  /** The idea that leads on from this band. */
  readonly next: Idea;
  chooseMove(turn: Turn, seed: Seed): Move;
}

/**
 * How a game marks a bot that plays alone, in seat 0. Such a game is a trial, and each gives a
 * score: the shots that it took, or 1 for a position that it won and 0 for one that it lost.
 */
export interface Marking<Turn extends { readonly rules: unknown }> {
  readonly measure: 'shots' | 'positions';
  /** The score of a trial that ends in a fault. */
  worst(rules: Turn['rules']): number;
  /** The rules of one trial, where trials differ in those. */
  vary?(rules: Turn['rules'], random: Random): Turn['rules'];
  /** The move of seat 1, where it plays. */
  reply?(turn: Turn, seed: Seed): Move;
  /** The game's state with seat 0 to move again, where seat 1 only places. */
  pass?(state: unknown): unknown;
  /** Whether seat 0 has taken so long that the score is the worst, whatever it does next. */
  isSpent?(turn: Turn): boolean;
  /** The score of a trial that seat 0 won. */
  score(ended: Turn): number;
  /** The weakest first. */
  readonly references: readonly Reference<Turn>[];
  /** For each habit that a diagnosis may name, how to mend it. */
  readonly advice: Readonly<Record<string, string>>;
}
