import { call } from '../../client/connection.ts';
import { client, failureOf, isPassing } from '../server/client.ts';
import { beforeSignOut, signedIn, startAfresh } from '../storage/signed-in.ts';
import { askClass, hasEnded } from './use-class.ts';

/** A server that is away must not keep a name on the device. */
const PATIENCE_MS = 3000;

let leaving: Promise<void> | undefined;

function inTime<T>(work: Promise<T>): Promise<T | undefined> {
  return Promise.race([
    work,
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
}

/** Every sign-out goes through here. The page is then loaded afresh, at `path` if one is given. */
export function leave(path?: string): Promise<void> {
  const token = signedIn.get()?.token;
  leaving ??= (async () => {
    await inTime(Promise.allSettled([...beforeSignOut].map((send) => send())));
    await inTime(
      Promise.allSettled([call(client.as(token), 'POST', '/sign-out'), closeNotifications()]),
    );
    // Someone else may have signed in meanwhile, in another tab.
    if (signedIn.get()?.token === token) signedIn.set(undefined);
    startAfresh(path);
  })();
  return leaving;
}

async function closeNotifications(): Promise<void> {
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await worker?.getNotifications()) ?? []) shown.close();
}

/** For a page that opens on a shared computer. If the sign-in has ended, that page is never drawn. */
export async function leaveIfEnded(): Promise<void> {
  const { class: id, token, until } = signedIn.get()!;
  const isRefused = askClass(id, token, 'GET').then(
    () => false,
    (error) => (isPassing(error) ? undefined : hasEnded(failureOf(error))),
  );
  if (!((await inTime(isRefused)) ?? Date.now() > until!)) return;
  await leave();
  await new Promise(() => {});
}
