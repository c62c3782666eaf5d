import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { isOfClass, SignInFirst } from '../classes/class-token.tsx';
import { rich, t } from '../language/speaker.ts';
import type { Failure } from '../server/client.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { deskTokenOf, usePlaces } from './places.ts';
import { code } from './tags.tsx';

interface Props {
  readonly id: string;
  readonly failure: Failure;
  readonly token?: string;
  /** It was deleted while this page was open. */
  readonly deleted?: boolean;
}

export function NoTournament({ id, failure, token, deleted }: Props): ReactNode {
  const { status } = failure;
  const isLockedOut = status === 401 || status === 403;
  // A mangled link must not cost the place that this browser already holds.
  const other = usePlaces().find((place) => place.id === id && place.token !== token);
  if (isOfClass(failure)) return <SignInFirst />;
  const action =
    isLockedOut && other ? (
      <Link className="button primary" to={`/t/${id}#token=${other.token}`}>
        {other.entrant === null ? t('event.goToDesk') : t('event.goOnAs', { name: other.entrant })}
      </Link>
    ) : (
      <Link className="button primary" to={isLockedOut ? `/t/${id}#watch` : '/t'}>
        {isLockedOut ? t('event.watchButton') : t('event.yourTournaments')}
      </Link>
    );
  return isLockedOut ? (
    <DeadEnd title={t('event.lockedOut.title')} action={action}>
      {token && token === deskTokenOf(id)
        ? rich('event.lockedOut.organiser', { code, command: `regatta desk ${id}` })
        : t('event.lockedOut.entrant')}
    </DeadEnd>
  ) : (
    <DeadEnd title={t('event.missing.title')} action={action}>
      {deleted ? t('event.missing.deleted') : t('event.missing.unknown')}
    </DeadEnd>
  );
}
