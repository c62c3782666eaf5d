import { Eye, RotateCcw } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { t } from '../language/speaker.ts';

export interface ToldMoment {
  readonly ply: number;
  readonly title: string;
  /** What the move cost. */
  readonly price?: string;
  readonly reason: string;
  /** How often the same fault came up, if more than once. */
  readonly habit?: string | undefined;
}

interface ItemProps {
  onShow(ply: number): void;
  readonly onTryAgain: ((ply: number) => void) | undefined;
}

/** The few moves that a player has most to learn from. */
export function Moments({
  moments,
  ...actions
}: ItemProps & { readonly moments: readonly ToldMoment[] }): ReactNode {
  if (moments.length === 0) return null;
  return (
    <ol className="moments plain-list" aria-label={t('coach.momentsLabel')}>
      {moments.map((moment) => (
        <Moment key={moment.ply} moment={moment} {...actions} />
      ))}
    </ol>
  );
}

function Moment({
  moment: { ply, title, price, reason, habit },
  onShow,
  onTryAgain,
}: ItemProps & { readonly moment: ToldMoment }): ReactNode {
  const heading = useId();
  function show(): void {
    onShow(ply);
    // On a phone the board is below the moments.
    document.querySelector('.review-main')?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <li className="stack tight">
      <h3 id={heading}>{title}</h3>
      <p>{reason}</p>
      {price && (
        <p className="muted small">
          {price} {habit}
        </p>
      )}
      <div className="row">
        <button type="button" className="button" aria-describedby={heading} onClick={show}>
          <Eye /> {t('coach.showButton')}
        </button>
        {onTryAgain && (
          <button
            type="button"
            className="button"
            aria-describedby={heading}
            onClick={() => onTryAgain(ply)}
          >
            <RotateCcw /> {t('coach.tryAgainButton')}
          </button>
        )}
      </div>
    </li>
  );
}
