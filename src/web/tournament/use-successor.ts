import { useQuery } from '@tanstack/react-query';
import { client, failureOf } from '../server/client.ts';

/** For a desk: the successor's id, null if there is none or it was deleted, undefined until known. */
export function useSuccessor(
  id: string | null,
  token: string | undefined,
): string | null | undefined {
  const { isPending, error } = useQuery({
    queryKey: ['successor', id, token],
    queryFn: () => client.as(token).desk(id!).view(),
    enabled: id !== null,
    gcTime: 0,
  });
  if (id === null || failureOf(error).status === 404) return null;
  return isPending ? undefined : id;
}
