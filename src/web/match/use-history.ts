import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { MatchView, PastMove } from '../../match/view.ts';
import { client } from '../server/client.ts';

export interface History {
  /** The whole line, with any moves that lie ahead. */
  readonly moves: readonly PastMove[];
  /** False while `moves` is still that of an earlier revision. */
  readonly fresh: boolean;
  /** The ply being looked at, unless that is the present. */
  readonly at: number | undefined;
  readonly position: MatchView;
  lookAt(ply: number | undefined): void;
}

/** `present` is the match as `token` sees it. */
export function useHistory(present: MatchView, token: string | undefined): History {
  const { id, revision, you } = present;
  const [wanted, setWanted] = useState<number>();
  const at =
    wanted === undefined || wanted === present.ply || wanted > present.plies ? undefined : wanted;
  const moves = useQuery({
    queryKey: ['moves', id, you, revision],
    queryFn: () => client.as(token).moves(id),
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  const past = useQuery({
    queryKey: ['position', id, you, revision, at],
    queryFn: () => client.as(token).match(id, { at }),
    enabled: at !== undefined,
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
  });
  // What was kept from before may be the other seat's view, at a shared screen.
  const earlier = at !== undefined && past.data?.you === you ? past.data : undefined;
  return {
    moves: moves.data ?? [],
    fresh: moves.isSuccess && !moves.isPlaceholderData,
    at,
    position: earlier ?? present,
    lookAt: (ply) => setWanted(ply === present.ply ? undefined : ply),
  };
}
