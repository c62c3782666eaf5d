import { MonitorSmartphone } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { MatchView } from '../../match/view.ts';
import { packMarks } from '../storage/pencil-marks.ts';
import { useSeatsUnsaved } from '../storage/seats.ts';
import { Stored, useStored } from '../storage/stored.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { Alert, Notice } from '../ui/notice.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { isSlow } from './clock.ts';

interface Props {
  readonly match: MatchView;
  readonly tokens: readonly string[];
  readonly invite: string | undefined;
}

const TITLE = 'Continue on another device';

/** The link that holds this screen's seats. In a tournament it holds the entrant's whole place. */
export function MoveSeat({
  match,
  tokens,
  invite,
  words = TITLE,
}: Props & { readonly words?: string }): ReactNode {
  const { id, tournament, status } = match;
  function path(): string {
    const keys = new URLSearchParams(tokens.map((token) => ['token', token]));
    if (tournament) return `/t/${tournament.id}#${keys}`;
    if (invite && status.state === 'waiting') keys.set('invite', invite);
    return `/m/${id}#${new URLSearchParams([...keys, ...packMarks(id)])}`;
  }
  const label = (
    <>
      <MonitorSmartphone /> {words}
    </>
  );
  return (
    <DialogButton label={label} title={TITLE}>
      {() => (
        <>
          <Notice>
            <strong>Keep this link to yourself.</strong> Whoever opens it sees all that you see, and
            can move or resign in your name. To let others watch, use Share.
          </Notice>
          <ShareLink label="Private link to your seat" path={path()} />
        </>
      )}
    </DialogButton>
  );
}

/** For a browser that will not store the seat, and for a game of days, which can outlast what it stores. */
export function SaveSeatOffer(props: Props): ReactNode {
  const { id } = props.match;
  const dismissed = useMemo(() => new Stored(`seat-saved.${id}`, false), [id]);
  const isDismissed = useStored(dismissed);
  if (useSeatsUnsaved()) {
    return (
      <section className="card stack tight seat-offer" aria-label="Save your seat">
        <Alert>
          This browser’s storage is full or blocked, so your seat is lost if this page is closed or
          reloaded. Save its link, which brings you back.
        </Alert>
        <MoveSeat {...props} words="Save its link" />
      </section>
    );
  }
  if (isDismissed || !isSlow(props.match)) return null;
  return (
    <section className="card row spread seat-offer" aria-label="Save your seat">
      <p className="small">This game may last for days, and a browser can forget your seat.</p>
      <div className="row">
        <MoveSeat {...props} words="Save its link" />
        <button type="button" className="button quiet" onClick={() => dismissed.set(true)}>
          Dismiss
        </button>
      </div>
    </section>
  );
}
