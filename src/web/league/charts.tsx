import type { ReactNode } from 'react';
import type { Pair } from '../../core/seat.ts';
import type { Scale } from '../../marks/bands.ts';
import { pointsFor } from '../../marks/mark.ts';
import type { LeagueEntry } from '../../wire/league.ts';
import { t } from '../language/speaker.ts';
import { marksByVersion } from './wording.ts';

interface BarProps {
  readonly mark: number;
  readonly interval: Pair<number>;
  readonly scale: Scale;
}

/** A mark and its interval, from 0 to 100, with a tick for each band's reference bot. */
export function MarkBar({ mark, interval: [low, high], scale }: BarProps): ReactNode {
  const label = t('league.intervalLabel', { low, high });
  return (
    <svg className="interval-bar" role="img" aria-label={label}>
      <title>{label}</title>
      <line className="scale" x1="0" x2="100%" y1="50%" y2="50%" />
      {scale.bands.map(({ name, mean }) => {
        const x = `${pointsFor(mean, scale)}%`;
        return <line key={name} className="scale" x1={x} x2={x} y1="0" y2="100%" />;
      })}
      <line className="range" x1={`${low}%`} x2={`${high}%`} y1="50%" y2="50%" />
      <circle cx={`${mark}%`} cy="50%" />
    </svg>
  );
}

/** An entry's mark from version to version. */
export function Trend({ entry }: { readonly entry: LeagueEntry }): ReactNode {
  const marks = marksByVersion(entry);
  const points = marks.map((mark, index) => ({
    x: `${marks.length > 1 ? (100 * index) / (marks.length - 1) : 100}%`,
    y: `${100 - mark}%`,
  }));
  const last = points.at(-1);
  if (!last) return null;
  return (
    <svg
      className="trend"
      role="img"
      aria-label={t('league.trendLabel', { marks: marks.join(', ') })}
    >
      {points.slice(1).map(({ x, y }, before) => (
        <line key={x} x1={points[before]!.x} y1={points[before]!.y} x2={x} y2={y} />
      ))}
      <circle cx={last.x} cy={last.y} />
    </svg>
  );
}
