import { onLanguage } from './language/choice.ts';
import { spoken } from './language/speaker.ts';
import { mount } from './mount.tsx';
import { Pages } from './routes.tsx';
import { migrateStorage } from './storage/migrate.ts';
import { followSignIns } from './storage/signed-in.ts';

/** Browsers have service workers only on HTTPS and localhost. Without one, the app needs its server. */
function keepForOffline(): void {
  navigator.serviceWorker?.register(`/service-worker.js?lang=${spoken.tag}`).catch(console.warn);
}

followSignIns();
if (import.meta.env.PROD) onLanguage(keepForOffline);
void migrateStorage().finally(() => mount(Pages));
