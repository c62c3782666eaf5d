import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../language/speaker.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { Loading } from '../ui/loading.tsx';
import { type Failure, failureOf } from './client.ts';
import { tellFailure } from './tell-failure.ts';

/** An ordinary answer has come by then. */
const SUSPICIOUS_MS = 1500;

interface Props {
  readonly failure: Failure;
  onRetry(): void;
}

/** A whole page that needs the server, while the server cannot give it. */
export function ServerTrouble({ failure, onRetry }: Props): ReactNode {
  const retry = (
    <button type="button" className="button primary" onClick={() => onRetry()}>
      {t('refusal.trouble.retryButton')}
    </button>
  );
  return (
    <DeadEnd title={t('refusal.trouble.title')} action={retry}>
      {tellFailure(failure)} {t('refusal.trouble.gamesKept')}
    </DeadEnd>
  );
}

interface AwaitingProps extends Pick<Props, 'onRetry'> {
  /** Stands for the request. */
  readonly name: string;
  ask(): Promise<unknown>;
}

/** Stands in for what the socket has not brought. A socket tells no cause, so a request asks. */
export function AwaitingServer({ name, ask, onRetry }: AwaitingProps): ReactNode {
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setLate, SUSPICIOUS_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const { failureReason } = useQuery({
    queryKey: ['cause', name],
    queryFn: ask,
    enabled: late,
    gcTime: 0,
  });
  return failureReason ? (
    <ServerTrouble failure={failureOf(failureReason)} onRetry={onRetry} />
  ) : (
    <Loading />
  );
}
