import type { ReactNode } from 'react';
import { counted } from '../../../core/words.ts';
import { SelectField } from '../../ui/fields.tsx';
import { Alert, Notice } from '../../ui/notice.tsx';
import { NameList } from '../name-list.tsx';
import type { RosterReading } from './use-roster.ts';

export function RosterPreview({ reading }: { readonly reading: RosterReading }): ReactNode {
  const { roster, failure, columns, choose } = reading;
  if (!roster) return <Alert>{failure}</Alert>;
  const { names, skipped, warnings } = roster;
  const [first = '', second = ''] = columns;
  const options = roster.columns.map(
    ({ letter, header, samples }) =>
      [letter, `${letter}: ${header ?? samples.join(', ')}`] as const,
  );
  return (
    <section className="roster-preview stack tight" aria-label="Preview">
      <p role="status">
        <strong>{counted(names.length, 'name')}</strong>
        {roster.column && `, read from ${roster.column}`}
      </p>
      {options.length > 1 && (
        <div className="fields">
          <SelectField
            label="Column with the names"
            value={first}
            options={[['', 'Find it for me'], ...options]}
            onChange={(letter) => choose(letter ? [letter] : [])}
          />
          {first && (
            <SelectField
              label="Followed by"
              value={second}
              options={[['', 'Nothing'], ...options.filter(([letter]) => letter !== first)]}
              onChange={(letter) => choose(letter ? [first, letter] : [first])}
            />
          )}
        </div>
      )}
      {warnings.length > 0 && <Notice>{warnings.join(' ')}</Notice>}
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
