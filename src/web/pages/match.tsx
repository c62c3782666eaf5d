import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Navigate, useLocation, useNavigate, useParams } from 'react-router';
import { SEATS } from '../../core/seat.ts';
import { PRESET_NAMES, presets } from '../../games/catalog.ts';
import { WithClassToken } from '../classes/class-token.tsx';
import { MatchScreen } from '../match/match-screen.tsx';
import { NoMatch } from '../match/opened-match.tsx';
import { client, failureOf } from '../server/client.ts';
import { noteHelp } from '../storage/help.ts';
import { unpackMarks } from '../storage/pencil-marks.ts';
import { type HeldSeat, keepRematch, keepSeat, useSeat } from '../storage/seats.ts';
import { Loading } from '../ui/loading.tsx';
import { Alert } from '../ui/notice.tsx';
import { Invitation } from './invitation.tsx';
import { soloMatch, useStart } from './use-start.ts';

/** `/m/{id}` plays the seat that this browser holds, or else watches. The fragment can say otherwise. */
export default function MatchPage(): ReactNode {
  const { id = '' } = useParams();
  const fragment = new URLSearchParams(useLocation().hash.slice(1));
  const invite = fragment.get('invite');
  const tokens = fragment.getAll('token').filter(Boolean).slice(0, SEATS.length);
  const navigate = useNavigate();
  const held = useSeat(id);
  const seat = fragment.has('watch') ? undefined : held;
  const { start, failure } = useStart();

  if (held?.path) return <Navigate to={held.path} replace />;
  if (tokens.length > 0)
    return (
      <SeatLink
        key={String(tokens)}
        seat={{ id, tokens, ...(invite && { invite }) }}
        fragment={fragment}
      />
    );
  if (invite) return <Invitation key={invite} id={id} invite={invite} held={held} />;
  if (!held) {
    return (
      <WithClassToken of="matches" id={id}>
        {(token) => (
          <MatchScreen
            id={id}
            tokens={token ? [token] : []}
            onRematch={(next, justNow) => token && justNow && navigate(`/m/${next}`)}
          />
        )}
      </WithClassToken>
    );
  }
  return (
    <>
      <Alert>{failure}</Alert>
      <MatchScreen
        id={id}
        tokens={seat?.tokens ?? []}
        invite={seat?.invite}
        onRematch={(next, justNow) => {
          if (seat) keepRematch(seat, next);
          if (seat && justNow) navigate(`/m/${next}`);
        }}
        onRestart={(match) => {
          const { rules, clock, labels } = match;
          const preset = PRESET_NAMES.find((name) => presets[name].game === match.game)!;
          start({ ...soloMatch(preset, rules), secondsPerMove: clock?.secondsPerMove, labels });
        }}
      />
    </>
  );
}

interface SeatLinkProps {
  readonly seat: HeldSeat;
  readonly fragment: URLSearchParams;
}

/** Keeps tokens once the server knows them, so that a broken link cannot displace a good seat. */
function SeatLink({ seat, fragment }: SeatLinkProps): ReactNode {
  const { id, tokens } = seat;
  const navigate = useNavigate();
  const { isSuccess, failureReason, refetch } = useQuery({
    queryKey: ['seat', id, tokens],
    // A mangled token may hold characters that no header can.
    queryFn: () =>
      Promise.all(tokens.map((token) => client.as(token.replace(/[^!-~]/g, '?')).match(id))),
  });
  const sit = useEffectEvent(() => {
    keepSeat(seat);
    unpackMarks(id, fragment);
    if (fragment.has('aided')) noteHelp(id, 'aided');
    // The tokens leave the address bar, from where they would be shared by mistake.
    navigate(`/m/${id}`, { replace: true });
  });
  useEffect(() => {
    if (isSuccess) sit();
  }, [isSuccess]);
  return failureReason ? (
    <NoMatch id={id} failure={failureOf(failureReason)} onRetry={refetch} />
  ) : (
    <Loading />
  );
}
