import './rooms.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ROOT_ROOM, type RoomSummary } from '../../wire/room.ts';
import { t } from '../language/speaker.ts';
import { GamePicture } from './game-picture.tsx';
import { RequestLine } from './request-list.tsx';

/** Fewer refusals than this are a slip, not someone who is stuck. */
const STUCK_AFTER = 3;

interface Props {
  readonly room: RoomSummary;
  /** What can be done with the room. */
  readonly children?: ReactNode;
}

/** One room among many. Put these in an element of the class `room-cards`. */
export function RoomCard({ room, children }: Props): ReactNode {
  const { name, games, latest, refusedInARow } = room;
  return (
    <article className="card stack tight">
      <div className="row spread">
        <h3>
          {name === ROOT_ROOM ? (
            t('rooms.card.noRoom')
          ) : (
            <Link to={`/rooms/${name}`}>
              <bdi>{name}</bdi>
            </Link>
          )}
        </h3>
        {refusedInARow >= STUCK_AFTER && (
          <span className="badge lit">
            {t('rooms.card.refusedInARow', { count: refusedInARow })}
          </span>
        )}
      </div>
      {latest ? (
        <RequestLine request={latest} />
      ) : (
        <p className="muted">{t('rooms.card.noRequests')}</p>
      )}
      {games.map((game) => (
        <GamePicture key={game.exercise} game={game} />
      ))}
      {children}
    </article>
  );
}
