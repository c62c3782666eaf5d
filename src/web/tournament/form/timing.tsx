import type { ReactNode } from 'react';
import { spellSeconds } from '../../../core/durations.ts';
import { counted, either } from '../../../core/words.ts';
import { estimateLength, type Outline, proposeClock } from '../../../tournament/forecast.ts';
import { formats } from '../../../tournament/formats/catalog.ts';
import { MAX_DURATION_SECONDS, MIN_ENTRANTS } from '../../../tournament/limits.ts';
import { speaker } from '../../language/speaker.ts';
import { NumberField, type Options, SelectField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { alternativesTo, type PlanProps } from './plan.ts';

const CLOCKS = [5, 10, 15, 20, 30, 45, 60, 120, 300];
const NO_SHOW_LIMITS = [30, 60, 120, 180, 300, 600, 3600];

/** With fewer games each, a timed event's table says little. */
const FEWEST_GAMES = 3;

/** The usual spans, and the present one if a tournament that is run again had another. */
function spans(usual: number[], present: unknown): Options<number> {
  const all = new Set(typeof present === 'number' ? [...usual, present] : usual);
  return [...all].sort((a, b) => a - b).map((each) => [each, spellSeconds(speaker, each)]);
}

type Props = PlanProps & { readonly outline: Outline };

function tellLength(outline: Outline): [headline: string, detail: string] {
  const { pairings, stages, minutes } = estimateLength(outline);
  const { entrants, durationSeconds } = outline;
  if (entrants < MIN_ENTRANTS) return ['How long?', 'Add two entrants or more for an estimate.'];
  if (durationSeconds === 0) return ['How long?', 'Say how many minutes you have.'];
  if (!durationSeconds) {
    return [
      `About ${spellSeconds(speaker, minutes * 60)}`,
      `A rough guess for ${entrants} entrants and ${counted(pairings, 'pairing')}, played at people’s pace.`,
    ];
  }
  const games = stages > 0 ? `about ${counted(stages, 'game')}` : 'less than a game';
  const advice = stages < FEWEST_GAMES ? ' A smaller game gives them more.' : '';
  return [
    `Exactly ${spellSeconds(speaker, durationSeconds)}`,
    `At people’s pace, that is ${games} for each of ${entrants} entrants.${advice}`,
  ];
}

function Estimate({ outline }: Pick<Props, 'outline'>): ReactNode {
  const [headline, detail] = tellLength(outline);
  return (
    <div className="stack tight" role="status">
      <p className="estimate">{headline}</p>
      <p className="muted small">{detail}</p>
    </div>
  );
}

/** Where the chosen format would overrun, names those that would not. */
function Proposal({ plan, outline, onChange }: Props): ReactNode {
  const fits = (each: Outline): boolean =>
    Boolean(each.durationSeconds) || !plan.minutes || estimateLength(each).minutes <= plan.minutes;
  if (fits(outline)) return null;
  const fitting = alternativesTo(plan, outline).filter(fits);
  const timed = fitting.find(({ durationSeconds }) => durationSeconds);
  const titles = fitting.flatMap((each) => (each === timed ? [] : formats[each.format].title));
  return (
    <div className="stack tight" role="status">
      <Notice>
        That is longer than you have.{' '}
        {titles.length > 0 ? `${either(titles)} would fit.` : 'A smaller game is quicker.'}
        {timed && ' A timed event ends with the bell, and everyone plays until then.'}
      </Notice>
      {timed && (
        <button type="button" className="button" onClick={() => onChange({ format: timed.format })}>
          Make it a timed event
        </button>
      )}
    </div>
  );
}

/** How long the event will take, and the clocks that keep it to that. */
export function Timing(props: Props): ReactNode {
  const { plan, outline, onChange } = props;
  return (
    <>
      <Estimate outline={outline} />
      <NumberField
        label="Minutes that you have"
        required={formats[plan.format].accepts.includes('durationSeconds')}
        min={0.01}
        max={MAX_DURATION_SECONDS / 60}
        step="any"
        value={plan.minutes}
        onChange={(typed) => onChange({ minutes: typed })}
      />
      <Proposal {...props} />
      <SelectField
        label="Time for each move"
        value={plan.clock}
        options={[
          ['proposed', `Proposed: ${spellSeconds(speaker, proposeClock(outline, plan.minutes))}`],
          [null, 'No clock'],
          ...spans(CLOCKS, plan.clock),
        ]}
        onChange={(clock) => onChange({ clock })}
      />
      {plan.pace === 'automatic' && (
        <SelectField
          label="Time to turn up for a game"
          value={plan.noShowSeconds}
          options={[...spans(NO_SHOW_LIMITS, plan.noShowSeconds), [null, 'No limit']]}
          onChange={(noShowSeconds) => onChange({ noShowSeconds })}
        />
      )}
    </>
  );
}
