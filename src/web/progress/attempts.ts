// What a player has done of the puzzles and the lessons.
import { Kept } from '../storage/kept.ts';
import { unionOf } from './union.ts';

export const MAX_TRIES = 3;
const MOST_ATTEMPTS = 3000;
const MOST_MISTAKES = 60;

export interface Attempt {
  /** A day's, a lesson's, a rung's of the ladder, or else a puzzle's spelling. */
  readonly id: string;
  readonly at: number;
  readonly tries: number;
  /** None while it is open. */
  readonly outcome?: 'solved' | 'shown' | undefined;
}

export type Attempts = readonly Attempt[];

/** The first outcome stands, so seeing an answer on one device does not solve it on another. */
export function mergeAttempts(mine: Attempts, theirs: Attempts): Attempts {
  return unionOf(mine, theirs, (one, other) => {
    if (one.outcome && other.outcome) return one.at <= other.at ? one : other;
    return one.outcome || (!other.outcome && one.tries > other.tries) ? one : other;
  }).slice(-MOST_ATTEMPTS);
}

export const attempts = new Kept<Attempts>('attempts', [], { merge: mergeAttempts });

export function noteAttempt(attempt: Omit<Attempt, 'at'>): void {
  attempts.set(mergeAttempts([{ ...attempt, at: Date.now() }], attempts.get()));
}

export function outcomeOf(all: Attempts, id: string): Attempt['outcome'] {
  return all.find((attempt) => attempt.id === id)?.outcome;
}

/** Puzzles from the player's own games. The id is the spelling. */
export type Mistakes = readonly { readonly id: string; readonly at: number }[];

export function mergeMistakes(mine: Mistakes, theirs: Mistakes): Mistakes {
  return unionOf(mine, theirs, (one, other) => (one.at > other.at ? one : other)).slice(
    -MOST_MISTAKES,
  );
}

export const mistakes = new Kept<Mistakes>('mistakes', [], { merge: mergeMistakes });

/** The spellings of those that the player has yet to finish, the latest last. */
export function openMistakes(own: Mistakes, all: Attempts): string[] {
  return own.flatMap(({ id }) => (outcomeOf(all, id) ? [] : id));
}

export function lessonId(name: string): string {
  return `lesson.${name}`;
}
