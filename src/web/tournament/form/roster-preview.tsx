import type { ReactNode } from 'react';
import { counted } from '../../../core/words.ts';
import { Alert, Notice } from '../../ui/notice.tsx';
import { NameList } from '../name-list.tsx';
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
            Undo my choices
          </button>
        )}
      </>
    );
  }
  const { names, skipped, warnings } = roster;
  return (
    <section className="roster-preview stack tight" aria-label="Preview">
      <p role="status">
        <strong>{counted(names.length, 'name')}</strong>
        {roster.column && `, read from ${roster.column}`}
      </p>
      {warnings.length > 0 && <Notice>{warnings.join(' ')}</Notice>}
      <RosterChoiceFields roster={roster} choices={choices} onChange={choose} />
      <NameList names={names} />
      {skipped.length > 0 && (
        <details>
          <summary>{counted(skipped.length, 'row')} skipped</summary>
          <ul className="small">
            {skipped.map(({ row, text, reason }) => (
              <li key={row}>
                Row {row}, {reason}: <bdi>{text}</bdi>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
