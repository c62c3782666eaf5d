import { useQuery } from '@tanstack/react-query';
import { RegattaError } from '../../client/connection.ts';
import { client, type Failure } from '../server/client.ts';

/**
 * Where a token holds its place once the tournament of its link is gone: another event of the same
 * chain, or null. Undefined while the server is being asked.
 */
export function useMovedTo(
  id: string,
  token: string | undefined,
  refused: Failure | undefined,
): string | null | undefined {
  const enabled = refused?.status === 404 && token !== undefined;
  const { isPending, error } = useQuery({
    queryKey: ['moved', id, token],
    queryFn: () => client.as(token).tournament(id),
    enabled,
    gcTime: 0,
  });
  if (enabled && isPending) return undefined;
  const movedTo = enabled && error instanceof RegattaError && error.values?.movedTo;
  return typeof movedTo === 'string' ? movedTo : null;
}
