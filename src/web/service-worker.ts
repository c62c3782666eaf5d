/// <reference lib="webworker" />
// Keeps the app's own files, so that it opens without a server. It keeps nothing that a server says.
import { addRoute, matchPrecache, precache } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

/** The app's pages. Any other address, such as /docs or an exercise's, is only ever the server's. */
const PAGES =
  /^\/(new|games|puzzles(\/[^/]+)?|lessons\/[^/]+|join|parallax|write-a-bot|workshop|m\/[^/]+(\/review)?|t(\/[^/]+(\/cards)?)?)?\/?$/;

/** A network that has gone silent must not keep a game on this device from opening. */
const PATIENCE_MS = 4000;

/** A page registers this worker under its language, whose files alone are kept. */
function isInLanguage(file: string | { url: string }): boolean {
  const url = typeof file === 'string' ? file : file.url;
  const [, tag] = /\.([\w-]+)\.json$/.exec(url) ?? [];
  return !tag || tag === (new URL(location.href).searchParams.get('lang') ?? 'en');
}

/** The server's page comes first, so a reload always brings an upgrade. */
async function openPage(request: Request): Promise<Response> {
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = fetch(request);
  const fresh = await Promise.race([answer.catch(() => undefined), silence]);
  // A proxy answers with an error of its own while its server is away.
  if (fresh && fresh.status < 500) return fresh;
  return (await matchPrecache('/index.html')) ?? answer;
}

/** False only if something answers at this address, and is plainly not Regatta. */
async function isStillOurs(): Promise<boolean> {
  const answer = await fetch('/manifest.webmanifest', { cache: 'no-store' }).catch(() => undefined);
  // A proxy's error or its page for signing in tells nothing of what is behind it.
  if (!answer || answer.redirected || ![200, 404].includes(answer.status)) return true;
  return (await answer.text()).includes('"name":"Regatta"');
}

/** A port such as 3000 serves one app today and another tomorrow. The games stay in storage. */
async function stepAsideIfReplaced(pageId: string): Promise<void> {
  if (await isStillOurs()) return;
  const page = (await self.clients.get(pageId)) as WindowClient | undefined;
  const ours = (await caches.keys()).filter((name) => /^(workbox-precache|regatta-)/.test(name));
  await Promise.all(ours.map((name) => caches.delete(name)));
  await self.registration.unregister();
  // It may have been given our files.
  await page?.navigate(page.url);
}

// This comes first, since a listener that answers a request keeps it from the later ones.
self.addEventListener('fetch', (event) => {
  const { mode, method } = event.request;
  if (mode === 'navigate' && method === 'GET') {
    event.waitUntil(stepAsideIfReplaced(event.resultingClientId));
  }
});

precache(self.__WB_MANIFEST.filter(isInLanguage));
addRoute({ directoryIndex: '', cleanURLs: false });

self.addEventListener('fetch', (event) => {
  const { mode, method, url } = event.request;
  if (mode === 'navigate' && method === 'GET' && PAGES.test(new URL(url).pathname)) {
    event.respondWith(openPage(event.request));
  }
});

// Games are in the browser's storage, which no upgrade touches, so a new worker need not wait.
self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

async function showPage(url: string): Promise<void> {
  const open = (await self.clients.matchAll({ type: 'window' })).find((page) => page.url === url);
  await (open ? open.focus() : self.clients.openWindow(url));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data));
});
