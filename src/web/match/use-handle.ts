import { useEffect, useState } from 'react';
import { LocalHandle } from '../../client/local-handle.ts';
import type { MatchHandle } from '../../client/match-handle.ts';
import { RemoteHandle } from '../../client/remote-handle.ts';
import { isLocalId } from '../../client/saved-match.ts';
import { ok, type Result } from '../../core/result.ts';
import { noteTimeUsed, openGame, savedGame } from '../device/saved-games.ts';
import { live } from '../server/live-socket.ts';

function open(id: string, tokens: readonly string[]): Result<MatchHandle> {
  if (isLocalId(id)) return openGame(id);
  return ok(new RemoteHandle({ url: location.origin, live, id, tokens }));
}

/** A match on the server or on this device. Neither argument may change. */
export function useHandle(id: string, tokens: readonly string[]): Result<MatchHandle> {
  const [handle, setHandle] = useState(() => open(id, tokens));
  useEffect(() => savedGame(id).onChangeElsewhere(() => setHandle(openGame(id))), [id]);
  useEffect(() => {
    const local = handle.ok && handle.value;
    if (!(local instanceof LocalHandle)) return undefined;
    const note = (): void => noteTimeUsed(local);
    // A page is hidden before it is reloaded or closed, and a phone may end it without a further word.
    document.addEventListener('visibilitychange', note);
    return () => {
      document.removeEventListener('visibilitychange', note);
      note();
    };
  }, [handle]);
  return handle;
}
