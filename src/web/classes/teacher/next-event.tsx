import { Play, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { FIRST_EVENT } from '../../../classes/events.ts';
import { presets } from '../../../games/catalog.ts';
import { titleOf } from '../../../games/wording.ts';
import { MIN_ENTRANTS } from '../../../tournament/limits.ts';
import { speaker, t } from '../../language/speaker.ts';
import { randomToken } from '../../server/client.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { Alert } from '../../ui/notice.tsx';
import { eventTitle } from '../event-list.tsx';
import type { Teaching } from '../opened-class.tsx';
import { useClassRequest } from '../use-class.ts';

/** The event that is under way, or the one press that starts the next. */
export function NextEvent(teaching: Teaching): ReactNode {
  const { view } = teaching;
  const { current, lesson } = view;
  if (!current && !lesson) return null;
  return (
    <section className="card stack" aria-label={t('teacher.projector.event')}>
      {current && (
        <div className="row spread">
          <h2>
            <bdi>{eventTitle(view.events.at(-1)!)}</bdi>{' '}
            <span className="badge lit">{t(`event.state.${current.state}`)}</span>
          </h2>
          <Link className="button primary" to={`/t/${current.id}`}>
            {t('teacher.event.deskButton')}
          </Link>
        </div>
      )}
      {lesson && current?.state !== 'running' && (
        <Start key={view.events.at(-1)?.id} {...teaching} />
      )}
    </section>
  );
}

function Start(teaching: Teaching): ReactNode {
  const { view, you } = teaching;
  const { send, busy, failure } = useClassRequest(teaching);
  // Pressed again after an answer was lost, it starts no second event.
  const [key] = useState(randomToken);
  const count = view.members.filter(({ present }) => present).length;
  const { format, variant } = you.lastSettings ?? {
    ...FIRST_EVENT,
    variant: presets[FIRST_EVENT.preset],
  };
  return (
    <>
      <OnceButton
        className="button primary large"
        disabled={busy || count < MIN_ENTRANTS}
        onPress={() => send('POST', '/events', { key })}
      >
        <Play /> {t('teacher.event.startButton')}
      </OnceButton>
      <Alert>{failure}</Alert>
      <div className="row spread">
        <div>
          <p>
            <strong>
              {t(`event.format.${format}.title`)} · {titleOf(speaker, variant)}
            </strong>
          </p>
          <p className="muted small">
            {count < MIN_ENTRANTS
              ? t('teacher.event.tooFew')
              : t('teacher.event.forPresent', { count })}
          </p>
        </div>
        <Link className="button" to={`/c/${view.id}/event`}>
          <SlidersHorizontal /> {t('teacher.event.changeButton')}
        </Link>
      </div>
    </>
  );
}
