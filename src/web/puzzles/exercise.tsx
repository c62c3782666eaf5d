import './puzzles.css';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';

interface Props {
  readonly teaching?: string | undefined;
  readonly task: string;
  /** The board and its controls. */
  readonly children: ReactNode;
  /** What came of the last move. */
  readonly news: string | undefined;
  /** Present once the exercise is over. */
  readonly ending: { readonly title: string; readonly passed: boolean } | undefined;
  readonly actions?: ReactNode;
}

/** The frame of a puzzle or of a lesson's step: the task, the board, and how it is going. */
export function Exercise({ teaching, task, children, news, ending, actions }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const isOver = ending !== undefined;
  const wasOver = useRef(isOver);
  // The control that ended it has gone, and on a phone the ending is below the board.
  useEffect(() => {
    if (isOver && !wasOver.current) heading.current?.focus();
    wasOver.current = isOver;
  }, [isOver]);
  return (
    <div className="exercise">
      <div className="card stack tight">
        {teaching && <p>{teaching}</p>}
        <p className="exercise-task">{task}</p>
      </div>
      <div className="stack tight exercise-board">{children}</div>
      <div className="stack tight">
        {ending && (
          <h2 ref={heading} tabIndex={-1} data-passed={ending.passed}>
            {ending.passed && <CircleCheck />} {ending.title}
          </h2>
        )}
        <p role="status">{news}</p>
        {actions}
      </div>
    </div>
  );
}
