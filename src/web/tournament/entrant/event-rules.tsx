import type { ReactNode } from 'react';
import { spellSeconds } from '../../../core/durations.ts';
import { formats } from '../../../tournament/formats/catalog.ts';
import type { TournamentView } from '../../../tournament/view.ts';
import { speaker } from '../../language/speaker.ts';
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
        {formats[view.format].gist}{' '}
        {brokenRows && 'Each pairing begins with some pins already down, drawn at random. '}
        Starts are shared out evenly{bestOf > 1 && ', and alternate within a pairing'}.
        {noShowSeconds !== null &&
          ` Make your first move within ${spellSeconds(speaker, noShowSeconds)}, or you lose the pairing.`}
      </p>
    </div>
  );
}

export function TimedScoring({ view }: Props): ReactNode {
  if (!view.durationSeconds) return null;
  return (
    <section className="stack tight" aria-label="Scoring">
      <h2 className="eyebrow">Scoring</h2>
      <p>
        A win is one point, and a loss is none. Of two with equal points, the one who lost less
        often is ahead, so losing quickly gains nothing. A game that is still under way at the bell
        stops, and counts for nobody.
      </p>
    </section>
  );
}
