import type { ReactNode } from 'react';
import type { ShotReview } from '../../../../computer/review.ts';
import { tenths } from '../../../language/figures.ts';
import { t } from '../../../language/speaker.ts';
import type { Steps } from '../../../review/steps.tsx';
import { useScrub } from './use-scrub.ts';

const [WIDTH, HEIGHT] = [360, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [28, WIDTH - 12, 8, HEIGHT - 20];
const MOST_TICKS = 5;

/** Round numbers from 0 up to `most`. */
function ticksTo(most: number): number[] {
  const gap =
    [1, 2, 5, 10, 20, 50, 100, 200, 500].find((each) => most / each <= MOST_TICKS) ?? 1000;
  return Array.from({ length: Math.floor(most / gap) + 1 }, (_, index) => index * gap);
}

interface Props extends Steps {
  readonly shots: readonly ShotReview[];
}

/** Hits so far against the hits that the chances promised. The gap between them is luck. */
export function HitsChart({ shots, count, at, onChoose }: Props): ReactNode {
  const end = shots.at(-1)!;
  const most = Math.max(1, end.hits, Math.ceil(end.expectedHits));
  const x = (shot: number): number => LEFT + ((RIGHT - LEFT) * shot) / count;
  const y = (hits: number): number => BOTTOM - ((BOTTOM - TOP) * hits) / most;
  const line = (measure: 'hits' | 'expectedHits'): string[] =>
    [0, ...shots.map((shot) => shot[measure])].map((hits, shot) => `${x(shot)},${y(hits)}`);
  const [scored, expected] = [line('hits'), line('expectedHits')];
  const now = shots[at]!;
  const scrubbing = useScrub((across) => {
    const share = (across * WIDTH - LEFT) / (RIGHT - LEFT);
    onChoose(Math.max(0, Math.min(Math.round(share * count), count) - 1));
  });

  return (
    <figure className="stack tight">
      <svg
        className="hits-chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        direction="ltr"
        role="img"
        aria-label={t('shotReview.chartLabel', {
          hits: end.hits,
          expected: tenths(end.expectedHits),
        })}
        {...scrubbing}
      >
        {ticksTo(most).map((hits) => (
          <g key={hits}>
            <path className="rule" d={`M${LEFT} ${y(hits)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y(hits) + 4} textAnchor="end">
              {hits}
            </text>
          </g>
        ))}
        {ticksTo(count).map((shot) => (
          <text key={shot} x={x(shot)} y={HEIGHT - 3} textAnchor="middle">
            {shot || t('shotReview.chartAxis')}
          </text>
        ))}
        <polygon className="luck" points={[...scored, ...expected.toReversed()].join(' ')} />
        <path className="cursor" d={`M${x(at + 1)} ${TOP}V${BOTTOM}`} />
        <polyline className="expected" points={expected.join(' ')} />
        <polyline className="scored" points={scored.join(' ')} />
        <circle className="expected" cx={x(at + 1)} cy={y(now.expectedHits)} r="3.5" />
        <circle className="scored" cx={x(at + 1)} cy={y(now.hits)} r="3.5" />
      </svg>
      <figcaption className="key muted small">
        <span>{t('shotReview.chartByShot', { shot: at + 1 })}</span>
        <span>
          <span className="line-sample" data-line="scored" />{' '}
          {t('shotReview.chartHits', { hits: now.hits })}
        </span>
        <span>
          <span className="line-sample" />{' '}
          {t('shotReview.chartExpected', { expected: tenths(now.expectedHits) })}
        </span>
      </figcaption>
    </figure>
  );
}
