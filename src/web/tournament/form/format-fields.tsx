import type { ReactNode } from 'react';
import { formats } from '../../../tournament/formats/catalog.ts';
import { mostSwissRounds, swissRounds } from '../../../tournament/formats/swiss.ts';
import { MAX_BEST_OF, MIN_ENTRANTS } from '../../../tournament/limits.ts';
import { FORMATS, type FormatName } from '../../../tournament/log.ts';
import { CheckField, ChoiceField, NumberField, SelectField } from '../../ui/fields.tsx';
import type { Plan, PlanProps } from './plan.ts';

const GISTS: Record<FormatName, string> = {
  'single-elimination': 'Lose once and you are out. The quickest.',
  'double-elimination': 'Lose twice and you are out. The first in the order are the top seeds.',
  'round-robin': 'Everyone plays everyone.',
  swiss: 'Everyone plays every round, against someone with a like score.',
};

const SERIES = Array.from({ length: (MAX_BEST_OF + 1) / 2 }, (_, index) => 2 * index + 1);

export function FormatFields({
  plan,
  entrants,
  onChange,
}: PlanProps & { readonly entrants: number }): ReactNode {
  const { format } = plan;
  const field = Math.max(entrants, MIN_ENTRANTS);
  return (
    <>
      <div className="format-choice">
        <ChoiceField
          label="Format"
          value={format}
          options={FORMATS.map((name) => [name, formats[name].title])}
          hint={`${GISTS[format]} Up to ${formats[format].maxEntrants} entrants.`}
          onChange={(chosen) => onChange({ format: chosen })}
        />
      </div>
      <div className="fields short">
        <SelectField
          label="Each pairing"
          value={plan.bestOf}
          options={SERIES.map((games) => [games, games === 1 ? 'One game' : `Best of ${games}`])}
          onChange={(bestOf) => onChange({ bestOf })}
        />
        <SelectField<Plan['order']>
          label="Order"
          value={plan.order}
          options={[
            ['listed', 'As listed'],
            ['shuffled', 'Shuffled'],
          ]}
          onChange={(order) => onChange({ order })}
        />
        {format === 'swiss' && (
          <NumberField
            label="Rounds"
            placeholder={String(swissRounds(field, null))}
            min={1}
            max={mostSwissRounds(field)}
            value={plan.rounds}
            onChange={(rounds) => onChange({ rounds })}
          />
        )}
      </div>
      {format === 'single-elimination' && (
        <CheckField
          label="Seeded bracket, with all byes in round one"
          value={plan.seeded}
          onChange={(seeded) => onChange({ seeded })}
        />
      )}
    </>
  );
}
