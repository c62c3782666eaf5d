import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { call } from '../../client/connection.ts';
import { isLocalId } from '../../client/saved-match.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { client } from '../server/client.ts';

export interface Played {
  readonly match: MatchView;
  readonly moves: readonly PastMove[];
}

/** Whether others can see a match that its players may take back and play on. */
export function mayOutliveEnding({ id, rewind }: MatchView): boolean {
  return rewind && !isLocalId(id);
}

/**
 * The ending that the address names as `?revision=`, or undefined if it names none. An ending that
 * may not last is put in the address, so that the page and any copy of its link stay on it.
 */
export function useLinkedEnding(present: Played): UseQueryResult<Played> | undefined {
  const [query, setQuery] = useSearchParams();
  const { match } = present;
  const isOver = match.status.state === 'over';
  const revision = (mayOutliveEnding(match) && query.get('revision')) || undefined;
  const isUnnamed = isOver && mayOutliveEnding(match) && !revision;
  useEffect(() => {
    if (!isUnnamed) return;
    setQuery({ ...Object.fromEntries(query), revision: String(match.revision) }, { replace: true });
  }, [isUnnamed, match.revision, query, setQuery]);
  const path = `/matches/${encodeURIComponent(match.id)}/ending`;
  const ending = useQuery({
    // It is fetched afresh whenever the match changes, since the host may have blanked a name in it.
    queryKey: ['ending', match.id, revision, match.revision],
    placeholderData: keepPreviousData,
    queryFn: ({ signal }) => call<Played>(client, 'GET', path, { query: { revision }, signal }),
    initialData: isOver && revision === String(match.revision) ? present : undefined,
    enabled: !!revision,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return revision ? ending : undefined;
}
