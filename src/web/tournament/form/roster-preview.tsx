import type { ReactNode } from 'react';
import { tellSkipCause, tellWarning } from '../../../roster/wording.ts';
import { rich, speaker, t } from '../../language/speaker.ts';
import { Alert, Notice } from '../../ui/notice.tsx';
import { NameList } from '../name-list.tsx';
import { strong } from '../tags.tsx';
import { RosterChoiceFields } from './roster-choices.tsx';
import type { RosterReading } from './use-roster.ts';

export function RosterPreview({ reading }: { readonly reading: RosterReading }): ReactNode {
  const { roster, failure, choices, choose } = reading;
  if (!roster) {
    return (
      <>
        <Alert>{failure}</Alert>
        {failure && Object.values(choices).some(Boolean) && (
          <button type="button" className="button" onClick={() => choose({})}>
            {t('planning.roster.undoChoicesButton')}
          </button>
        )}
      </>
    );
  }
  const { names, skipped, remarks } = roster;
  return (
    <section className="roster-preview stack tight" aria-label={t('planning.roster.previewLabel')}>
      <p role="status">
        {roster.column ? (
          rich('planning.roster.countFromColumn', {
            strong,
            count: names.length,
            column: roster.column,
          })
        ) : (
          <strong>{t('planning.roster.count', { count: names.length })}</strong>
        )}
      </p>
      {remarks.length > 0 && (
        <Notice>{remarks.map((each) => tellWarning(speaker, each)).join(' ')}</Notice>
      )}
      <RosterChoiceFields roster={roster} choices={choices} onChange={choose} />
      <NameList names={names} />
      {skipped.length > 0 && (
        <details>
          <summary>{t('planning.roster.skippedCount', { count: skipped.length })}</summary>
          <ul className="small">
            {skipped.map(({ row, text, cause }) => (
              <li key={row}>
                {t('planning.roster.skippedRow', {
                  row,
                  reason: tellSkipCause(speaker, cause),
                  text,
                })}
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
