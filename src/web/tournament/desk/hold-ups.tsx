import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { spellSeconds } from '../../../core/durations.ts';
import type { HoldUp } from '../../../wire/tournament-answers.ts';
import { speaker } from '../../language/speaker.ts';
import { Paged } from '../paged.tsx';
import { nameIn, pairingIn } from '../wording.ts';
import { useDesk } from './desk-context.ts';
import { RulingButton } from './ruling.tsx';

const SHOWN = 6;
const MOST_NAMED = 12;
/** A shorter wait is only someone thinking, and would keep the list in constant motion. */
const SLOW_MS = 15_000;

/** Who the room is waiting for, the longest wait first. */
export function HoldUps(): ReactNode {
  const { view, status } = useDesk();
  const slow = (status?.holdUps ?? []).filter(
    ({ moved, waitedMs, pairing }) =>
      (!moved || waitedMs >= SLOW_MS) && pairingIn(view, pairing)?.outcome === null,
  );
  const away = view.entrants.flatMap(({ id, label }) => (status?.away.includes(id) ? label : []));
  return (
    <section className="card stack tight" aria-label="Holding things up">
      <h2>Holding things up</h2>
      {status && slow.length === 0 && <p className="muted">Nobody: every game is moving.</p>}
      {away.length > 0 && (
        <p className="muted">
          Not paired until they open their link: {away.slice(0, MOST_NAMED).join(', ')}
          {away.length > MOST_NAMED && '…'}
        </p>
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
  const waited = spellSeconds(speaker, waitedMs / 1000);
  return (
    <li>
      <div>
        <Link to={`/m/${match}#watch`}>
          <bdi>{nameIn(view, entrant)}</bdi>
        </Link>
        <p className="muted small">
          {moved ? `Thinking for ${waited}` : `No first move after ${waited}`}
          {remainingMs !== null && ` · ${spellSeconds(speaker, remainingMs / 1000)} left`}
        </p>
      </div>
      <RulingButton pairing={pairingIn(view, pairing)!} />
    </li>
  );
}
