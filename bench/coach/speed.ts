// All the work behind a review's page. The first game also pays for warming up, as a new worker does.
import { puzzlesFromMistakes } from '../../src/computer/puzzles.ts';
import { coachInSteps, reviewInSteps } from '../../src/computer/review.ts';
import { chooseMove, type Level, LocalMatch } from '../../src/index.ts';
import { formatMs, printTable, type Row, Sample, timed } from '../computer/figures.ts';
import type { Run } from '../computer/range.ts';

function playedBy(level: Level, seed: string): LocalMatch {
  const match = new LocalMatch({ preset: 'classic', rules: { solo: true }, seed });
  match.play(1, { place: 'random' });
  while (match.status.state !== 'over') match.play(0, chooseMove(match.view(0), { level, seed }));
  return match;
}

export function finish<Result>(steps: Generator<unknown, Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

function rowOf(run: Run, level: Level): Row {
  const [first, whole] = [new Sample(), new Sample()];
  for (let game = 0; game < run.scaled(20); game++) {
    const played = playedBy(level, `${run.seed} ${game}`);
    const [match, moves] = [played.view(0), played.moves(0)];
    const review = (): void => {
      const steps = coachInSteps(match, moves, 0);
      const step = timed(
        () => steps.next(),
        (ms) => first.add(ms),
      );
      puzzlesFromMistakes(match, moves, (step.done ? step.value : finish(steps)).moves);
      finish(reviewInSteps(match, moves, 0));
    };
    timed(review, (ms) => whole.add(ms));
  }
  return [level, ...[first.mean, first.max, whole.mean, whole.max].map(formatMs)];
}

export function speed(run: Run): void {
  printTable(
    'A review under classic, in ms: prices, puzzles and luck, one after another',
    ['Shooter', 'First result, mean', 'Worst', 'Complete, mean', 'Worst'],
    (['easy', 'medium', 'hard'] as const).map((level) => rowOf(run, level)),
  );
}
