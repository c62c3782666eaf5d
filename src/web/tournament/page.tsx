import './tournament.css';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Navigate, useLocation, useNavigate, useParams } from 'react-router';
import type { TournamentView } from '../../tournament/view.ts';
import { BackToClass, WithClassToken } from '../classes/class-token.tsx';
import { Loading } from '../ui/loading.tsx';
import { Board } from './board/board.tsx';
import { OrganiserDesk } from './desk/desk.tsx';
import { EntrantPage } from './entrant/entrant-page.tsx';
import { JoinPage } from './entrant/join-page.tsx';
import { Heading } from './heading.tsx';
import { NoTournament } from './no-tournament.tsx';
import { deskTokenOf, keepPlace, pathFor, takePart, tokenOf, usePlaces } from './places.ts';
import { useOnward } from './succession.ts';
import { usePageKind } from './use-page-kind.ts';
import { useTournament } from './use-tournament.ts';
import { nameIn } from './wording.ts';

/** `/t/{id}` opens the place that this browser holds, or else watches. The fragment can say otherwise. */
export default function TournamentPage(): ReactNode {
  const { id = '' } = useParams();
  const { hash } = useLocation();
  const fragment = new URLSearchParams(hash.slice(1));
  const [invite, linked] = [fragment.get('invite'), fragment.get('token')];
  const watching = fragment.has('watch');
  // Chosen once for an address, so that what another tab opens cannot change this one's part.
  const token = useMemo(() => {
    const held = tokenOf(id);
    return hash === '#play' ? held : held && (deskTokenOf(id) ?? held);
  }, [id, hash]);
  const navigate = useNavigate();

  useEffect(() => {
    if (linked || watching) takePart(id, linked);
    // The token leaves the address bar, where a projector would show it to the room.
    if (linked) navigate(pathFor(id, linked), { replace: true });
  }, [id, linked, watching, navigate]);

  if (linked) return null;
  if (invite) return <JoinPage id={id} invite={invite} />;
  const shownWith = watching ? undefined : token;
  if (shownWith) return <Tournament key={shownWith} id={id} token={shownWith} />;
  return (
    <WithClassToken of="tournaments" id={id}>
      {(ofClass) =>
        ofClass ? (
          <ClassEvent id={id} token={ofClass} watching={watching} />
        ) : (
          <Tournament id={id} />
        )
      }
    </WithClassToken>
  );
}

interface ClassEventProps {
  readonly id: string;
  readonly token: string;
  readonly watching: boolean;
}

/** The class holds the place, so this browser keeps nothing of it. */
function ClassEvent({ id, token, watching }: ClassEventProps): ReactNode {
  const { view, refused, deleted, show } = useTournament(id, token);
  if (refused) return <NoTournament id={id} failure={refused} deleted={deleted} />;
  if (!view) return <Loading />;
  const { you } = view;
  if (watching || !you) return <Projector view={view} />;
  const isPlaying = you.role === 'entrant' && you.next.step === 'play';
  return (
    <div className="stack tight">
      {!isPlaying && (
        <div className="row">
          <BackToClass id={view.class!} />
        </div>
      )}
      {you.role === 'organiser' ? (
        <OrganiserDesk view={view} token={token} onAnswer={show} />
      ) : (
        <EntrantPage view={view} token={token} you={you} onAnswer={show} />
      )}
    </div>
  );
}

function Tournament({ id, token }: { readonly id: string; readonly token?: string }): ReactNode {
  const { view, refused, deleted, show } = useTournament(id, token);
  const onward = useOnward(id, token, { view, refused });
  const you = view?.you;
  useKeptPlace(id, token, view);

  if (onward) return <Navigate to={`/t/${onward}#${token ? `token=${token}` : 'watch'}`} replace />;
  if (onward === undefined) return <Loading />;
  if (refused) return <NoTournament id={id} failure={refused} token={token} deleted={deleted} />;
  if (!view) return <Loading />;
  if (!token) return <Projector view={view} />;
  if (!you) return <NoTournament id={id} failure={{ status: 403 }} token={token} />;
  if (you.role === 'organiser') return <OrganiserDesk view={view} token={token} onAnswer={show} />;
  return <EntrantPage view={view} token={token} you={you} onAnswer={show} />;
}

function Projector({ view }: { readonly view: TournamentView }): ReactNode {
  usePageKind('projector');
  return (
    <div className="projector">
      <Board view={view} heading={<Heading view={view} />} />
    </div>
  );
}

function useKeptPlace(id: string, token?: string, view?: TournamentView): void {
  const you = view?.you;
  const title = you && !view.class ? view.name : undefined;
  const entrant = view && you?.role === 'entrant' ? nameIn(view, you.entrant) : null;
  useEffect(() => {
    if (!token) return;
    takePart(id, token);
    if (title) keepPlace({ id, token, title, entrant });
  }, [id, token, title, entrant]);

  // Once another tab has opened the desk, a reload of this one must still open the entrant's page.
  const holdsDesk = usePlaces().some((place) => place.id === id && place.entrant === null);
  const { hash } = useLocation();
  const navigate = useNavigate();
  useEffect(() => {
    if (holdsDesk && entrant !== null && !hash) navigate('#play', { replace: true });
  }, [holdsDesk, entrant, hash, navigate]);
}
