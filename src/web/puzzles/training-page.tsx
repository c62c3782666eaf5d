import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { t } from '../language/speaker.ts';
import { useTitle } from '../ui/use-title.ts';

interface Props {
  readonly title: string;
  /** Which of several exercises this is. */
  readonly place?: string;
  readonly children: ReactNode;
}

/** The page around a puzzle or a lesson. */
export function TrainingPage({ title, place, children }: Props): ReactNode {
  useTitle(title);
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(place);
  // The button that led to the next exercise has gone with the last.
  useEffect(() => {
    if (shown.current !== place && document.activeElement === document.body) {
      heading.current?.focus();
    }
    shown.current = place;
  }, [place]);
  return (
    <div className="stack training">
      <div className="row spread">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          <p className="muted">{place}</p>
        </div>
        <Link className="button" to="/puzzles">
          <ArrowLeft /> {t('home.puzzlesLink')}
        </Link>
      </div>
      {children}
    </div>
  );
}
