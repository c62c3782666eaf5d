import './rules.css';
import type { ReactNode } from 'react';
import type { Variant } from '../../games/catalog.ts';
import { explainRules } from '../../games/wording.ts';
import { explainClock } from '../../match/wording.ts';

interface Props {
  readonly variant: Variant;
  readonly secondsPerMove?: number | null | undefined;
}

export function RulesSummary({ variant, secondsPerMove }: Props): ReactNode {
  const sentences = [
    ...explainRules(variant),
    ...(secondsPerMove ? [explainClock(secondsPerMove)] : []),
  ];
  return (
    <ul className="rules-summary plain-list" aria-label="Rules">
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
