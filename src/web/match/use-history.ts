import { useEffect, useState } from 'react';
import type { MatchHandle } from '../../client/match-handle.ts';
import type { SeenMatch } from '../../match/change.ts';
import type { MatchView, PastMove } from '../../match/view.ts';

export interface History {
  /** The whole line, with any moves that lie ahead. */
  readonly moves: readonly PastMove[];
  /** The ply that was chosen. A server's match may take a while to show it. */
  readonly chosen: number;
  /** The ply that is shown, unless that is the present. */
  readonly at: number | undefined;
  readonly position: MatchView;
  lookAt(ply: number | undefined): void;
}

export function useHistory(handle: MatchHandle, { view: present, moves }: SeenMatch): History {
  const { revision, you, ply, plies, status } = present;
  const [wanted, setWanted] = useState<number>();
  const [fetched, setFetched] = useState<MatchView>();
  const chosen = wanted === undefined || wanted > plies ? ply : wanted;
  const looking = chosen !== ply;

  function lookAt(to: number | undefined): void {
    if (to === undefined || to === ply) setFetched(undefined);
    setWanted(to === ply ? undefined : to);
  }

  // An ending is not to be missed.
  const [wasOver, setWasOver] = useState(status.state === 'over');
  if (wasOver !== (status.state === 'over')) {
    setWasOver(!wasOver);
    lookAt(undefined);
  }

  useEffect(() => {
    if (!looking) return undefined;
    let current = true;
    handle.viewAt(chosen, you ?? 'spectator').then((view) => {
      if (current && view.ok && view.value.revision >= revision) setFetched(view.value);
    });
    return () => {
      current = false;
    };
  }, [handle, looking, chosen, you, revision]);

  // What was fetched before may be the other seat's view, at a shared screen.
  const earlier = looking && fetched?.you === you ? fetched : undefined;
  return { moves, chosen, at: earlier?.ply, position: earlier ?? present, lookAt };
}
