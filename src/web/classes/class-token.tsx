// How the ordinary pages of matches and tournaments open those of a class.
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { call } from '../../client/connection.ts';
import { isLocalId } from '../../client/saved-match.ts';
import { t } from '../language/speaker.ts';
import { client, type Failure, failureOf, isPassing } from '../server/client.ts';
import { classLinks, isTeachersTab, useSignedIn } from '../storage/signed-in.ts';
import { useStored } from '../storage/stored.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { Loading } from '../ui/loading.tsx';
import { pathOf } from './links.ts';

/** The token with which this tab sees a class, if it has one. */
export function useClassToken(id: string | undefined): string | undefined {
  const member = useSignedIn();
  const link = useStored(classLinks).find((each) => each.id === id)?.token;
  const own = member && member.class === id ? member.token : undefined;
  return useStored(isTeachersTab) ? (link ?? own) : (own ?? link);
}

interface Props {
  readonly of: 'matches' | 'tournaments';
  readonly id: string;
  /** It is given none if this belongs to no class, or to one that this browser is not in. */
  children(token: string | undefined): ReactNode;
}

/** An address does not name its class. The refusal of a request without a token does. */
export function WithClassToken({ of, id, children }: Props): ReactNode {
  const [member, links] = [useSignedIn(), useStored(classLinks)];
  const { data, isLoading, failureCount } = useQuery({
    queryKey: ['class-of', id],
    queryFn: () => classOf(`/${of}/${encodeURIComponent(id)}`),
    enabled: (member !== null || links.length > 0) && !isLocalId(id),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const token = useClassToken(data ?? undefined);
  // The page itself says what is wrong with the server.
  return isLoading && failureCount === 0 ? <Loading /> : children(token);
}

async function classOf(path: string): Promise<string | null> {
  try {
    await call(client, 'GET', path);
    return null;
  } catch (error) {
    if (isPassing(error)) throw error;
    return (failureOf(error).values as { class?: string } | undefined)?.class ?? null;
  }
}

export function isOfClass({ code }: Failure): boolean {
  return code === 'class-only' || code === 'signed-out';
}

export function SignInFirst(): ReactNode {
  const join = (
    <Link className="button primary" to="/join">
      {t('signedIn.first.button')}
    </Link>
  );
  return (
    <DeadEnd title={t('signedIn.first.title')} action={join}>
      {t('signedIn.first.text')}
    </DeadEnd>
  );
}

export function BackToClass({ id }: { readonly id: string }): ReactNode {
  const token = useClassToken(id);
  const link = useStored(classLinks).find((each) => each.token === token);
  return (
    <Link className="button" to={link ? pathOf(link) : `/c/${id}`}>
      <ArrowLeft /> {t('signedIn.backToClass')}
    </Link>
  );
}
