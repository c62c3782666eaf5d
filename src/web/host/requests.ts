import {
  keepPreviousData,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { call } from '../../client/connection.ts';
import type { Erased, HostPage } from '../../wire/host.ts';
import { t } from '../language/speaker.ts';
import { client, queries } from '../server/client.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { hostToken } from './host-token.ts';

export type Kind = 'matches' | 'tournaments' | 'classes' | 'rooms';

/** Rooms are watched while a class works in them. */
const REFRESH_MS: Readonly<Record<Kind, number>> = {
  matches: 15_000,
  tournaments: 15_000,
  classes: 15_000,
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
  /** Whether it left a copy on the disk. */
  readonly lingers: boolean;
  readonly failure: string | undefined;
  delete(kind: Kind, id: string, title: () => string): void;
  blank(name: string, id?: string): void;
}

export function useRemoval(): Removal {
  const { mutate, data, error } = useMutation({
    mutationFn: async ({ send, done }: { send(): Promise<Erased>; done(): string }) => ({
      ...(await send()),
      done,
    }),
    onSettled: () => queries.invalidateQueries({ queryKey: ['host'] }),
  });
  const host = client.as(hostToken.get());
  return {
    done: data?.done(),
    lingers: data?.lingers ?? false,
    failure: error ? tellFailure(error) : undefined,
    delete: (kind, id, title) =>
      mutate({
        send: () => call(host, 'DELETE', `/host/${kind}/${encodeURIComponent(id)}`),
        done: () => t('host.delete.done', { title: title() }),
      }),
    blank: (name, id) =>
      mutate({
        send: () => call(host, 'POST', '/host/blank', { body: { name, id } }),
        done: () => t(id ? 'host.blank.doneThere' : 'host.blank.doneEverywhere'),
      }),
  };
}
