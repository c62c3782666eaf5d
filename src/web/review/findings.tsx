import './bot-output.css';
import { Fragment, type ReactNode } from 'react';
import { isolate } from '../../messages/speaker.ts';
import { type Finding, gapBefore, tellSentence } from '../../wire/findings.ts';
import { list, speaker, t } from '../language/speaker.ts';
import { tellFailure } from '../server/tell-failure.ts';

const BATTLESHIP_MOVES = ['{"place": "random"}', '{"fire": ["B7"]}'];
const KAYLES_MOVE = '{"knock": [3, 4]}';

/** What was found in a bot or its files, as a paragraph, and below that what it printed. */
export function Findings({
  findings,
  className = '',
}: {
  readonly findings: readonly Finding[];
  readonly className?: string;
}): ReactNode {
  const output = findings.flatMap((each) => (each.code === 'output' ? each.text : []));
  return (
    <>
      <p className={`findings ${className}`}>
        {findings.map((finding, at) => (
          <Fragment key={at}>
            {at > 0 && gapBefore(finding)}
            {tell(finding)}
          </Fragment>
        ))}
      </p>
      {output.length > 0 && (
        <pre lang="en" dir="ltr">
          {output.join('\n')}
        </pre>
      )}
    </>
  );
}

function tell(finding: Finding): ReactNode {
  try {
    if (finding.code === 'output') return null;
    if (finding.code === 'verbatim') return <bdi lang="en">{finding.text}</bdi>;
    if (finding.code !== 'refusal') return tellSentence(speaker, finding);
    if (finding.refusal.code !== 'not-a-move') return tellFailure(finding.refusal);
    const shot = list(BATTLESHIP_MOVES.map(isolate), 'disjunction');
    return t('findings.moveForm', { shot, knock: KAYLES_MOVE });
  } catch {
    // A saved game may come from a later release, which knows more codes.
    return null;
  }
}
