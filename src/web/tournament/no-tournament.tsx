import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Failure } from '../server/client.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { deskTokenOf, usePlaces } from './places.ts';

interface Props {
  readonly id: string;
  readonly failure: Failure;
  readonly token?: string;
  /** It was deleted while this page was open. */
  readonly deleted?: boolean;
}

export function NoTournament({ id, failure: { status }, token, deleted }: Props): ReactNode {
  const isLockedOut = status === 401 || status === 403;
  // A mangled link must not cost the place that this browser already holds.
  const other = usePlaces().find((place) => place.id === id && place.token !== token);
  const action =
    isLockedOut && other ? (
      <Link className="button primary" to={`/t/${id}#token=${other.token}`}>
        {other.entrant === null ? 'Go to your desk' : `Go on as ${other.entrant}`}
      </Link>
    ) : (
      <Link className="button primary" to={isLockedOut ? `/t/${id}#watch` : '/t'}>
        {isLockedOut ? 'Watch the tournament' : 'Your tournaments'}
      </Link>
    );
  return isLockedOut ? (
    <DeadEnd title="This link holds no place" action={action}>
      {token && token === deskTokenOf(id) ? (
        <>
          The organiser’s link has been replaced. Whoever runs the server can make you a new one
          with <code>regatta desk {id}</code>
        </>
      ) : (
        'It may have been cut short, or replaced by a newer one. Ask the organiser for your link.'
      )}
    </DeadEnd>
  ) : (
    <DeadEnd title="No such tournament" action={action}>
      {deleted
        ? 'This tournament has been deleted.'
        : 'This server has no tournament at this link. It may have been deleted, or the link cut short.'}
    </DeadEnd>
  );
}
