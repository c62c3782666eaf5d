import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { TournamentView } from '../../tournament/view.ts';
import { t } from '../language/speaker.ts';
import { Notice } from '../ui/notice.tsx';
import { tellCutRounds, tellResult } from './rulings.ts';
import { wasDeleted } from './succession.ts';

const CORRECTIONS_TOLD = 2;

/** What the whole room should know: cut rounds, this round's bye, corrections, and a next event. */
export function Notes({ view }: { readonly view: TournamentView }): ReactNode {
  const { pairings, rounds, state, successor, you } = view;
  const own = you?.role === 'entrant' ? you.entrant : undefined;
  // An entrant's page tells their own by itself.
  const others = pairings.filter(({ entrants }) => !own || !entrants.includes(own));
  const round = rounds !== null && state !== 'over' ? pairings.at(-1)?.round : undefined;
  const byes = others.filter((pairing) => pairing.outcome === 'bye' && pairing.round === round);
  const corrected = others.filter((pairing) => pairing.corrected);
  const gone = successor !== null && wasDeleted(successor);
  const notes = [
    tellCutRounds(view),
    ...[...byes, ...corrected.slice(-CORRECTIONS_TOLD)].map((each) => tellResult(view, each)),
    corrected.length > CORRECTIONS_TOLD &&
      t('event.correctionsListed', { count: corrected.length }),
    gone && t('event.successorDeleted'),
  ].filter(Boolean);
  const onward = successor !== null && !gone && you?.role !== 'organiser';
  if (notes.length === 0 && !onward) return null;
  return (
    <div role="status">
      <Notice>
        {notes.join(' ')}{' '}
        {onward && (
          <>
            {t(own ? 'event.runAgainWithoutYou' : 'event.wasRunAgain')}{' '}
            <Link to={`/t/${successor}`}>{t('event.openSuccessor')}</Link>
          </>
        )}
      </Notice>
    </div>
  );
}
