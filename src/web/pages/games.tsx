import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useSeats } from '../storage/seats.ts';
import { PlaceList } from '../tournament/place-list.tsx';
import { usePlaces } from '../tournament/places.ts';
import { useTitle } from '../ui/use-title.ts';
import { GameList } from './game-list.tsx';
import { OpenLink } from './open-link.tsx';
import { YourRecord } from './record.tsx';

const PAGE = 10;

export default function GamesPage(): ReactNode {
  useTitle('Your games');
  const seats = useSeats();
  const places = usePlaces();
  const [shown, setShown] = useState(PAGE);
  return (
    <div className="stack narrow">
      <div className="row spread">
        <h1>Your games</h1>
        <Link className="button primary" to="/new">
          New game
        </Link>
      </div>
      <p className="muted">
        {seats.length === 0 && 'None yet. '}
        This browser keeps your seat in every game that you start or join.
      </p>
      {seats.length > 0 && <GameList seats={seats.slice(0, shown)} />}
      {seats.length > shown && (
        <button type="button" className="button" onClick={() => setShown(shown + PAGE)}>
          Show older games
        </button>
      )}
      <OpenLink />
      <YourRecord />
      {places.length > 0 && (
        <section className="stack tight">
          <h2>Tournaments</h2>
          <PlaceList places={places} />
        </section>
      )}
    </div>
  );
}
