import { MonitorSmartphone } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { MatchView } from '../../match/view.ts';
import { t } from '../language/speaker.ts';
import { helpIn } from '../storage/help.ts';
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

/** The link that holds this screen's seats. In a tournament it holds the entrant's whole place. */
export function MoveSeat({
  match,
  tokens,
  invite,
  words = t('match.seat.moveTitle'),
}: Props & { readonly words?: string }): ReactNode {
  const { id, tournament, status } = match;
  function path(): string {
    const keys = new URLSearchParams(tokens.map((token) => ['token', token]));
    if (tournament) return `/t/${tournament.id}#${keys}`;
    if (invite && status.state === 'waiting') keys.set('invite', invite);
    if (helpIn(id)) keys.set('aided', '1');
    return `/m/${id}#${new URLSearchParams([...keys, ...packMarks(id)])}`;
  }
  const label = (
    <>
      <MonitorSmartphone /> {words}
    </>
  );
  return (
    <DialogButton label={label} title={t('match.seat.moveTitle')}>
      {() => (
        <>
          <Notice>
            <strong>{t('match.seat.keepPrivate')}</strong> {t('match.seat.whyPrivate')}
          </Notice>
          <ShareLink label={t('match.seat.linkLabel')} path={path()} />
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
      <section className="card stack tight seat-offer" aria-label={t('match.seat.saveLabel')}>
        <Alert>{t('match.seat.storageBlocked')}</Alert>
        <MoveSeat {...props} words={t('match.seat.saveButton')} />
      </section>
    );
  }
  if (isDismissed || !isSlow(props.match)) return null;
  return (
    <section className="card row spread seat-offer" aria-label={t('match.seat.saveLabel')}>
      <p className="small">{t('match.seat.longGame')}</p>
      <div className="row">
        <MoveSeat {...props} words={t('match.seat.saveButton')} />
        <button type="button" className="button quiet" onClick={() => dismissed.set(true)}>
          {t('match.seat.dismissButton')}
        </button>
      </div>
    </section>
  );
}
