import './tournament.css';
import { type ReactNode, useEffect } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import { Loading } from '../ui/loading.tsx';
import { Board } from './board/board.tsx';
import { OrganiserDesk } from './desk/desk.tsx';
import { EntrantPage } from './entrant/entrant-page.tsx';
import { JoinPage } from './entrant/join-page.tsx';
import { Heading } from './heading.tsx';
import { NoTournament } from './no-tournament.tsx';
import { keepPlace, takePart, useToken } from './places.ts';
import { useTournament } from './use-tournament.ts';
import { nameIn } from './wording.ts';

/** `/t/{id}` opens the place that this browser holds, or else watches. The fragment can say otherwise. */
export default function TournamentPage(): ReactNode {
  const { id = '' } = useParams();
  const fragment = new URLSearchParams(useLocation().hash.slice(1));
  const [invite, linked] = [fragment.get('invite'), fragment.get('token')];
  const watching = fragment.has('watch');
  const held = useToken(id);
  const navigate = useNavigate();

  useEffect(() => {
    if (linked || watching) takePart(id, linked);
    // The token leaves the address bar, where a projector would show it to the room.
    if (linked) navigate(`/t/${id}`, { replace: true });
  }, [id, linked, watching, navigate]);

  if (linked) return null;
  if (invite) return <JoinPage id={id} invite={invite} />;
  const token = watching ? undefined : held;
  return <Tournament key={token} id={id} token={token} />;
}

function Tournament({ id, token }: { readonly id: string; readonly token?: string }): ReactNode {
  const { view, refused, refresh } = useTournament(id, token);
  const you = view?.you;
  const title = you ? view.name : undefined;
  const entrant = view && you?.role === 'entrant' ? nameIn(view, you.entrant) : null;
  useEffect(() => {
    if (!token) return;
    takePart(id, token);
    if (title) keepPlace({ id, token, title, entrant });
  }, [id, token, title, entrant]);

  if (refused) return <NoTournament id={id} status={refused} token={token} />;
  if (!view) return <Loading />;
  if (!token) {
    return (
      <div className="projector">
        <Board view={view} heading={<Heading view={view} />} />
      </div>
    );
  }
  if (!you) return <NoTournament id={id} status={403} token={token} />;
  if (you.role === 'organiser')
    return <OrganiserDesk view={view} token={token} refresh={refresh} />;
  return <EntrantPage view={view} token={token} entrant={you.entrant} next={you.next} />;
}
