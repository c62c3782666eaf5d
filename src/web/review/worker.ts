// A web worker: the only part of the web app that analyses, so that the page never waits.
import { analyse } from '../../computer/analyse.ts';
import { type Review, reviewInSteps } from '../../computer/review.ts';
import type { Seat } from '../../core/seat.ts';
import type { Turn } from '../../games/catalog.ts';
import type { MatchView, PastMove } from '../../match/view.ts';

export type Question =
  | { readonly turn: Turn }
  | { readonly match: MatchView; readonly moves: readonly PastMove[]; readonly seat: Seat };

export type Answer = ReturnType<typeof analyse> | Review;

export type Report = { readonly progress: number } | { readonly answer: Answer };

function answer(question: Question): Answer {
  if ('turn' in question) return analyse(question.turn);
  const steps = reviewInSteps(question.match, question.moves, question.seat);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    postMessage({ progress: step.value } satisfies Report);
  }
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  postMessage({ answer: answer(data) } satisfies Report);
});
