// What a game owes the puzzles, and the pieces that every game's puzzles share.
import type { Random } from '../core/random.ts';
import type { ToldMove, Turn } from '../games/catalog.ts';

export const DIFFICULTIES = [1, 2, 3, 4, 5] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface PuzzleOf<Kind, Part> {
  readonly kind: Kind;
  /** The whole position in lower-case letters, digits and hyphens. It does not hold the answer. */
  readonly spelling: string;
  /** Every answer that ties for best, each as its cells or its pins. */
  readonly answers: readonly (readonly Part[])[];
}

/** The cells or pins may come in any order. */
export function isAnswer(
  { answers }: PuzzleOf<string, string | number>,
  given: readonly (string | number)[],
): boolean {
  return answers.some(
    (answer) => answer.length === given.length && answer.every((part) => given.includes(part)),
  );
}

export type NoPuzzle = 'misspelt-puzzle' | 'puzzle-too-large' | 'puzzle-without-answer';

export interface Puzzler<
  Puzzle extends { readonly kind: string },
  GameTurn = Turn,
  Told = ToldMove,
> {
  /** Each kind with the letter that opens its spelling. A letter never changes its meaning. */
  readonly letters: Readonly<Partial<Record<Puzzle['kind'], string>>>;
  make(kind: Puzzle['kind'], difficulty: Difficulty, random: Random): Puzzle;
  /** The `fields` are what follows the letter, split at hyphens. They come from anybody. */
  read(kind: Puzzle['kind'], fields: readonly string[]): Puzzle | NoPuzzle;
  /** The position before the last of the moves, if that move was not an answer to it. */
  fromMistake(turn: GameTurn, moves: readonly Told[]): Puzzle | undefined;
}

const RADIX = 36;

/** Digits of a small base as one number. A leading 1 keeps the zeros, and shows a link cut short. */
export function pack(digits: readonly number[], base: number): string {
  return digits.reduce((all, digit) => all * BigInt(base) + BigInt(digit), 1n).toString(RADIX);
}

export function unpack(text: string, base: number): number[] {
  const whole = digitsIn(text).reduce((all, digit) => all * BigInt(RADIX) + BigInt(digit), 0n);
  return digitsIn(whole.toString(base).slice(1));
}

/** One character for each number below 36. */
export function spellDigits(digits: readonly number[]): string {
  return digits.map((digit) => digit.toString(RADIX)).join('');
}

export function digitsIn(text: string): number[] {
  return Array.from(text, (digit) => Number.parseInt(digit, RADIX));
}
