import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '../language/speaker.ts';
import { classLinks, isTeachersTab, useSignedIn } from '../storage/signed-in.ts';
import { useStored } from '../storage/stored.ts';
import { pathOf } from './links.ts';

/** The home page's way to a new class, and back to those whose links this browser holds. */
export function HomeClasses(): ReactNode {
  const [links, member, teaching] = [
    useStored(classLinks),
    useSignedIn(),
    useStored(isTeachersTab),
  ];
  // A pupil would take their class's name for the way to their own page, and land at the teacher's.
  if (member && !teaching) return null;
  return (
    <section className="stack tight">
      <h2>{t('home.classes.title')}</h2>
      <div className="card row spread">
        <p className="muted">{t('home.classes.invitation')}</p>
        <div className="row">
          {links.map(({ id, name, role }) => (
            <Link key={id} className="button primary" to={pathOf({ id, role })}>
              <bdi>{name}</bdi>
            </Link>
          ))}
          <Link className="button" to="/c/new">
            {t('home.classes.makeButton')}
          </Link>
        </div>
      </div>
    </section>
  );
}
