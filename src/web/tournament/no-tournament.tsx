import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { DeadEnd } from '../ui/dead-end.tsx';

interface Props {
  readonly id: string;
  /** The status with which the server refused. */
  readonly status: number;
}

export function NoTournament({ id, status }: Props): ReactNode {
  const isLockedOut = status === 401 || status === 403;
  const action = (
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
      This server cannot open a tournament at this link. Check that all of it was copied.
    </DeadEnd>
  );
}
