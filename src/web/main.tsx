import { onLanguage } from './language/choice.ts';
import { spoken } from './language/speaker.ts';
import { mount } from './mount.tsx';
import { Pages } from './routes.tsx';
import { migrateStorage } from './storage/migrate.ts';
import { followSignIns, signedIn } from './storage/signed-in.ts';
import { deviceNames, isParcel } from './storage/stored.ts';

/** Browsers have service workers only on HTTPS and localhost. Without one, the app needs its server. */
function keepForOffline(): void {
  navigator.serviceWorker?.register(`/service-worker.js?lang=${spoken.tag}`).catch(console.warn);
}

async function prepare(): Promise<void> {
  followSignIns();
  // The next class must not see the last one's names, even for a moment.
  if (signedIn.get()?.until) await (await import('./classes/sign-out.ts')).leaveIfEnded();
  // A member's work follows them, and so does whatever an earlier one left here unsent.
  if (signedIn.get() || deviceNames().some(isParcel)) await import('./storage/following.ts');
  await migrateStorage();
}

if (import.meta.env.PROD) onLanguage(keepForOffline);
void prepare().finally(() => mount(Pages));
