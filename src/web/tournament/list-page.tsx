import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '../language/speaker.ts';
import { useTitle } from '../ui/use-title.ts';
import PlaceList from './place-list.tsx';
import { usePlaces } from './places.ts';

export default function TournamentsPage(): ReactNode {
  useTitle(t('event.yourTournaments'));
  const places = usePlaces();
  return (
    <div className="stack narrow">
      <div className="row spread">
        <h1>{t('event.yourTournaments')}</h1>
        <Link className="button primary" to="/t/new">
          {t('places.runButton')}
        </Link>
      </div>
      {places.length > 0 ? (
        <PlaceList places={places} />
      ) : (
        <p className="muted">{t('event.noTournamentsYet')}</p>
      )}
    </div>
  );
}
