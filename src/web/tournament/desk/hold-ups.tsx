import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { spellSeconds } from '../../../core/durations.ts';
import type { HoldUp } from '../../../wire/tournament-answers.ts';
import { speaker, t } from '../../language/speaker.ts';
import { Paged } from '../paged.tsx';
import { inARow, listNames, nameIn, pairingIn } from '../wording.ts';
import { useDesk } from './desk-context.ts';
import { RulingButton } from './ruling.tsx';

const SHOWN = 6;
/** A shorter wait is only someone thinking, and would keep the list in constant motion. */
const SLOW_MS = 15_000;

/** Who the room is waiting for, the longest wait first. */
export function HoldUps(): ReactNode {
  const { view, status } = useDesk();
  const slow = (status?.holdUps ?? []).filter(
    ({ moved, waitedMs, pairing }) =>
      (!moved || waitedMs >= SLOW_MS) && pairingIn(view, pairing)?.outcome === null,
  );
  const away = view.entrants.filter(({ id }) => status?.away.includes(id));
  return (
    <section className="card stack tight" aria-label={t('desk.holdUps.title')}>
      <h2>{t('desk.holdUps.title')}</h2>
      {status && slow.length === 0 && <p className="muted">{t('desk.holdUps.none')}</p>}
      {away.length > 0 && (
        <p className="muted">{t('desk.holdUps.away', { names: listNames(away) })}</p>
      )}
      <Paged noun="players" items={slow} size={SHOWN}>
        {(page) => (
          <ul className="desk-rows plain-list">
            {page.map((holdUp) => (
              <Row key={holdUp.entrant} {...holdUp} />
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}

function Row({ entrant, pairing, match, moved, waitedMs, remainingMs }: HoldUp): ReactNode {
  const { view } = useDesk();
  const duration = spellSeconds(speaker, waitedMs / 1000);
  return (
    <li>
      <div>
        <Link to={`/m/${match}#watch`}>
          <bdi>{nameIn(view, entrant)}</bdi>
        </Link>
        <p className="muted small">
          {inARow(
            t(moved ? 'desk.holdUps.thinking' : 'desk.holdUps.noFirstMove', { duration }),
            remainingMs !== null &&
              t('desk.holdUps.timeLeft', { duration: spellSeconds(speaker, remainingMs / 1000) }),
          )}
        </p>
      </div>
      <RulingButton pairing={pairingIn(view, pairing)!} />
    </li>
  );
}
