/// <reference lib="webworker" />
// Keeps the app's own files, so that it opens without a server. It keeps nothing that a server says.
import { addRoute, matchPrecache, precache } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

/** The app's pages. Any other address, such as /docs or an exercise's, is only ever the server's. */
const PAGES = /^\/(new|games|parallax|m\/[^/]+(\/review)?|t(\/[^/]+(\/cards)?)?)?\/?$/;

/** A network that has gone silent must not keep a game on this device from opening. */
const PATIENCE_MS = 4000;

/** The server's page comes first, so a reload always brings an upgrade. */
async function openPage(request: Request): Promise<Response> {
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = fetch(request);
  const fresh = await Promise.race([answer.catch(() => undefined), silence]);
  // A proxy answers with an error of its own while its server is away.
  if (fresh && fresh.status < 500) return fresh;
  return (await matchPrecache('/index.html')) ?? answer;
}

precache(self.__WB_MANIFEST);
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
