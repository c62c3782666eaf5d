import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { JoinCode } from '../../classes/join-code.tsx';
import { t } from '../../language/speaker.ts';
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

/** The same way in, for those who must type it. */
export function JoiningCode(): ReactNode {
  const { view, cards } = useDesk();
  if (!view.joining || !cards?.invite) return null;
  return <JoinCode kind="tournament" id={view.id} invite={cards.invite} />;
}

export function JoiningButtons(): ReactNode {
  const path = useJoinPath();
  const site = useSite();
  return (
    <>
      {path && site && (
        <DialogButton label={t('desk.joining.enlargeButton')} title={t('desk.joining.posterTitle')}>
          <div className="poster">
            <QrCode text={site.origin + path} label={t('desk.joining.posterLabel')} />
          </div>
          <JoiningCode />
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
      {view.joining && setJoining(false, t('desk.joining.closeButton'))}
      {!path && cards && setJoining(true, t('desk.joining.openButton'))}
      <Alert>{failure}</Alert>
    </>
  );
}

/** For a format whose join link works after the start. */
export function LateJoining(): ReactNode {
  const path = useJoinPath();
  const label = (
    <>
      <UserPlus /> {t('desk.joining.latecomersButton')}
    </>
  );
  return (
    <DialogButton label={label} title={t('desk.joining.latecomersTitle')}>
      <p>{t('desk.joining.latecomersNote')}</p>
      {path && <ShareLink label={t('desk.joining.link')} path={path} />}
      <JoiningCode />
      <JoiningSwitch />
    </DialogButton>
  );
}
