import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '../language/speaker.ts';
import { Bunting } from './bunting.tsx';
import { useTitle } from './use-title.ts';

interface Props {
  readonly title: string;
  readonly children: ReactNode;
  /** The likeliest way on, where there is a better one than starting afresh. */
  readonly action?: ReactNode;
}

/** A whole page that says what went wrong and where to go instead. */
export function DeadEnd({ title, children, action }: Props): ReactNode {
  useTitle(title);
  return (
    <div className="stack narrow dead-end">
      <Bunting />
      <h1>{title}</h1>
      <p className="muted">{children}</p>
      <div className="row">
        {action ?? (
          <Link className="button primary" to="/new">
            {t('shell.startGameButton')}
          </Link>
        )}
        <Link className="button" to="/games">
          {t('shell.yourGames')}
        </Link>
      </div>
    </div>
  );
}
