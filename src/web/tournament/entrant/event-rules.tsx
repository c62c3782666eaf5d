import type { ReactNode } from 'react';
import { spellSeconds } from '../../../core/durations.ts';

import type { TournamentView } from '../../../tournament/view.ts';
import { speaker, t } from '../../language/speaker.ts';
import { RulesSummary } from '../../rules/rules-summary.tsx';

interface Props {
  readonly view: TournamentView;
}

export function EventRules({ view }: Props): ReactNode {
  const { brokenRows, bestOf, noShowSeconds } = view;
  return (
    <div className="stack tight">
      <RulesSummary variant={view} secondsPerMove={view.secondsPerMove} />
      <p className="muted small">
        {t(`event.format.${view.format}.gist`)} {brokenRows && t('entrant.rules.brokenRows')}{' '}
        {t(bestOf > 1 ? 'entrant.rules.firstMovesAlternate' : 'entrant.rules.firstMovesShared')}{' '}
        {noShowSeconds !== null &&
          t('entrant.rules.noShow', { duration: spellSeconds(speaker, noShowSeconds) })}
      </p>
    </div>
  );
}

export function TimedScoring({ view }: Props): ReactNode {
  if (!view.durationSeconds) return null;
  return (
    <section className="stack tight" aria-label={t('entrant.scoring.title')}>
      <h2 className="eyebrow">{t('entrant.scoring.title')}</h2>
      <p>{t('entrant.scoring.timed')}</p>
    </section>
  );
}
