import './rules.css';
import type { ReactNode } from 'react';
import type { Variant } from '../../games/catalog.ts';
import { explainClock, explainRules } from '../../games/rules-wording.ts';
import { speaker, t } from '../language/speaker.ts';

interface Props {
  readonly variant: Variant;
  readonly secondsPerMove?: number | null | undefined;
}

export function RulesSummary({ variant, secondsPerMove }: Props): ReactNode {
  const sentences = [
    ...explainRules(speaker, variant),
    ...(secondsPerMove ? [explainClock(speaker, secondsPerMove)] : []),
  ];
  return (
    <ul className="rules-summary plain-list" aria-label={t('rules.summaryLabel')}>
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
