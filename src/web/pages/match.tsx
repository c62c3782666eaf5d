import { type ReactNode, useEffect } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router';
import { MatchScreen } from '../match/match-screen.tsx';
import { keepSeat, useSeat } from '../storage/seats.ts';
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

  useEffect(() => {
    if (!token) return;
    // The token leaves the address bar, from where it would be shared by mistake.
    keepSeat({ id, tokens: [token] });
    navigate(`/m/${id}`, { replace: true });
  }, [id, token, navigate]);

  if (token) return null;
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
