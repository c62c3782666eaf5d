import { useEffect } from 'react';

/** Keeps the screen on while `wanted`, where the browser allows it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go of a hidden page's lock, and refuses one to save a low battery.
    function hold(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    }
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
