import type { ReactNode } from 'react';
import { list, number, t } from '../language/speaker.ts';

const [WIDTH, HEIGHT, MARGIN, AXIS] = [320, 120, 10, 34];

interface Props {
  readonly label: string;
  /** One for each game, the oldest first. The lowest is the best. */
  readonly points: readonly { readonly id: string; readonly value: number }[];
  readonly caption: string;
}

export function Trend({ label, points, caption }: Props): ReactNode {
  const values = points.map(({ value }) => value);
  const [best, worst] = [Math.min(...values), Math.max(...values)];
  const share = (part: number, whole: number): number => (whole === 0 ? 0.5 : part / whole);
  const x = (index: number): number =>
    AXIS + MARGIN + (WIDTH - AXIS - 2 * MARGIN) * share(index, values.length - 1);
  const y = (value: number): number =>
    MARGIN + (HEIGHT - 2 * MARGIN) * share(worst - value, worst - best);
  const scores = list(
    values.map((value) => number(value)),
    'conjunction',
    'narrow',
  );
  return (
    <figure className="stack tight">
      <p className="eyebrow">{label}</p>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t('record.chartLabel', { label, scores })}
      >
        {[...new Set([best, worst])].map((value) => (
          <g key={value}>
            <path d={`M${AXIS} ${y(value)}H${WIDTH}`} />
            <text x={AXIS - 6} y={y(value) + 4} textAnchor="end">
              {number(value)}
            </text>
          </g>
        ))}
        <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
        {points.map(({ id, value }, index) => (
          <circle key={id} cx={x(index)} cy={y(value)} r="3.5" data-best={value === best} />
        ))}
      </svg>
      <figcaption className="muted small">{caption}</figcaption>
    </figure>
  );
}
