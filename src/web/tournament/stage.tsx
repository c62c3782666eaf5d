import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { MatchScreen } from '../match/match-screen.tsx';
import { useStrayFocus } from './use-stray-focus.ts';

interface Props {
  readonly match: string;
  readonly tokens: readonly string[];
  /** Where the event stands, in a line or two. */
  readonly children: ReactNode;
  /** Above that line. */
  readonly header?: ReactNode;
  /** Beside the button that leaves. */
  readonly controls?: ReactNode;
  /** Between that line and the match. */
  readonly notices?: ReactNode;
  /** Below the match. */
  readonly footer?: ReactNode;
  /** What the button that leaves says. */
  readonly back: string;
  /** True once the match is over, when leaving is the likeliest thing to do. */
  readonly done: boolean;
  onBack(): void;
}

/** A match inside a tournament's page, which so keeps its watch on what comes next. */
export function Stage({
  match,
  tokens,
  children,
  header,
  controls,
  notices,
  footer,
  back,
  done,
  onBack,
}: Props): ReactNode {
  const news = useStrayFocus<HTMLDivElement>(match);
  return (
    <div className="stack tight">
      {header}
      <div className="stage-strip" data-done={done}>
        <div ref={news} role="status" tabIndex={-1}>
          {children}
        </div>
        {controls}
        <button type="button" className={done ? 'button primary' : 'button quiet'} onClick={onBack}>
          {!done && <ArrowLeft />} {back}
        </button>
      </div>
      {notices}
      <MatchScreen id={match} tokens={tokens} />
      {footer}
    </div>
  );
}
