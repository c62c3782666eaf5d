// A web worker: the only part of the web app that analyses, so that the page never waits.
import { analyse } from '../../computer/analyse.ts';
import {
  type Difficulty,
  dailyPuzzle,
  makePuzzle,
  type NoPuzzle,
  type Puzzle,
  type PuzzleKind,
  puzzlesFromMistakes,
  readPuzzle,
} from '../../computer/puzzles.ts';
import { type Advice, coachInSteps, type Review, reviewInSteps } from '../../computer/review.ts';
import type { Seat } from '../../core/seat.ts';
import type { Turn } from '../../games/catalog.ts';
import type { MatchView, PastMove } from '../../match/view.ts';

interface Reviewed {
  readonly match: MatchView;
  readonly moves: readonly PastMove[];
  readonly seat: Seat;
}

export type PuzzleWish =
  | { readonly spelling: string }
  | { readonly date: string }
  | { readonly kind: PuzzleKind; readonly difficulty: Difficulty; readonly seed: number };

export type Question =
  | { readonly turn: Turn }
  | Reviewed
  | { readonly coach: Reviewed }
  | { readonly sumUp: Reviewed }
  | { readonly puzzle: PuzzleWish };

/** What a player's record keeps of the coach's advice. */
export interface Summary {
  /** None if no move was priced. */
  readonly cost: number | undefined;
  readonly puzzles: readonly string[];
}

export type Answer = ReturnType<typeof analyse> | Review | Advice | Summary | Puzzle | NoPuzzle;

/** A `draft` is an answer that may still be refined. */
export type Report =
  { readonly progress: number; readonly draft?: Answer } | { readonly answer: Answer };

function work<Step, Result>(steps: Generator<Step, Result>, tell?: (step: Step) => Report): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (tell) postMessage(tell(step.value));
  }
}

function sumUp({ match, moves, seat }: Reviewed): Summary {
  const advice = work(coachInSteps(match, moves, seat));
  return {
    cost: advice.moves.length > 0 ? advice.lost.cost : undefined,
    puzzles: puzzlesFromMistakes(match, moves, advice.moves).map(({ spelling }) => spelling),
  };
}

function findPuzzle(wish: PuzzleWish): Puzzle | NoPuzzle {
  if ('spelling' in wish) return readPuzzle(wish.spelling);
  if ('date' in wish) return dailyPuzzle(wish.date)!.puzzle;
  return makePuzzle(wish.kind, wish.difficulty, wish.seed);
}

function answer(question: Question): Answer {
  if ('turn' in question) return analyse(question.turn);
  if ('puzzle' in question) return findPuzzle(question.puzzle);
  if ('sumUp' in question) return sumUp(question.sumUp);
  if ('coach' in question) {
    const { match, moves, seat } = question.coach;
    return work(coachInSteps(match, moves, seat), (draft) => ({ progress: draft.progress, draft }));
  }
  const { match, moves, seat } = question;
  return work(reviewInSteps(match, moves, seat), (progress) => ({ progress }));
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  postMessage({ answer: answer(data) } satisfies Report);
});
