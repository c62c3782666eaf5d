import { useEffect, useState } from 'react';
import { keeping } from './kept.ts';
import { memberHere } from './signed-in.ts';

/** A silent server must not keep anyone from their work. */
const PATIENCE_MS = 3000;

/** False while a member's work may be on its way from another device, so that they do not begin anew. */
export function useCaughtUp(): boolean {
  const [isCaughtUp, setCaughtUp] = useState(memberHere() === null);
  useEffect(() => {
    const timer = setTimeout(setCaughtUp, PATIENCE_MS, true);
    void keeping.follower?.catchUp().then(() => setCaughtUp(true));
    return () => clearTimeout(timer);
  }, []);
  return isCaughtUp;
}
