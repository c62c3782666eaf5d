import { type ReactNode, useState } from 'react';
import { LEVELS } from '../../../match/log.ts';
import { MAX_ENTRANTS } from '../../../tournament/limits.ts';
import { t } from '../../language/speaker.ts';
import { ChoiceField, NumberField, SelectField } from '../../ui/fields.tsx';
import { isListed, numberedName, type PlanProps } from './plan.ts';
import { ListFile, PastedList } from './roster-inputs.tsx';
import { RosterPreview } from './roster-preview.tsx';
import { listIn, type RosterReading } from './use-roster.ts';

const SOURCES = ['paste', 'file', 'count', 'link'] as const;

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
        label={
          plan.carried.length > 0 ? t('planning.source.newcomersLabel') : t('planning.source.label')
        }
        value={source}
        options={SOURCES.filter((each) => each !== 'link' || plan.pace === 'automatic').map(
          (each) => [each, t(`planning.source.${each}.option`)],
        )}
        hint={t(`planning.source.${source}.hint`, {
          first: numberedName(0),
          second: numberedName(1),
        })}
        onChange={(chosen) => {
          onChange({ source: chosen });
          reading.read(chosen === 'file' ? file : chosen === 'paste' ? listIn(pasted) : undefined);
        }}
      />
      {source === 'paste' && (
        <PastedList
          text={pasted}
          reading={reading}
          onChange={(text) => onChange({ pasted: text })}
        />
      )}
      {source === 'file' && <ListFile file={file} reading={reading} onChange={setFile} />}
      {isListed(plan) && <RosterPreview reading={reading} />}
      <div className="fields short">
        {!isListed(plan) && (
          <NumberField
            label={
              source === 'count' ? t('planning.numberOfPlayers') : t('planning.numberExpected')
            }
            min={0}
            max={MAX_ENTRANTS}
            value={plan.count}
            onChange={(count) => onChange({ count })}
          />
        )}
        <ComputerFields plan={plan} onChange={onChange} />
      </div>
    </>
  );
}

export function ComputerFields({ plan, onChange }: PlanProps): ReactNode {
  return (
    <>
      <NumberField
        label={t('planning.numberOfComputers')}
        min={0}
        max={MAX_ENTRANTS}
        value={plan.computers}
        onChange={(computers) => onChange({ computers })}
      />
      <SelectField
        label={t('planning.computersLevel')}
        value={plan.level}
        options={LEVELS.map((level) => [level, t(`shell.level.${level}`)])}
        onChange={(level) => onChange({ level })}
      />
    </>
  );
}
