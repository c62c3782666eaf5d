import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Failure } from '../server/client.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { usePlaces } from './places.ts';

interface Props {
  readonly id: string;
  readonly failure: Failure;
  readonly token?: string;
}

export function NoTournament({ id, failure: { status, detail }, token }: Props): ReactNode {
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
      It may have been cut short, or replaced by a newer one. An entrant gets a new link from the
      organiser, and an organiser from <code>regatta desk {id}</code>
    </DeadEnd>
  ) : (
    <DeadEnd title="No such tournament" action={action}>
      {detail?.includes('deleted')
        ? detail
        : 'This server has no tournament at this link. It may have been deleted, or the link cut short.'}
    </DeadEnd>
  );
}
