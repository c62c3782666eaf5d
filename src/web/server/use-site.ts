import { useQuery } from '@tanstack/react-query';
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

/** Undefined until the server has said. */
export function useSite(): Reach | undefined {
  const { data } = useQuery({
    queryKey: ['site'],
    queryFn: () => call<Site & Pick<Reach, 'hostOnly'>>(client, 'GET', '/site'),
  });
  return (
    data && {
      origin: (data.publicUrl ?? location.origin).replace(/\/+$/, ''),
      loopbackOnly: data.loopbackOnly,
      hostOnly: data.hostOnly,
    }
  );
}
