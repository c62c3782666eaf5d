import './game-list.css';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SEATS } from '../../core/seat.ts';
import { isSolo } from '../../games/catalog.ts';
import { titleOf } from '../../games/wording.ts';
import { headlineOf, nameOf } from '../match/narration.ts';
import { actorOf, viewpointOf } from '../match/viewpoint.ts';
import { client } from '../server/client.ts';
import { forgetSeat, type HeldSeat, keepSeat } from '../storage/seats.ts';
import { DialogButton } from '../ui/dialog.tsx';

const REFRESH_MS = 15_000;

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
            <p>This browser forgets its seat, and you cannot play on in this game.</p>
            <button type="button" className="button primary" onClick={() => forgetSeat(seat)}>
              Remove
            </button>
          </DialogButton>
        </li>
      ))}
    </ul>
  );
}

function Game({ seat }: { readonly seat: HeldSeat }): ReactNode {
  const { id, tokens } = seat;
  const { data: views, error } = useQuery({
    queryKey: ['game', id, tokens],
    queryFn: () => Promise.all(tokens.map((token) => client.as(token).match(id))),
    refetchInterval: ({ state }) =>
      !state.error && state.data?.[0]?.status.state !== 'over' && REFRESH_MS,
  });
  if (!views)
    return <p className="muted">{error ? 'This game can no longer be opened.' : 'Loading…'}</p>;
  const match = views[0]!;
  const viewpoint = viewpointOf(views);
  const rivals = SEATS.filter((each) => each !== viewpoint.you).map((each) =>
    match.players[each].invited ? 'a friend' : nameOf(match, each),
  );
  const company = rivals.length === 1 ? `Against ${rivals[0]}` : rivals.join(' and ');
  return (
    <Link to={`/m/${id}`} onClick={() => keepSeat(seat)}>
      <span>
        <strong>{isSolo(match) ? 'On your own' : company}</strong>
        <span className="muted small">{titleOf(match)}</span>
      </span>
      <span className={actorOf(match, viewpoint) === undefined ? 'badge' : 'badge lit'}>
        {headlineOf(match, viewpoint)}
      </span>
    </Link>
  );
}
