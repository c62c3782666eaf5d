import type { ReactNode } from 'react';
import { spellSeconds } from '../../../core/durations.ts';
import { estimateLength, type Outline, proposeClock } from '../../../tournament/forecast.ts';
import { formats } from '../../../tournament/formats/catalog.ts';
import { MAX_DURATION_SECONDS, MIN_ENTRANTS } from '../../../tournament/limits.ts';
import { list, speaker, t } from '../../language/speaker.ts';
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
  if (entrants < MIN_ENTRANTS)
    return [t('planning.estimate.unknown'), t('planning.estimate.needsEntrants')];
  if (durationSeconds === 0)
    return [t('planning.estimate.unknown'), t('planning.estimate.needsMinutes')];
  if (!durationSeconds) {
    return [
      t('planning.estimate.about', { duration: spellSeconds(speaker, minutes * 60) }),
      t('planning.estimate.roughGuess', { entrants, pairings }),
    ];
  }
  const games = t('planning.estimate.gamesEach', { games: stages, entrants });
  return [
    t('planning.estimate.exactly', { duration: spellSeconds(speaker, durationSeconds) }),
    stages < FEWEST_GAMES ? `${games} ${t('planning.estimate.smallerGivesMore')}` : games,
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
  const titles = fitting.flatMap((each) =>
    each === timed ? [] : t(`event.format.${each.format}.title`),
  );
  return (
    <div className="stack tight" role="status">
      <Notice>
        {t('planning.tooLong.warning')}{' '}
        {titles.length > 0
          ? t('planning.tooLong.formatsThatFit', { count: titles.length, formats: list(titles) })
          : t('planning.tooLong.smallerGame')}{' '}
        {timed && t('planning.tooLong.timedEvent')}
      </Notice>
      {timed && (
        <button type="button" className="button" onClick={() => onChange({ format: timed.format })}>
          {t('planning.tooLong.timedButton')}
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
        label={t('planning.minutesAvailable')}
        required={formats[plan.format].accepts.includes('durationSeconds')}
        min={0.01}
        max={MAX_DURATION_SECONDS / 60}
        step="any"
        value={plan.minutes}
        onChange={(typed) => onChange({ minutes: typed })}
      />
      <Proposal {...props} />
      <SelectField
        label={t('planning.clock.label')}
        value={plan.clock}
        options={[
          [
            'proposed',
            t('planning.clock.proposed', {
              duration: spellSeconds(speaker, proposeClock(outline, plan.minutes)),
            }),
          ],
          [null, t('planning.clock.none')],
          ...spans(CLOCKS, plan.clock),
        ]}
        onChange={(clock) => onChange({ clock })}
      />
      {plan.pace === 'automatic' && (
        <SelectField
          label={t('planning.noShow.label')}
          value={plan.noShowSeconds}
          options={[
            ...spans(NO_SHOW_LIMITS, plan.noShowSeconds),
            [null, t('planning.noShow.none')],
          ]}
          onChange={(noShowSeconds) => onChange({ noShowSeconds })}
        />
      )}
    </>
  );
}
