import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ClassView, EventView } from '../../classes/view.ts';
import { date, t } from '../language/speaker.ts';
import { Paged } from '../tournament/paged.tsx';

const PER_PAGE = 8;

interface Props {
  readonly view: ClassView;
  /** Beside each event. */
  control?(event: EventView): ReactNode;
}

/** An event that was given no name is stored as "#3", which reads the same in every language. */
export function eventTitle({ name }: Pick<EventView, 'name'>): string {
  return /^#\d+$/.test(name)
    ? t('member.events.numbered', { number: Number(name.slice(1)) })
    : name;
}

export function EventList({ view: { events }, control }: Props): ReactNode {
  if (events.length === 0) return null;
  return (
    <section className="card stack tight" aria-label={t('member.events.title')}>
      <h2>{t('member.events.title')}</h2>
      <Paged noun="tournaments" size={PER_PAGE} items={events.toReversed()}>
        {(page) => (
          <ul className="class-rows plain-list">
            {page.map((event) => (
              <li key={event.id}>
                <div>
                  <Link to={`/t/${event.id}`}>
                    <bdi>{eventTitle(event)}</bdi>
                  </Link>
                  <p className="muted small">
                    {[
                      date(event.at, { dateStyle: 'medium' }),
                      t(`event.format.${event.format}.title`),
                      !event.over && t('member.events.notOver'),
                      !event.counts && t('member.events.leftOut'),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </p>
                </div>
                {control?.(event)}
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}
