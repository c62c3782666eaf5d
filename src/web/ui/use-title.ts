import { useEffect } from 'react';
import { useSignedIn } from '../storage/signed-in.ts';

/**
 * A browser's history keeps titles after a sign-out. So a title that may name someone says whether
 * it is of a class, and is left out there and while a member is signed in.
 */
export function useTitle(title: string, ofClass?: boolean): void {
  const member = useSignedIn();
  const withheld = ofClass !== undefined && (ofClass || member !== null);
  useEffect(() => {
    document.title = withheld ? 'Regatta' : `${title} · Regatta`;
  }, [title, withheld]);
}
