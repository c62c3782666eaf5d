import './rooms.css';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { RoomView } from '../../wire/room.ts';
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
  if (problem) return <DeadEnd title="No such room">{problem.detail}</DeadEnd>;
  return state ? <Room room={state} /> : <Loading />;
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
