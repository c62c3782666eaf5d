import type { ReactNode } from 'react';
import type { TournamentView } from '../../../tournament/view.ts';
import { RulesSummary } from '../../rules/rules-summary.tsx';
import { spellSeconds } from '../wording.ts';

export function EventRules({ view }: { readonly view: TournamentView }): ReactNode {
  const { brokenRows, bestOf, noShowSeconds } = view;
  return (
    <div className="stack tight">
      <RulesSummary variant={view} secondsPerMove={view.secondsPerMove} />
      <p className="muted small">
        {brokenRows && 'Each pairing begins with some pins already down, drawn at random. '}
        Who starts is drawn by lot{bestOf > 1 && ', and then alternates'}.
        {noShowSeconds !== null &&
          ` Make your first move within ${spellSeconds(noShowSeconds)}, or you lose the pairing.`}
      </p>
    </div>
  );
}
