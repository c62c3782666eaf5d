import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { call } from '../../client/connection.ts';
import { t } from '../language/speaker.ts';
import { client } from '../server/client.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { Bunting } from '../ui/bunting.tsx';
import { Loading } from '../ui/loading.tsx';
import { Alert } from '../ui/notice.tsx';
import { useTitle } from '../ui/use-title.ts';

const REFRESH_MS = 2000;

/** A `live` answer is fetched again and again. */
export function useLoaded<T>(path: string, { live = false } = {}): UseQueryResult<T> {
  return useQuery({
    queryKey: ['league', path],
    queryFn: ({ signal }) => call<T>(client, 'GET', path, { signal }),
    refetchInterval: live && REFRESH_MS,
  });
}

interface Props<T> {
  readonly query: UseQueryResult<T>;
  children(answer: T): ReactNode;
}

/** What was last loaded stays in view while the server is away. */
export function Loaded<T>({ query, children }: Props<T>): ReactNode {
  const { data, error, failureReason } = query;
  if (data === undefined && error) return <Missing>{tellFailure(error)}</Missing>;
  return (
    <>
      <Alert>{failureReason && tellFailure(failureReason)}</Alert>
      {data === undefined ? <Loading /> : children(data)}
    </>
  );
}

export function Missing({ children }: { readonly children: ReactNode }): ReactNode {
  useTitle(t('league.missing.title'));
  return (
    <div className="stack narrow dead-end">
      <Bunting />
      <h1>{t('league.missing.title')}</h1>
      <p className="muted">{children}</p>
      <Link className="button primary" to="/">
        {t('league.missing.frontButton')}
      </Link>
    </div>
  );
}
