import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSite } from '../../server/use-site.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { Alert } from '../../ui/notice.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { OnceButton } from '../once-button.tsx';
import { useDesk, useDeskRequest } from './desk-context.ts';

/** The join link, while there is one that this desk can show. */
export function useJoinPath(): string | undefined {
  const { view, cards } = useDesk();
  return view.joining && cards?.invite ? `/t/${view.id}#invite=${cards.invite}` : undefined;
}

export function JoiningButtons(): ReactNode {
  const path = useJoinPath();
  const site = useSite();
  return (
    <>
      {path && site && (
        <DialogButton label="Enlarge the code" title="Scan to join">
          <div className="poster">
            <QrCode text={site.origin + path} label="The join link as a large QR code" />
          </div>
        </DialogButton>
      )}
      <JoiningSwitch />
    </>
  );
}

function JoiningSwitch(): ReactNode {
  const { view, cards } = useDesk();
  const path = useJoinPath();
  const { send, busy, failure } = useDeskRequest(view.joining);
  const setJoining = (open: boolean, words: string): ReactNode => (
    <OnceButton disabled={busy} onPress={() => send((desk) => desk.setJoining(open))}>
      {words}
    </OnceButton>
  );
  return (
    <>
      {view.joining && setJoining(false, 'Close joining')}
      {!path && cards && setJoining(true, 'Make a join link')}
      <Alert>{failure}</Alert>
    </>
  );
}

/** For a format whose join link works after the start. */
export function LateJoining(): ReactNode {
  const path = useJoinPath();
  const label = (
    <>
      <UserPlus /> Latecomers
    </>
  );
  return (
    <DialogButton label={label} title="Let latecomers in">
      <p>Whoever joins by the link is paired as soon as someone is free.</p>
      {path && <ShareLink label="Join link" path={path} />}
      <JoiningSwitch />
    </DialogButton>
  );
}
