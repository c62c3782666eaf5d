import { type ReactNode, Suspense } from 'react';
import { Link } from 'react-router';
import { lazyWithMessages } from '../language/choice.ts';
import { t } from '../language/speaker.ts';
import { usePlaces } from './places.ts';

// It follows its tournaments live, which most visitors need not download.
const PlaceList = lazyWithMessages(() => import('./place-list.tsx'));

const RECENT = 3;

/** The home page's way to a new tournament, and back to the latest ones. */
export function HomeTournaments(): ReactNode {
  const places = usePlaces();
  return (
    <section className="stack tight">
      <div className="row spread">
        <h2>{t('places.heading')}</h2>
        {places.length > RECENT && (
          <Link to="/t">{t('places.allLink', { count: places.length })}</Link>
        )}
      </div>
      <Suspense>{places.length > 0 && <PlaceList places={places.slice(0, RECENT)} />}</Suspense>
      <div className="card row spread">
        <p className="muted">{t('places.invitation')}</p>
        <Link className="button" to="/t/new">
          {t('places.runButton')}
        </Link>
      </div>
    </section>
  );
}
