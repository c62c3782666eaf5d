import type { ReactNode } from 'react';
import type { Roster, RosterChoices } from '../../../roster/roster.ts';
import { nameEncoding, nameTable } from '../../../roster/wording.ts';
import { list, speaker, t } from '../../language/speaker.ts';
import { SelectField } from '../../ui/fields.tsx';

interface Props {
  readonly roster: Roster;
  readonly choices: RosterChoices;
  onChange(choices: RosterChoices): void;
}

function withSamples(choice: string, samples: readonly string[]): string {
  return t('planning.roster.choiceWithSamples', { choice, samples: list(samples) });
}

/** Offers only what the file leaves open: its encoding, its table and its columns. */
export function RosterChoiceFields({ roster, choices, onChange }: Props): ReactNode {
  const { encodings, tables } = roster;
  const [first = '', second = ''] = choices.column?.split(',') ?? [];
  const columns = roster.columns.map(
    ({ letter, header, samples }) =>
      [letter, withSamples(letter, header === null ? samples : [header])] as const,
  );
  const readings = encodings.map(
    ({ encoding, samples }) =>
      [encoding, withSamples(nameEncoding(speaker, encoding), samples)] as const,
  );
  const isListed = encodings.some(({ encoding }) => encoding === roster.encoding);
  const chooseColumns = (...letters: string[]): void =>
    onChange({ ...choices, column: letters.filter(Boolean).join() || undefined });
  return (
    <>
      {encodings.length > 0 && (
        <SelectField
          label={t('planning.roster.encoding')}
          value={choices.encoding ?? roster.encoding ?? ''}
          options={isListed ? readings : [['', t('planning.roster.unicode')], ...readings]}
          onChange={(encoding) => onChange({ ...choices, encoding: encoding || undefined })}
        />
      )}
      {tables.length > 1 && (
        <SelectField
          label={t('planning.roster.table')}
          value={choices.table ?? String(tables.findIndex(({ chosen }) => chosen) + 1)}
          options={tables.map((table, index) => [
            String(index + 1),
            withSamples(nameTable(speaker, table), table.samples),
          ])}
          onChange={(table) => onChange({ encoding: choices.encoding, table })}
        />
      )}
      {columns.length > 1 && (
        <div className="fields">
          <SelectField
            label={t('planning.roster.column')}
            value={first}
            options={[['', t('planning.roster.findColumn')], ...columns]}
            onChange={(letter) => chooseColumns(letter)}
          />
          {first && (
            <SelectField
              label={t('planning.roster.secondColumn')}
              value={second}
              options={[
                ['', t('planning.roster.noSecondColumn')],
                ...columns.filter(([letter]) => letter !== first),
              ]}
              onChange={(letter) => chooseColumns(first, letter)}
            />
          )}
        </div>
      )}
    </>
  );
}
