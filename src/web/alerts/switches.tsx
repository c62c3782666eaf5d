import { Bell, BellOff, Volume2, VolumeX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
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
      {isMuted ? <VolumeX /> : <Volume2 />} Mute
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
        {on ? <Bell /> : <BellOff />} Notify me
      </button>
      <Alert reveal>
        {blocked &&
          'The browser did not allow it. Allow notifications in its settings for this site.'}
      </Alert>
    </>
  );
}
