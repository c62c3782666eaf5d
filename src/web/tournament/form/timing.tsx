import type { ReactNode } from 'react';
import { counted } from '../../../core/words.ts';
import { estimateLength, type Outline, proposeClock } from '../../../tournament/forecast.ts';
import { MIN_ENTRANTS } from '../../../tournament/limits.ts';
import { NumberField, type Options, SelectField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { spellSeconds } from '../wording.ts';
import type { PlanProps } from './plan.ts';

const CLOCKS = [5, 10, 15, 20, 30, 45, 60, 120, 300];
const NO_SHOW_LIMITS = [30, 60, 120, 180, 300, 600, 3600];

function spans(seconds: number[]): Options<number> {
  return seconds.map((each) => [each, spellSeconds(each)]);
}

/** How long the event will take, and the clocks that keep it to that. */
export function Timing({
  plan,
  outline,
  onChange,
}: PlanProps & { readonly outline: Outline }): ReactNode {
  const { pairings, minutes } = estimateLength(outline);
  const enough = outline.entrants >= MIN_ENTRANTS;
  return (
    <>
      <div className="stack tight" role="status">
        <p className="estimate">{enough ? `About ${spellSeconds(minutes * 60)}` : 'How long?'}</p>
        <p className="muted small">
          {enough
            ? `A rough guess for ${outline.entrants} entrants and ${counted(pairings, 'pairing')}, played at people’s pace.`
            : 'Add two entrants or more for an estimate.'}
        </p>
        {minutes > (plan.minutes ?? minutes) && (
          <Notice>
            That is longer than you have. A smaller game, fewer games a pairing or a knockout is
            quicker.
          </Notice>
        )}
      </div>
      <NumberField
        label="Minutes that you have"
        min={1}
        value={plan.minutes}
        onChange={(typed) => onChange({ minutes: typed })}
      />
      <SelectField
        label="Time for each move"
        value={plan.clock}
        options={[
          ['proposed', `Proposed: ${spellSeconds(proposeClock(outline, plan.minutes))}`],
          [null, 'No clock'],
          ...spans(CLOCKS),
        ]}
        onChange={(clock) => onChange({ clock })}
      />
      {plan.pace === 'automatic' && (
        <SelectField
          label="Time to turn up for a game"
          value={plan.noShowSeconds}
          options={[...spans(NO_SHOW_LIMITS), [null, 'No limit']]}
          onChange={(noShowSeconds) => onChange({ noShowSeconds })}
        />
      )}
    </>
  );
}
