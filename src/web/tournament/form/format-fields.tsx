import { type ReactNode, useState } from 'react';
import { formats } from '../../../tournament/formats/catalog.ts';
import { MAX_BEST_OF, MIN_ENTRANTS } from '../../../tournament/limits.ts';
import { t } from '../../language/speaker.ts';
import { CheckField, ChoiceField, NumberField, SelectField } from '../../ui/fields.tsx';
import { formatsFor, type Plan, type PlanProps } from './plan.ts';

const USUAL_SERIES = [1, 3, 5, 7];
const FIRST_LONGER_SERIES = 9;

function SeriesFields({ plan: { bestOf }, onChange }: PlanProps): ReactNode {
  // Null while one of the usual numbers is chosen. An emptied field is undefined.
  const [typed, setTyped] = useState<number | null | undefined>(
    USUAL_SERIES.includes(bestOf) ? null : bestOf,
  );
  function type(games: number | undefined): void {
    setTyped(games);
    if (games !== undefined) onChange({ bestOf: games });
  }
  return (
    <>
      <SelectField<number | null>
        label={t('planning.series.label')}
        value={typed === null ? bestOf : null}
        options={[
          ...USUAL_SERIES.map((games) => [games, t('event.bestOf', { games })] as const),
          [null, t('planning.series.otherLength')],
        ]}
        onChange={(games) => {
          setTyped(games === null ? FIRST_LONGER_SERIES : null);
          onChange({ bestOf: games ?? FIRST_LONGER_SERIES });
        }}
      />
      {typed !== null && (
        <NumberField
          label={t('planning.series.typedLength')}
          required
          min={1}
          max={MAX_BEST_OF}
          step={2}
          value={typed}
          onChange={type}
        />
      )}
    </>
  );
}

export function FormatFields({
  plan,
  entrants,
  onChange,
}: PlanProps & { readonly entrants: number }): ReactNode {
  const { format } = plan;
  const { maxEntrants, accepts, fixed, rounds } = formats[format];
  const field = Math.max(entrants, MIN_ENTRANTS);
  return (
    <>
      <div className="format-choice">
        <ChoiceField
          label={t('planning.tournamentFormat')}
          value={format}
          options={formatsFor(plan).map((name) => [name, t(`event.format.${name}.title`)])}
          hint={`${t(`event.format.${format}.gist`)} ${t('planning.mostEntrants', { count: maxEntrants })}`}
          onChange={(chosen) => onChange({ format: chosen })}
        />
      </div>
      <div className="fields short">
        {!fixed?.bestOf && <SeriesFields plan={plan} onChange={onChange} />}
        <SelectField<Plan['order']>
          label={t('planning.order.label')}
          value={plan.order}
          options={[
            ['listed', t('planning.order.listed')],
            ['shuffled', t('planning.order.shuffled')],
          ]}
          onChange={(order) => onChange({ order })}
        />
        {rounds && (
          <NumberField
            label={t('planning.numberOfRounds')}
            placeholder={String(rounds.planned({ entrants: field }))}
            min={1}
            max={rounds.most(field)}
            value={plan.rounds}
            onChange={(typed) => onChange({ rounds: typed })}
          />
        )}
      </div>
      {accepts.includes('seeded') && (
        <CheckField
          label={t('planning.seeded')}
          value={plan.seeded}
          onChange={(seeded) => onChange({ seeded })}
        />
      )}
    </>
  );
}
