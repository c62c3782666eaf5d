import './game-list.css';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import { RegattaError } from '../../client/connection.ts';
import { isLocalId } from '../../client/saved-match.ts';
import { SEATS } from '../../core/seat.ts';
import { counted } from '../../core/words.ts';
import { isSolo } from '../../games/catalog.ts';
import { presetOf, titleOfPreset } from '../../games/wording.ts';
import type { MatchView } from '../../match/view.ts';
import { speaker } from '../language/speaker.ts';
import { headlineOf, moveNumber, nameOf } from '../match/narration.ts';
import { actorOf, type Viewpoint, viewpointOf } from '../match/viewpoint.ts';
import { client, type Failure, failureOf } from '../server/client.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { mayChange, recordResult } from '../storage/record.ts';
import { forgetSeat, type HeldSeat, keepRematch, keepSeat } from '../storage/seats.ts';
import { DialogButton } from '../ui/dialog.tsx';

/** Shorter than the shortest clock on the form, so that a turn is seen before it has passed. */
const REFRESH_MS = 5000;

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const KEY_REPLACED = 'This browser’s key to the game has been replaced.';
const GONE: Readonly<Record<number, string>> = {
  401: KEY_REPLACED,
  403: KEY_REPLACED,
  404: 'The server no longer has this game.',
  410: 'This game was on this device, and can no longer be read.',
};

export function GameList({ seats }: { readonly seats: readonly HeldSeat[] }): ReactNode {
  return (
    <ul className="game-list plain-list card">
      {seats.map((seat) => (
        <li key={`${seat.id} ${seat.tokens}`}>
          <Game seat={seat} />
          <DialogButton
            className="button quiet icon"
            label={<X role="img" aria-label="Remove from the list" />}
            title="Remove this game?"
          >
            <p>
              {isLocalId(seat.id)
                ? 'The game is only on this device, so it is deleted.'
                : 'This browser forgets its seat, and you cannot play on in this game.'}
            </p>
            <button type="button" className="button primary" onClick={() => forgetSeat(seat)}>
              Remove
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
  if (!views) return <p className="muted">Loading…</p>;
  const match = views[0]!;
  const viewpoint = viewpointOf(views);
  const facts = [
    titleOfPreset(speaker, match.game, seat.preset ?? presetOf(match)),
    match.tournament && 'Tournament',
    isLocalId(id) && 'On this device',
    at && DATES.format(at),
    counted(moveNumber(match, match.ply), 'move').replace(' ', '\u00a0'),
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
  if (isSolo(match) && you === 0) return 'On your own';
  const rivals = SEATS.filter((seat) => seat !== you).map((seat) => {
    const { invited, computer, name } = match.players[seat];
    if (invited) return 'a friend';
    return computer ? name : nameOf(match, seat);
  });
  return rivals.length === 1 ? `Against ${rivals[0]}` : rivals.join(' and ');
}

interface UnopenedProps {
  readonly failure: Failure;
  onRetry(): void;
}

function Unopened({ failure, onRetry }: UnopenedProps): ReactNode {
  const gone = GONE[failure.status ?? 0];
  if (gone) return <p className="muted small">{gone}</p>;
  return (
    <div className="unopened">
      <p className="muted small">This game is kept on the server. {tellFailure(failure)}</p>
      <button type="button" className="button" onClick={() => onRetry()}>
        Try again
      </button>
    </div>
  );
}
