import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTitle } from '../ui/use-title.ts';
import { PlaceList } from './place-list.tsx';
import { usePlaces } from './places.ts';

export default function TournamentsPage(): ReactNode {
  useTitle('Your tournaments');
  const places = usePlaces();
  return (
    <div className="stack narrow">
      <div className="row spread">
        <h1>Your tournaments</h1>
        <Link className="button primary" to="/t/new">
          Run a tournament
        </Link>
      </div>
      {places.length > 0 ? (
        <PlaceList places={places} />
      ) : (
        <p className="muted">None yet. Those that you run or join in this browser are kept here.</p>
      )}
    </div>
  );
}
