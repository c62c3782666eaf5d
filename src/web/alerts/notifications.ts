import { Stored } from '../storage/stored.ts';

export const notifying = new Stored('notifying', false);

/** Browsers notify only for pages on HTTPS or localhost. */
export const CAN_NOTIFY = isSecureContext && typeof Notification !== 'undefined';

/** Resolves to whether the browser allows it. */
export async function askToNotify(): Promise<boolean> {
  const allowed = (await Notification.requestPermission()) === 'granted';
  notifying.set(allowed);
  return allowed;
}

/** Tells a player who asked for it, and is looking elsewhere. Android needs the service worker. */
export async function notify(title: string, body: string): Promise<void> {
  if (!CAN_NOTIFY || !document.hidden || !notifying.get() || Notification.permission !== 'granted')
    return;
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker?.active)
    await worker.showNotification(title, { body, icon: '/icon-192.png', data: location.href });
}

/** Takes down this page's notifications, whose news the player has come back to see. */
export async function clearNotifications(): Promise<void> {
  if (!CAN_NOTIFY || !notifying.get()) return;
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await worker?.getNotifications()) ?? []) {
    if (shown.data === location.href) shown.close();
  }
}
