import { useQuery } from '@tanstack/react-query';
import { RegattaError } from '../../client/connection.ts';
import { foldTournament } from '../../client/tournament-changes.ts';
import type { TournamentView } from '../../tournament/view.ts';
import { client, isPassing } from '../server/client.ts';
import { useConnection, useLive } from '../server/use-live.ts';

const POLL_MS = 3000;

export interface LiveTournament {
  readonly view: TournamentView | undefined;
  /** The status with which the server refused to show it. */
  readonly refused: number | undefined;
  /** Asks at once, since the socket gathers a large field's news for some seconds. */
  refresh(): Promise<unknown>;
}

export function useTournament(id: string, token: string | undefined): LiveTournament {
  const { state: pushed, problem } = useLive('tournament', id, token, foldTournament);
  // Some school networks let no WebSocket through, and the event must go on there too.
  const lost = useConnection() === 'lost';
  const { data, error, refetch } = useQuery({
    queryKey: ['tournament', id, token],
    queryFn: ({ signal }) => client.as(token).tournament(id, { signal }),
    enabled: lost,
    refetchInterval: POLL_MS,
    refetchIntervalInBackground: true,
    structuralSharing: false,
    gcTime: 0,
  });
  const failed = error instanceof RegattaError && !isPassing(error) ? error : undefined;
  return {
    view: data && data.revision > (pushed?.revision ?? -1) ? data : pushed,
    refused: problem?.status ?? (lost ? failed?.status : undefined),
    refresh: refetch,
  };
}
