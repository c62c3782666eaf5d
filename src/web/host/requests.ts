import {
  keepPreviousData,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '../../client/connection.ts';
import type { HostPage } from '../../wire/host.ts';
import { client, explainFailure, queries } from '../server/client.ts';
import { hostToken } from './host-token.ts';

export type Kind = 'matches' | 'tournaments' | 'rooms';

/** Rooms are watched while a class works in them. */
const REFRESH_MS: Readonly<Record<Kind, number>> = {
  matches: 15_000,
  tournaments: 15_000,
  rooms: 2000,
};

export function usePage<Item>(
  kind: Kind,
  search: string,
  after?: string,
): UseQueryResult<HostPage<Item>> {
  const token = hostToken.get();
  return useQuery({
    queryKey: ['host', kind, search, after, token],
    queryFn: ({ signal }) =>
      call<HostPage<Item>>(client.as(token), 'GET', `/host/${kind}`, {
        query: { search, after },
        signal,
      }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS[kind],
    retry: false,
    gcTime: 0,
  });
}

export interface Removal {
  /** What came of the last request. */
  readonly done: string | undefined;
  readonly failure: string | undefined;
  delete(kind: Kind, id: string, title: string): void;
  blank(name: string, id?: string): void;
}

export function useRemoval(): Removal {
  const [done, setDone] = useState<string>();
  const { mutate, error } = useMutation({
    onMutate: () => setDone(undefined),
    mutationFn: (send: () => Promise<string>) => send(),
    onSuccess: (words) => setDone(words),
    onSettled: () => queries.invalidateQueries({ queryKey: ['host'] }),
  });
  const host = client.as(hostToken.get());
  return {
    done,
    failure: error ? explainFailure(error) : undefined,
    delete: (kind, id, title) =>
      mutate(async () => {
        await call(host, 'DELETE', `/host/${kind}/${encodeURIComponent(id)}`);
        return `Deleted: ${title}.`;
      }),
    blank: (name, id) =>
      mutate(async () => {
        await call(host, 'POST', '/host/blank', { body: { name, id } });
        return `The name is blanked ${id ? 'there' : 'everywhere'}.`;
      }),
  };
}
