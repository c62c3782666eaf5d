import { Bell, BellOff, Volume2, VolumeX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../language/speaker.ts';
import { useStored } from '../storage/stored.ts';
import { Alert } from '../ui/notice.tsx';
import { askToNotify, CAN_NOTIFY, notifying } from './notifications.ts';
import { muted } from './sound.ts';

export function MuteSwitch(): ReactNode {
  const isMuted = useStored(muted);
  return (
    <button
      type="button"
      className="button"
      aria-pressed={isMuted}
      onClick={() => muted.set(!isMuted)}
    >
      {isMuted ? <VolumeX /> : <Volume2 />} {t('match.muteButton')}
    </button>
  );
}

export function NotifySwitch(): ReactNode {
  const asked = useStored(notifying);
  const [blocked, setBlocked] = useState(false);
  if (!CAN_NOTIFY) return null;
  const on = asked && Notification.permission === 'granted';

  async function toggle(): Promise<void> {
    if (on) notifying.set(false);
    else setBlocked(!(await askToNotify()));
  }

  return (
    <>
      <button type="button" className="button" aria-pressed={on} onClick={toggle}>
        {on ? <Bell /> : <BellOff />} {t('match.notifyButton')}
      </button>
      <Alert reveal>{blocked && t('match.notificationsBlocked')}</Alert>
    </>
  );
}
