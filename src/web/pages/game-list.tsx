import './game-list.css';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import { RegattaError } from '../../client/connection.ts';
import { isLocalId } from '../../client/saved-match.ts';
import { SEATS } from '../../core/seat.ts';
import { isSolo } from '../../games/catalog.ts';
import { presetOf, titleOfPreset } from '../../games/wording.ts';
import type { MatchView } from '../../match/view.ts';
import type { PlainId } from '../../messages/speaker.ts';
import { date, list, speaker, t } from '../language/speaker.ts';
import { fullNameOf, headlineOf, moveNumber, nameOf } from '../match/narration.ts';
import { actorOf, type Viewpoint, viewpointOf } from '../match/viewpoint.ts';
import { client, type Failure, failureOf } from '../server/client.ts';
import { useToldFailure } from '../server/use-told-failure.ts';
import { mayChange, recordResult } from '../storage/record.ts';
import { forgetSeat, type HeldSeat, keepRematch, keepSeat } from '../storage/seats.ts';
import { DialogButton } from '../ui/dialog.tsx';

/** Shorter than the shortest clock on the form, so that a turn is seen before it has passed. */
const REFRESH_MS = 5000;

const GONE: Readonly<Record<number, PlainId>> = {
  401: 'home.list.keyReplaced',
  403: 'home.list.keyReplaced',
  404: 'home.list.goneFromServer',
  410: 'home.list.unreadable',
};

export function GameList({ seats }: { readonly seats: readonly HeldSeat[] }): ReactNode {
  return (
    <ul className="game-list plain-list card">
      {seats.map((seat) => (
        <li key={`${seat.id} ${seat.tokens}`}>
          <Game seat={seat} />
          <DialogButton
            className="button quiet icon"
            label={<X role="img" aria-label={t('home.list.removeLabel')} />}
            title={t('home.list.removeTitle')}
          >
            <p>
              {isLocalId(seat.id) ? t('home.list.removeDeletes') : t('home.list.removeForgets')}
            </p>
            <button type="button" className="button primary" onClick={() => forgetSeat(seat)}>
              {t('home.list.removeButton')}
            </button>
          </DialogButton>
        </li>
      ))}
    </ul>
  );
}

async function viewsOf({ id, tokens }: HeldSeat): Promise<MatchView[]> {
  if (!isLocalId(id)) return Promise.all(tokens.map((token) => client.as(token).match(id)));
  const { openGame } = await import('../device/saved-games.ts');
  const opened = openGame(id);
  if (!opened.ok) throw new RegattaError({ ...opened, status: 410 });
  return opened.value.state().seen.map(({ view }) => view);
}

function Game({ seat }: { readonly seat: HeldSeat }): ReactNode {
  const { id, tokens, at } = seat;
  const {
    data: views,
    failureReason,
    refetch,
  } = useQuery({
    queryKey: ['game', id, tokens],
    queryFn: () => viewsOf(seat),
    refetchInterval: ({ state }) => !!state.data && mayChange(state.data[0]!) && REFRESH_MS,
  });
  const next = views?.[0]?.next;
  useEffect(() => {
    if (next) keepRematch(seat, next);
  }, [seat, next]);
  useEffect(() => views && recordResult(views[0]!, viewpointOf(views).you), [views]);

  const failure = failureOf(failureReason);
  // What was seen before outlasts a lost connection, but not the game itself.
  if (failureReason && (!views || GONE[failure.status ?? 0])) {
    return <Unopened failure={failure} onRetry={refetch} />;
  }
  if (!views) return <p className="muted">{t('shell.loading')}</p>;
  const match = views[0]!;
  const viewpoint = viewpointOf(views);
  const facts = [
    titleOfPreset(speaker, match.game, seat.preset ?? presetOf(match)),
    match.tournament && t('home.list.inTournament'),
    isLocalId(id) && t('home.list.onDevice'),
    at && date(at, { dateStyle: 'medium', timeStyle: 'short' }),
    t('home.list.moves', { count: moveNumber(match, match.ply) }),
  ];
  return (
    <Link to={`/m/${id}`} onClick={() => keepSeat(seat)}>
      <span>
        <strong>{companyIn(match, viewpoint)}</strong>
        <span className="muted small">{facts.filter(Boolean).join(' · ')}</span>
      </span>
      <span className={actorOf(match, viewpoint) === undefined ? 'badge' : 'badge lit'}>
        {headlineOf(match, viewpoint)}
      </span>
    </Link>
  );
}

function companyIn(match: MatchView, { you }: Viewpoint): string {
  if (isSolo(match) && you === 0) return t('home.list.solo');
  const rivals = SEATS.filter((seat) => seat !== you && !match.players[seat].invited).map((seat) =>
    (match.players[seat].computer ? fullNameOf : nameOf)(match, seat),
  );
  const [name] = rivals;
  if (name === undefined) return t('home.list.againstFriend');
  if (you !== undefined) return t('home.list.against', { name });
  return rivals.length > 1 ? list(rivals) : t('home.list.playerAndFriend', { name });
}

interface UnopenedProps {
  readonly failure: Failure;
  onRetry(): void;
}

function Unopened({ failure, onRetry }: UnopenedProps): ReactNode {
  const gone = GONE[failure.status ?? 0];
  const told = useToldFailure(gone ? null : failure);
  if (gone) return <p className="muted small">{t(gone)}</p>;
  return (
    <div className="unopened">
      <p className="muted small">
        {t('home.list.onServer')} {told}
      </p>
      <button type="button" className="button" onClick={() => onRetry()}>
        {t('shell.tryAgain')}
      </button>
    </div>
  );
}
