import type { ReactNode } from 'react';
import { formats } from '../../../tournament/formats/catalog.ts';
import { t } from '../../language/speaker.ts';
import { Alert } from '../../ui/notice.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { OnceButton } from '../once-button.tsx';
import { listNames, presentEntrants } from '../wording.ts';
import { useDesk, useDeskRequest } from './desk-context.ts';
import { JoiningButtons, JoiningCode, useJoinPath } from './joining.tsx';

/** The desk before the start: letting people in, and starting. */
export function Lobby(): ReactNode {
  const { view } = useDesk();
  const entrants = presentEntrants(view).length;
  const { send, busy, failure } = useDeskRequest(entrants);
  const path = useJoinPath();
  const oneScreen = view.pace === 'manual';
  const later = formats[view.format].joinsLate
    ? t('desk.lobby.latecomersCanJoin')
    : t('desk.lobby.startClosesJoining');
  const advice = path
    ? `${t('desk.lobby.showCode')} ${later}`
    : view.previous
      ? t('desk.lobby.oldCardsWork')
      : t('desk.lobby.handOutCards');
  return (
    <section className="card callout desk-lobby" aria-label={t('desk.lobby.label')}>
      <div className="stack">
        <h2 aria-live="polite">{t('desk.lobby.heading', { count: entrants })}</h2>
        <p>{oneScreen ? t('desk.lobby.oneScreen') : advice}</p>
        {!oneScreen && <CheckIns />}
        <div className="row">
          <OnceButton
            className="button primary large"
            disabled={busy}
            onPress={() => send((desk) => desk.start())}
          >
            {t('desk.lobby.startButton')}
          </OnceButton>
          {(view.joining || !oneScreen) && <JoiningButtons />}
        </div>
        <Alert>{failure}</Alert>
      </div>
      {path && (
        <div className="stack">
          <ShareLink label={t('desk.joining.link')} path={path} />
          <JoiningCode />
        </div>
      )}
    </section>
  );
}

function CheckIns(): ReactNode {
  const { view, status } = useDesk();
  const people = presentEntrants(view).filter(({ computer }) => !computer);
  if (!status || people.length === 0) return null;
  const opened = new Set(status.checkedIn);
  const missing = people.filter(({ id }) => !opened.has(id));

  return (
    <p role="status">
      <strong>
        {t('desk.lobby.cardsOpened', {
          opened: people.length - missing.length,
          all: people.length,
        })}
      </strong>{' '}
      {missing.length > 0 && t('desk.lobby.cardsNotOpened', { names: listNames(missing) })}
    </p>
  );
}
