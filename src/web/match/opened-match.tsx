import { type ReactNode, useSyncExternalStore } from 'react';
import { Link } from 'react-router';
import type { MatchHandle, MatchState } from '../../client/match-handle.ts';
import type { Refusal } from '../../core/result.ts';
import { isOfClass, SignInFirst } from '../classes/class-token.tsx';
import { t } from '../language/speaker.ts';
import { client, type Failure } from '../server/client.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { AwaitingServer, ServerTrouble } from '../server/trouble.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';

interface Props {
  readonly handle: MatchHandle;
  children(state: MatchState): ReactNode;
}

/** Follows a match, and says why it is not there until it is. */
export function OpenedMatch({ handle, children }: Props): ReactNode {
  const state = useSyncExternalStore(handle.subscribe, handle.state);
  const { id } = handle;
  const { problem, seen } = state;
  if (problem?.status === 404 && seen.length > 0) {
    return <DeadEnd title={t('match.deleted.title')}>{t('match.deleted.text')}</DeadEnd>;
  }
  if (problem && (seen.length === 0 || problem.status < 500)) {
    return <NoMatch id={id} failure={problem} onRetry={() => handle.retry()} />;
  }
  if (seen.length > 0) return children(state);
  return <AwaitingServer name={id} ask={() => client.match(id)} onRetry={() => handle.retry()} />;
}

export function NotOnDevice({ refusal }: { readonly refusal: Refusal }): ReactNode {
  return <DeadEnd title={t('match.notOnDevice.title')}>{tellFailure(refusal)}</DeadEnd>;
}

interface NoMatchProps {
  readonly id: string;
  readonly failure: Failure;
  onRetry(): void;
}

export function NoMatch({ id, failure, onRetry }: NoMatchProps): ReactNode {
  if (isOfClass(failure)) return <SignInFirst />;
  if (failure.status === 404) {
    return <DeadEnd title={t('match.notFound.title')}>{t('match.notFound.text')}</DeadEnd>;
  }
  if (failure.status !== 401 && failure.status !== 403) {
    return <ServerTrouble failure={failure} onRetry={onRetry} />;
  }
  const watch = (
    <Link className="button primary" to={`/m/${id}#watch`}>
      {t('match.watchButton')}
    </Link>
  );
  return (
    <DeadEnd title={t('match.noSeat.title')} action={watch}>
      {t('match.noSeat.text')}
    </DeadEnd>
  );
}
