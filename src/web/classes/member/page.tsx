import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Navigate, useLocation, useNavigate, useParams } from 'react-router';
import { failureOf } from '../../server/client.ts';
import { classLinks, useSignedIn } from '../../storage/signed-in.ts';
import { useStored } from '../../storage/stored.ts';
import { Loading } from '../../ui/loading.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { EventList } from '../event-list.tsx';
import { keepLink, pathOf } from '../links.ts';
import { NoClass, OpenedClass } from '../opened-class.tsx';
import { Season } from '../season-table.tsx';
import { OwnTasks } from '../tasks/own-tasks.tsx';
import { askClass, type InClass } from '../use-class.ts';
import { Challenges } from './challenges.tsx';
import { Now } from './now.tsx';
import { PastGames } from './past-games.tsx';

/** `/c/{id}` is a member's page, or a guest's. With `#token=` it is a link that the teacher keeps or shares. */
export default function ClassPage(): ReactNode {
  const { id = '' } = useParams();
  const linked = new URLSearchParams(useLocation().hash.slice(1)).get('token');
  const member = useSignedIn();
  const link = useStored(classLinks).find((each) => each.id === id);
  const own = member?.class === id ? member.token : undefined;
  if (linked) return <Linked id={id} token={linked} />;
  if (!own && link?.role === 'teacher') return <Navigate to={pathOf(link)} replace />;
  const token = own ?? link?.token;
  if (!token) return <NoClass />;
  return (
    <OpenedClass id={id} token={token}>
      {(inClass) => <Class {...inClass} />}
    </OpenedClass>
  );
}

/** Keeps a token once the server knows it, so that a broken link cannot displace a good one. */
function Linked({ id, token }: { readonly id: string; readonly token: string }): ReactNode {
  const navigate = useNavigate();
  const { data, failureReason } = useQuery({
    queryKey: ['class-link', id, token],
    // A mangled token may hold characters that no header can.
    queryFn: () => askClass(id, token.replace(/[^!-~]/g, '?'), 'GET'),
    gcTime: 0,
  });
  useEffect(() => {
    if (!data) return;
    const { role } = data.you;
    if (role !== 'member') keepLink({ id, name: data.name, token, role });
    // The token leaves the address bar, where a projector would show it to the room.
    navigate(role === 'member' ? `/c/${id}` : pathOf({ id, role }), { replace: true });
  }, [data, id, token, navigate]);
  return failureReason ? <NoClass failure={failureOf(failureReason)} /> : <Loading />;
}

function Class(inClass: InClass): ReactNode {
  const { view } = inClass;
  const { you } = view;
  useTitle(view.name);
  return (
    <div className="stack">
      <h1>
        <bdi>{view.name}</bdi>
      </h1>
      <div className="class-columns">
        <div className="stack">
          {you.role === 'member' ? (
            <>
              <Now {...inClass} you={you} />
              <OwnTasks {...inClass} member={you.member} />
              <Challenges {...inClass} you={you} />
              <PastGames {...inClass} you={you} />
            </>
          ) : (
            <Season view={view} />
          )}
        </div>
        <div className="stack">
          {you.role === 'member' && <Season view={view} />}
          <EventList view={view} />
        </div>
      </div>
    </div>
  );
}
