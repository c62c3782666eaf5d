import type { ReactNode } from 'react';
import { formats } from '../../../tournament/formats/catalog.ts';
import { MAX_BEST_OF, MIN_ENTRANTS } from '../../../tournament/limits.ts';
import { CheckField, ChoiceField, NumberField, SelectField } from '../../ui/fields.tsx';
import { formatsFor, type Plan, type PlanProps } from './plan.ts';

const SERIES = Array.from({ length: (MAX_BEST_OF + 1) / 2 }, (_, index) => 2 * index + 1);

export function FormatFields({
  plan,
  entrants,
  onChange,
}: PlanProps & { readonly entrants: number }): ReactNode {
  const { format } = plan;
  const { gist, maxEntrants, accepts, fixed, rounds } = formats[format];
  const field = Math.max(entrants, MIN_ENTRANTS);
  return (
    <>
      <div className="format-choice">
        <ChoiceField
          label="Format"
          value={format}
          options={formatsFor(plan).map((name) => [name, formats[name].title])}
          hint={`${gist} Up to ${maxEntrants} entrants.`}
          onChange={(chosen) => onChange({ format: chosen })}
        />
      </div>
      <div className="fields short">
        {!fixed?.bestOf && (
          <SelectField
            label="Each pairing"
            value={plan.bestOf}
            options={SERIES.map((games) => [games, games === 1 ? 'One game' : `Best of ${games}`])}
            onChange={(bestOf) => onChange({ bestOf })}
          />
        )}
        <SelectField<Plan['order']>
          label="Order"
          value={plan.order}
          options={[
            ['listed', 'As listed'],
            ['shuffled', 'Shuffled'],
          ]}
          onChange={(order) => onChange({ order })}
        />
        {rounds && (
          <NumberField
            label="Rounds"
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
          label="Seeded bracket, with all byes in round one"
          value={plan.seeded}
          onChange={(seeded) => onChange({ seeded })}
        />
      )}
    </>
  );
}
