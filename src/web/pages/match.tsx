import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import { RegattaError } from '../../client/connection.ts';
import { MatchScreen, NoMatch } from '../match/match-screen.tsx';
import { client } from '../server/client.ts';
import { keepSeat, useSeat } from '../storage/seats.ts';
import { Loading } from '../ui/loading.tsx';
import { Alert } from '../ui/notice.tsx';
import { Invitation } from './invitation.tsx';
import { soloMatch, useStart } from './use-start.ts';

/** `/m/{id}` plays the seat that this browser holds, or else watches. The fragment can say otherwise. */
export default function MatchPage(): ReactNode {
  const { id = '' } = useParams();
  const fragment = new URLSearchParams(useLocation().hash.slice(1));
  const [invite, token] = [fragment.get('invite'), fragment.get('token')];
  const navigate = useNavigate();
  const held = useSeat(id);
  const seat = fragment.has('watch') ? undefined : held;
  const { start, failure } = useStart();

  if (token) return <SeatLink key={token} id={id} token={token} />;
  if (invite) return <Invitation key={invite} id={id} invite={invite} held={held} />;
  return (
    <>
      <Alert>{failure}</Alert>
      <MatchScreen
        id={id}
        tokens={seat?.tokens ?? []}
        invite={seat?.invite}
        onRematch={(next, justNow) => {
          if (seat) keepSeat({ id: next, tokens: seat.tokens });
          if (seat && justNow) navigate(`/m/${next}`);
        }}
        onRestart={({ rules, clock }) => {
          start({ ...soloMatch('solo', rules), secondsPerMove: clock?.secondsPerMove });
        }}
      />
    </>
  );
}

/** Keeps a token once the server knows it, so that a broken link cannot displace a good seat. */
function SeatLink({ id, token }: { readonly id: string; readonly token: string }): ReactNode {
  const navigate = useNavigate();
  const { isSuccess, error } = useQuery({
    queryKey: ['seat', id, token],
    // A mangled token may hold characters that no header can.
    queryFn: () => client.as(token.replace(/[^!-~]/g, '?')).match(id),
  });
  useEffect(() => {
    if (!isSuccess) return;
    // The token leaves the address bar, from where it would be shared by mistake.
    keepSeat({ id, tokens: [token] });
    navigate(`/m/${id}`, { replace: true });
  }, [isSuccess, id, token, navigate]);
  return error instanceof RegattaError ? (
    <NoMatch id={id} problem={{ status: error.status, detail: error.message }} />
  ) : (
    <Loading />
  );
}
