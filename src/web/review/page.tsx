import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { saveMatch } from '../../client/saved-match.ts';
import type { Seat } from '../../core/seat.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { WithClassToken } from '../classes/class-token.tsx';
import { saveGame } from '../device/saved-games.ts';
import { t } from '../language/speaker.ts';
import { NotOnDevice } from '../match/opened-match.tsx';
import { useHandle } from '../match/use-handle.ts';
import { ownPlayer } from '../pages/use-start.ts';
import { noteHelp } from '../storage/help.ts';
import { keepSeat, useSeat } from '../storage/seats.ts';
import { MatchReview } from './match-review.tsx';
import { practiceFrom } from './practice.ts';

/** `/m/{id}/review`, and with `?seat=0` or `1` for one seat's play. */
export default function ReviewPage(): ReactNode {
  const { id = '' } = useParams();
  const held = useSeat(id)?.tokens ?? [];
  const [refused, setRefused] = useState(false);
  const tokens = refused ? [] : held;
  const open = (keys: readonly string[]): ReactNode => (
    <Opened key={String(keys)} id={id} tokens={keys} onRefused={setRefused} />
  );
  if (tokens.length > 0) return open(tokens);
  return (
    <WithClassToken of="matches" id={id}>
      {(token) => open(token ? [token] : [])}
    </WithClassToken>
  );
}

interface Props {
  readonly id: string;
  readonly tokens: readonly string[];
  /** A token that was replaced must not keep its holder from a review that anyone may see. */
  onRefused(refused: true): void;
}

function Opened({ id, tokens, onRefused }: Props): ReactNode {
  const opened = useHandle(id, tokens);
  const navigate = useNavigate();
  useEffect(() => {
    if (!opened.ok) return undefined;
    const { subscribe, state } = opened.value;
    return subscribe(() => [401, 403].includes(state().problem?.status ?? 0) && onRefused(true));
  }, [opened, onRefused]);
  if (!opened.ok) return <NotOnDevice refusal={opened} />;
  const back = (
    <Link className="button" to={`/m/${id}`}>
      <ArrowLeft /> {t('match.backToGame')}
    </Link>
  );
  function tryAgain(match: MatchView, seat: Seat, opening: readonly PastMove[]): void {
    const practice = saveMatch(practiceFrom(match, seat, opening, ownPlayer().name));
    noteHelp(practice.setup.id, 'practice');
    saveGame(practice);
    keepSeat({ id: practice.setup.id, tokens: [] });
    navigate(`/m/${practice.setup.id}`);
  }
  return <MatchReview handle={opened.value} back={back} onTryAgain={tryAgain} />;
}
