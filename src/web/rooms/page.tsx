import './rooms.css';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { RoomView } from '../../wire/room.ts';
import { nameExercise } from '../../wire/room-wording.ts';
import { speaker, t } from '../language/speaker.ts';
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
  if (problem) return <DeadEnd title={t('rooms.missingTitle')}>{tellFailure(problem)}</DeadEnd>;
  return state ? <Room room={state} /> : <Loading />;
}

function Deleted(): ReactNode {
  const reopen = (
    <button type="button" className="button primary" onClick={() => location.reload()}>
      {t('rooms.reopenButton')}
    </button>
  );
  return (
    <DeadEnd title={t('rooms.deletedTitle')} action={reopen}>
      {t('rooms.deletedText')}
    </DeadEnd>
  );
}

function Room({ room: { name, games, requests } }: { readonly room: RoomView }): ReactNode {
  useTitle(t('rooms.pageTitle', { name }));
  return (
    <div className="stack">
      <div>
        <p className="eyebrow">{t('rooms.eyebrow')}</p>
        <h1>
          <bdi>{name}</bdi>
        </h1>
      </div>
      <div className="room">
        <div className="stack">
          {games.map((game) => (
            <section key={game.exercise} className="card stack tight">
              <h2>{nameExercise(speaker, game.exercise)}</h2>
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
