import { call } from '../../client/connection.ts';
import { hasUnsaved } from '../storage/stored.ts';
import { client } from './client.ts';

/** Reloads the page if the server has another build of the app. Seats are kept in the browser's storage. */
export function reloadIfOutdated(build: string): void {
  if (import.meta.env.DEV || document.querySelector(`script[src="${CSS.escape(build)}"]`)) return;
  // The reload would lose a seat or a game.
  if (hasUnsaved()) return;
  try {
    // Once for each build: while a cluster is upgraded, the same old page may come back.
    if (sessionStorage.getItem(build)) return;
    sessionStorage.setItem(build, 'reloaded');
  } catch {
    // Without storage, the page might reload for ever.
    return;
  }
  location.reload();
}

/** For a page that has no socket to tell it of an upgrade. A server that is away has none to bring. */
export function checkBuild(): void {
  call<{ build: string }>(client, 'GET', '/live/build').then(
    ({ build }) => reloadIfOutdated(build),
    () => {},
  );
}
