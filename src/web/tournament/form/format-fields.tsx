import { type ReactNode, useState } from 'react';
import { formats } from '../../../tournament/formats/catalog.ts';
import { MAX_BEST_OF, MIN_ENTRANTS } from '../../../tournament/limits.ts';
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
        label="Each pairing"
        value={typed === null ? bestOf : null}
        options={[
          ...USUAL_SERIES.map(
            (games) => [games, games === 1 ? 'One game' : `Best of ${games}`] as const,
          ),
          [null, 'Other'],
        ]}
        onChange={(games) => {
          setTyped(games === null ? FIRST_LONGER_SERIES : null);
          onChange({ bestOf: games ?? FIRST_LONGER_SERIES });
        }}
      />
      {typed !== null && (
        <NumberField
          label="Best of (odd)"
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
        {!fixed?.bestOf && <SeriesFields plan={plan} onChange={onChange} />}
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
