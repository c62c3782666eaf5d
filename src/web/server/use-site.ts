import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { call } from '../../client/connection.ts';
import type { Site } from '../../wire/live.ts';
import { client } from './client.ts';

export interface Reach {
  /** Where links for other people begin. */
  readonly origin: string;
  /** True if nobody on another device can open them. */
  readonly loopbackOnly: boolean;
  /** True if only the host may create a tournament. */
  readonly hostOnly: boolean;
}

/** A link is not kept waiting for longer by a network that has gone silent. */
const PATIENCE_MS = 3000;

function useReach(): UseQueryResult<Reach> {
  return useQuery({
    queryKey: ['site'],
    async queryFn() {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const { publicUrl, loopbackOnly, hostOnly } = await call<Site & Pick<Reach, 'hostOnly'>>(
        client,
        'GET',
        '/site',
        { signal },
      );
      return { origin: (publicUrl ?? location.origin).replace(/\/+$/, ''), loopbackOnly, hostOnly };
    },
  });
}

/** Undefined until the server has said. */
export function useSite(): Reach | undefined {
  return useReach().data;
}

/** Where links begin: at this page's own address, while the server cannot be asked for a better one. */
export function useLinkOrigin(): string | undefined {
  const { data, failureCount } = useReach();
  return data?.origin ?? (failureCount > 0 ? location.origin : undefined);
}
