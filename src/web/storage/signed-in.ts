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
  /** Seals their work on its way to the server. */
  readonly workKey: string;
  /** When the lesson was last known to end. Null on their own device, where the sign-in outlasts it. */
  readonly until: number | null;
  /** False if the teacher has switched hints off. */
  readonly hints?: boolean;
}

/** A class's link that this browser has opened: the teacher's, or the one that only shows. */
export interface ClassLink {
  readonly id: string;
  readonly name: string;
  readonly token: string;
  readonly role: 'teacher' | 'guest';
  /** The class was made here, and its teacher has not yet said that they have kept the link. */
  readonly unkept?: boolean;
}

export const signedIn = new Stored<SignedIn | null>('signed-in', null, 'everyone');

/** They stay while a member is signed in, so that a teacher can try a pupil's page in another tab. */
export const classLinks = new Stored<readonly ClassLink[]>('class-links', [], 'everyone');

/** One browser can be both the teacher's and a pupil's, so each tab notes which it last showed. */
export const isTeachersTab = new Stored('teaching', false, 'everyone-tab');

/** The sign-in that this page was drawn for. Another tab may since have changed the stored one. */
let own: SignedIn | null = null;

export const beforeSignOut = new Set<() => Promise<unknown>>();

/** Null if nobody is. A change of member loads every page afresh, except `/join`, which makes it. */
export function useSignedIn(): SignedIn | null {
  const now = useStored(signedIn);
  return now?.token === own?.token ? now : own;
}

/** Whose values this page reads and writes. */
export function memberHere(): SignedIn | null {
  return own;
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

/** Only a new page is sure to hold nothing of whoever has left: no query, worker or socket. */
export function startAfresh(path?: string): void {
  adopt(signedIn.get());
  stopStoring();
  document.body.replaceChildren();
  if (path) history.replaceState(null, '', path);
  location.reload();
}

/** Runs before any page reads what is stored. */
export function followSignIns(): void {
  adopt(signedIn.get());
  const check = (): void => {
    if (signedIn.get()?.token !== own?.token) startAfresh();
  };
  signedIn.onChangeElsewhere(check);
  // Back can bring a page out of the browser's memory just as it was left.
  let links: string | null = null;
  addEventListener('pagehide', () => {
    links = classLinks.text();
  });
  addEventListener('pageshow', (event) =>
    (event as PageTransitionEvent).persisted && links !== classLinks.text()
      ? startAfresh()
      : check(),
  );
}
