import type { ComponentType, ReactNode } from 'react';
import type { Puzzle } from '../../computer/puzzles.ts';
import type { Coded, PlainId } from '../../messages/speaker.ts';

/** An answer to a puzzle: its cells, or its pins. */
export type Given<Of extends Puzzle = Puzzle> = Of['answers'][number];

export interface PuzzleBoardProps<Of extends Puzzle> {
  readonly puzzle: Of;
  /** Present once the puzzle is over: the right answer to explain on the board. */
  readonly answer: Given<Of> | undefined;
  onAnswer(given: Given<Of>): void;
}

export interface StepProps {
  /** What the lesson says at this step. */
  readonly teaching: string;
  /** The way on, to be shown once the step is done. */
  readonly next: ReactNode;
}

export interface Lesson {
  readonly name: Coded<'lessons.title'>['code'];
  readonly steps: readonly {
    readonly teaching: PlainId;
    readonly Step: ComponentType<StepProps>;
  }[];
}

/** A game's part in the puzzles and the lessons. The home page loads none of it. */
export interface Trainer<Of extends Puzzle = Puzzle> {
  readonly kinds: readonly Of['kind'][];
  readonly Board: ComponentType<PuzzleBoardProps<Of>>;
  /** The question, with all that must be known to answer it. */
  ask(puzzle: Of): string;
  tellWrong(puzzle: Of, given: Given<Of>): string;
  explain(puzzle: Of, answer: Given<Of>): string;
}
