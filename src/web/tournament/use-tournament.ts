import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { RegattaError } from '../../client/connection.ts';
import type { TournamentView } from '../../tournament/view.ts';
import { foldTournament } from '../../wire/tournament-changes.ts';
import { client, type Failure, failureOf, isPassing, queries } from '../server/client.ts';
import { useConnection, useLive } from '../server/use-live.ts';

export const POLL_MS = 3000;

export interface LiveTournament {
  readonly view: TournamentView | undefined;
  /** Why the server refuses to show it. */
  readonly refused: Failure | undefined;
  /** It was there when this page began to follow it, and is gone. */
  readonly deleted: boolean;
  /** Takes the view that a request answered with, which the socket may bring only seconds later. */
  show(answer: TournamentView): void;
}

const arrivals = new WeakMap<TournamentView, number>();

/** When a view reached this page. Its `remainingMs` counts from then. */
export function arrivalOf(view: TournamentView): number {
  if (!arrivals.has(view)) arrivals.set(view, Date.now());
  return arrivals.get(view)!;
}

export function useTournament(id: string, token: string | undefined): LiveTournament {
  const { state: pushed, problem } = useLive('tournament', id, token, foldTournament);
  // Some school networks let no WebSocket through, and the event must go on there too.
  const lost = useConnection() === 'lost';
  const queryKey = ['tournament', id, token];
  const { data, error } = useQuery({
    queryKey,
    queryFn: ({ signal }) => client.as(token).tournament(id, { signal }),
    enabled: lost,
    refetchInterval: POLL_MS,
    refetchIntervalInBackground: true,
    structuralSharing: false,
    gcTime: 0,
  });
  const failed = error instanceof RegattaError && !isPassing(error) ? error : undefined;
  // Without the socket, a later answer of the same revision still has the truer countdown.
  const view = data && data.revision >= (pushed?.revision ?? -1) + (lost ? 0 : 1) ? data : pushed;
  const seen = useRef<string>(undefined);
  if (view) {
    arrivalOf(view);
    seen.current = id;
  }
  const refused = problem ?? (lost && failed ? failureOf(failed) : undefined);
  return {
    view,
    refused,
    deleted: refused?.status === 404 && seen.current === id,
    show: (answer) => queries.setQueryData(queryKey, answer),
  };
}
