import './rooms.css';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { RoomView } from '../../wire/room.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { useLive } from '../server/use-live.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { Loading } from '../ui/loading.tsx';
import { useTitle } from '../ui/use-title.ts';
import { GamePicture } from './game-picture.tsx';
import { GettingStarted } from './getting-started.tsx';
import { RequestList } from './request-list.tsx';

export default function RoomPage(): ReactNode {
  const { name = '' } = useParams();
  const { state, problem } = useLive<RoomView>('room', name);
  if (problem?.code === 'room-deleted') return <Deleted />;
  if (problem) return <DeadEnd title="No such room">{tellFailure(problem)}</DeadEnd>;
  return state ? <Room room={state} /> : <Loading />;
}

function Deleted(): ReactNode {
  const reopen = (
    <button type="button" className="button primary" onClick={() => location.reload()}>
      Open it again
    </button>
  );
  return (
    <DeadEnd title="This room was deleted" action={reopen}>
      Its games and its requests are gone. The next request to it starts it afresh.
    </DeadEnd>
  );
}

function Room({ room: { name, games, requests } }: { readonly room: RoomView }): ReactNode {
  useTitle(`Room ${name}`);
  return (
    <div className="stack">
      <div>
        <p className="eyebrow">Room</p>
        <h1>{name}</h1>
      </div>
      <div className="room">
        <div className="stack">
          {games.map((game) => (
            <section key={game.title} className="card stack tight">
              <h2>{game.title}</h2>
              <GamePicture game={game} />
            </section>
          ))}
          <GettingStarted name={name} />
        </div>
        <RequestList requests={requests} />
      </div>
    </div>
  );
}
