// Who of a class is at this device. Whatever any page keeps in a `Stored` meanwhile leaves with them.
import { Stored, stopStoring, storeFor, useStored } from './stored.ts';

export interface SignedIn {
  /** The class's id. */
  readonly class: string;
  readonly member: string;
  /** What to call them. */
  readonly label: string;
  /** Opens the class, its events and its games. */
  readonly token: string;
  /** When the lesson was last known to end. Null on their own device, where the sign-in outlasts it. */
  readonly until: number | null;
}

export const signedIn = new Stored<SignedIn | null>('signed-in', null, 'everyone');

/** The sign-in that this page was drawn for. Another tab may since have changed the stored one. */
let own: SignedIn | null = null;

export const beforeSignOut = new Set<() => Promise<unknown>>();

/** Null if nobody is. A change of member loads every page afresh, except `/join`, which makes it. */
export function useSignedIn(): SignedIn | null {
  const now = useStored(signedIn);
  return now?.token === own?.token ? now : own;
}

/** Lets work be sent while the token is still good. Sign out waits a few seconds for it at most. */
export function onSignOut(send: () => Promise<unknown>): () => void {
  beforeSignOut.add(send);
  return () => beforeSignOut.delete(send);
}

/** Makes the stored values those of this sign-in, and removes those of any other. */
export function adopt(now: SignedIn | null): void {
  own = now;
  storeFor(now ? `${now.class}.${now.member}` : undefined);
}

/** Only a new page is sure to hold nothing of the last member: no query, worker or socket. */
export function startAfresh(): void {
  const path = own ? '/join' : undefined;
  adopt(signedIn.get());
  stopStoring();
  document.body.replaceChildren();
  if (path) location.replace(path);
  else location.reload();
}

/** Runs before any page reads what is stored. */
export function followSignIns(): void {
  adopt(signedIn.get());
  const check = (): void => {
    if (signedIn.get()?.token !== own?.token) startAfresh();
  };
  signedIn.onChangeElsewhere(check);
  // Back can bring a page out of the browser's memory just as it was left.
  addEventListener('pageshow', check);
}
