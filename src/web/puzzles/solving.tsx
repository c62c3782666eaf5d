import { type ReactNode, useState } from 'react';
import { isAnswer } from '../../computer/puzzler.ts';
import type { NoPuzzle, Puzzle } from '../../computer/puzzles.ts';
import type { Given } from '../games/trainer.ts';
import { trainerOf } from '../games/trainers.ts';
import { t } from '../language/speaker.ts';
import { type Attempt, MAX_TRIES } from '../progress/attempts.ts';
import { useAnalysis } from '../review/use-analysis.ts';
import type { PuzzleWish } from '../review/worker.ts';
import { Working } from '../review/working.tsx';
import { Alert } from '../ui/notice.tsx';
import { Exercise } from './exercise.tsx';

export type Standing = Pick<Attempt, 'tries' | 'outcome'>;

export const UNTRIED: Standing = { tries: 0 };

interface WishProps {
  readonly wish: PuzzleWish;
  children(puzzle: Puzzle): ReactNode;
}

/** Has a worker make or open a puzzle, and says why it is not there until it is. */
export function WishedPuzzle({ wish, children }: WishProps): ReactNode {
  const analysis = useAnalysis<Puzzle | NoPuzzle>(JSON.stringify(wish), { puzzle: wish });
  const { answer } = analysis;
  if (!answer) return <Working label={t('shell.loading')} analysis={analysis} />;
  if (typeof answer === 'string') return <Alert>{t(`puzzles.refused.${answer}`)}</Alert>;
  return children(answer);
}

interface Props {
  readonly puzzle: Puzzle;
  readonly standing: Standing;
  onChange(standing: Standing): void;
  readonly teaching?: string;
  /** Shown once the puzzle is over. */
  readonly next: ReactNode;
}

export function Solving({ puzzle, standing, onChange, teaching, next }: Props): ReactNode {
  const { Board, ask, tellWrong, explain } = trainerOf(puzzle);
  const { tries, outcome } = standing;
  const [given, setGiven] = useState<Given>();
  const isRight = given && isAnswer(puzzle, given);
  const answer = outcome && (isRight ? given : puzzle.answers[0]!);

  function submit(parts: Given): void {
    setGiven(parts);
    const failed = tries + 1 < MAX_TRIES ? undefined : 'shown';
    onChange({ tries: tries + 1, outcome: isAnswer(puzzle, parts) ? 'solved' : failed });
  }

  const left = t('puzzles.triesLeft', { count: MAX_TRIES - tries });
  const sofar = given ? `${tellWrong(puzzle, given)} ${left}` : left;
  const giveUp = (
    <div className="row">
      <button
        type="button"
        className="button"
        onClick={() => onChange({ tries, outcome: 'shown' })}
      >
        {t('puzzles.showButton')}
      </button>
    </div>
  );
  return (
    <Exercise
      teaching={teaching}
      task={ask(puzzle)}
      news={answer ? explain(puzzle, answer) : sofar}
      ending={outcome && { title: t(`puzzles.outcome.${outcome}`), passed: outcome === 'solved' }}
      actions={outcome ? next : giveUp}
    >
      <Board puzzle={puzzle} answer={answer} onAnswer={submit} />
    </Exercise>
  );
}
