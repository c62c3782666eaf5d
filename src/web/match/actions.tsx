import { Eye, Flag, Repeat, RotateCcw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Seat } from '../../core/seat.ts';
import type { MatchView } from '../../match/view.ts';
import { t } from '../language/speaker.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { nameOf } from './narration.ts';
import type { Viewpoint } from './viewpoint.ts';

export function WatchLink({ id }: { readonly id: string }): ReactNode {
  const label = (
    <>
      <Eye /> {t('match.share.button')}
    </>
  );
  return (
    <DialogButton label={label} title={t('match.share.title')}>
      <p>{t('match.share.text')}</p>
      <ShareLink label={t('match.share.linkLabel')} path={`/m/${id}#watch`} />
    </DialogButton>
  );
}

interface ResignProps {
  readonly match: MatchView;
  readonly seat: Seat;
  onResign(): void;
}

export function Resign({ match, seat, onResign }: ResignProps): ReactNode {
  const label = (
    <>
      <Flag /> {t('match.resign.button')}
    </>
  );
  return (
    <DialogButton label={label} title={t('match.resign.title')}>
      {(close) => (
        <>
          <p>{t('match.resign.text', { name: nameOf(match, seat) })}</p>
          <div className="row">
            <button
              type="button"
              className="button primary"
              onClick={() => {
                close();
                onResign();
              }}
            >
              {t('match.resign.yes')}
            </button>
            <button type="button" className="button" onClick={close}>
              {t('match.resign.no')}
            </button>
          </div>
        </>
      )}
    </DialogButton>
  );
}

export function CancelInvitation({ onCancel }: { onCancel(): void }): ReactNode {
  return (
    <button type="button" className="button" onClick={onCancel}>
      <X /> {t('match.cancelInvitationButton')}
    </button>
  );
}

export function Restart({
  primary,
  onRestart,
}: {
  readonly primary: boolean;
  onRestart(): void;
}): ReactNode {
  return (
    <button type="button" className={primary ? 'button primary' : 'button'} onClick={onRestart}>
      <RotateCcw /> {t('match.restartButton')}
    </button>
  );
}

interface RematchProps {
  readonly match: MatchView;
  readonly viewpoint: Viewpoint;
  onAsk(): void;
}

export function Rematch({ match, viewpoint: { held }, onAsk }: RematchProps): ReactNode {
  const { next, rematchOfferedBy: offerer } = match;
  if (next) {
    return (
      <Link className="button primary" to={`/m/${next}`}>
        <Repeat /> {t('match.rematch.goTo')}
      </Link>
    );
  }
  if (held.length === 0) return null;
  const offered = offerer !== null && held.length === 1;
  const waiting = offered && offerer === held[0];
  return (
    <button
      type="button"
      className="button primary"
      aria-live="polite"
      aria-disabled={waiting}
      onClick={onAsk}
    >
      <Repeat />{' '}
      {waiting
        ? t('match.rematch.offered')
        : offered
          ? t('match.rematch.accept')
          : t('match.rematch.offerButton')}
    </button>
  );
}
