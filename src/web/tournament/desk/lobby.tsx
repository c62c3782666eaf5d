import type { ReactNode } from 'react';
import { counted } from '../../../core/words.ts';
import { useSite } from '../../server/use-site.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { Alert } from '../../ui/notice.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { presentEntrants } from '../wording.ts';
import { useDesk, useDeskRequest } from './desk-context.ts';

/** The desk before the start: letting people in, and starting. */
export function Lobby(): ReactNode {
  const { view, cards } = useDesk();
  const entrants = presentEntrants(view).length;
  const { send, busy, failure } = useDeskRequest(entrants);
  const invite = view.joining ? cards?.invite : undefined;
  const path = invite && `/t/${view.id}#invite=${invite}`;
  const site = useSite();
  const oneScreen = view.pace === 'manual';
  const advice = invite
    ? 'Show the code to the room, and start when everyone is in. Starting closes joining.'
    : 'Hand out the join cards, and start when everyone has opened theirs.';
  const setJoining = (open: boolean, words: string): ReactNode => (
    <button type="button" className="button" onClick={() => send((desk) => desk.setJoining(open))}>
      {words}
    </button>
  );
  return (
    <section className="card callout desk-lobby" aria-label="Before the start">
      <div className="stack">
        <h2 aria-live="polite">{counted(entrants, 'entrant')} so far</h2>
        <p>
          {oneScreen ? 'Check the names, and start. Every game is played on this screen.' : advice}
        </p>
        <div className="row">
          <button
            type="button"
            className="button primary large"
            aria-disabled={busy}
            onClick={() => send((desk) => desk.start())}
          >
            Start the tournament
          </button>
          {path && site && (
            <DialogButton label="Enlarge the code" title="Scan to join">
              <div className="poster">
                <QrCode text={site.origin + path} label="The join link as a large QR code" />
              </div>
            </DialogButton>
          )}
          {view.joining && setJoining(false, 'Close joining')}
          {!invite && !oneScreen && cards && setJoining(true, 'Make a join link')}
        </div>
        <Alert>{failure}</Alert>
      </div>
      {path && <ShareLink label="Join link" path={path} />}
    </section>
  );
}
