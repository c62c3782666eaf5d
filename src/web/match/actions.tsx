import { Eye, Flag, Repeat, RotateCcw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Seat } from '../../core/seat.ts';
import type { MatchView } from '../../match/view.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { nameOf } from './narration.ts';
import type { Viewpoint } from './viewpoint.ts';

export function WatchLink({ id }: { readonly id: string }): ReactNode {
  const label = (
    <>
      <Eye /> Share
    </>
  );
  return (
    <DialogButton label={label} title="Let others watch">
      <p>Anyone with this link can watch. They cannot move, or see anything hidden.</p>
      <ShareLink label="Link for watching" path={`/m/${id}#watch`} />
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
      <Flag /> Resign
    </>
  );
  return (
    <DialogButton label={label} title="Resign this game?">
      {(close) => (
        <>
          <p>It ends at once, as a loss for {nameOf(match, seat)}.</p>
          <div className="row">
            <button
              type="button"
              className="button primary"
              onClick={() => {
                close();
                onResign();
              }}
            >
              Yes, resign
            </button>
            <button type="button" className="button" onClick={close}>
              Keep playing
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
      <X /> Cancel the invitation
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
      <RotateCcw /> Restart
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
        <Repeat /> Go to the rematch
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
      <Repeat /> {waiting ? 'Rematch offered' : offered ? 'Accept the rematch' : 'Rematch'}
    </button>
  );
}
