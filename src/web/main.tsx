import { mount } from './mount.tsx';
import { Pages } from './routes.tsx';
import { migrateStorage } from './storage/migrate.ts';

void migrateStorage().finally(() => mount(<Pages />));

// Browsers have service workers only on HTTPS and localhost. Without one, the app needs its server.
if (import.meta.env.PROD) {
  addEventListener('load', () =>
    navigator.serviceWorker?.register('/service-worker.js').catch(console.warn),
  );
}
