import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LEVELS } from '../../../match/log.ts';
import { MAX_ENTRANTS } from '../../../tournament/limits.ts';
import { ChoiceField, NumberField, type Options, SelectField } from '../../ui/fields.tsx';
import { isListed, type Plan, type PlanProps } from './plan.ts';
import { RosterPreview } from './roster-preview.tsx';
import { listIn, type RosterReading } from './use-roster.ts';

const SOURCES: Options<Plan['source']> = [
  ['paste', 'List'],
  ['file', 'File'],
  ['count', 'Number'],
  ['link', 'Join link'],
];

const HINTS: Record<Plan['source'], string> = {
  paste: 'One name a line, or cells copied from a spreadsheet.',
  file: 'Text, CSV, TSV or xlsx. Only the names are kept.',
  count: 'They are called player0, player1 and so on. You can rename them.',
  link: 'You get a link and a QR code, and everyone types their own name.',
};

export function EntrantFields({
  plan,
  reading,
  onChange,
}: PlanProps & { readonly reading: RosterReading }): ReactNode {
  const { source, pasted } = plan;
  const [file, setFile] = useState<File>();
  return (
    <>
      <ChoiceField
        label={plan.carried.length > 0 ? 'Newcomers come from' : 'People and bots come from'}
        value={source}
        options={SOURCES.filter(([each]) => each !== 'link' || plan.pace === 'automatic')}
        hint={HINTS[source]}
        onChange={(chosen) => {
          onChange({ source: chosen });
          reading.read(chosen === 'file' ? file : chosen === 'paste' ? listIn(pasted) : undefined);
        }}
      />
      {source === 'paste' && (
        <textarea
          className="input"
          aria-label="List of names"
          rows={5}
          spellCheck={false}
          value={pasted}
          onChange={({ target }) => {
            onChange({ pasted: target.value });
            reading.read(listIn(target.value));
          }}
        />
      )}
      {source === 'file' && (
        <label className="button file-drop">
          <Upload /> {file?.name ?? 'Choose a file, or drop it here'}
          <input
            type="file"
            onChange={({ target }) => {
              const chosen = target.files?.[0] ?? file;
              setFile(chosen);
              reading.read(chosen);
              // Otherwise the same file, once corrected, could not be chosen again.
              target.value = '';
            }}
          />
        </label>
      )}
      {isListed(plan) && <RosterPreview reading={reading} />}
      <div className="fields short">
        {!isListed(plan) && (
          <NumberField
            label={source === 'count' ? 'Players' : 'Expected'}
            min={0}
            max={MAX_ENTRANTS}
            value={plan.count}
            onChange={(count) => onChange({ count })}
          />
        )}
        <NumberField
          label="Computers"
          min={0}
          max={MAX_ENTRANTS}
          value={plan.computers}
          onChange={(computers) => onChange({ computers })}
        />
        <SelectField
          label="Their level"
          value={plan.level}
          options={LEVELS.map((level) => [level, level[0]!.toUpperCase() + level.slice(1)])}
          onChange={(level) => onChange({ level })}
        />
      </div>
    </>
  );
}
