import type { ReactNode } from 'react';
import type { LeagueEntry, Placing } from '../../wire/league.ts';
import { tellInterval, tellTrend } from './wording.ts';

const at = (share: number): string => `${share * 100}%`;

/** A win share and its interval, on a scale from none to all. */
export function IntervalBar({ placing }: { readonly placing: Placing }): ReactNode {
  const [low, high] = placing.interval;
  return (
    <svg className="interval-bar" role="img" aria-label={tellInterval(placing)}>
      <title>{tellInterval(placing)}</title>
      <line className="scale" x1="0" x2="100%" y1="50%" y2="50%" />
      <line className="scale" x1="50%" x2="50%" y1="0" y2="100%" />
      <line className="range" x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
      <circle cx={at(placing.winShare)} cy="50%" />
    </svg>
  );
}

/** An entry's win share from version to version. */
export function Trend({ entry }: { readonly entry: LeagueEntry }): ReactNode {
  const { versions } = entry;
  if (versions.length === 0) return null;
  const points = versions.map(({ winShare }, index) => ({
    x: at(versions.length > 1 ? index / (versions.length - 1) : 1),
    y: at(1 - winShare),
  }));
  const last = points.at(-1)!;
  return (
    <svg className="trend" role="img" aria-label={tellTrend(entry)}>
      {points.slice(1).map(({ x, y }, before) => (
        <line key={x} x1={points[before]!.x} y1={points[before]!.y} x2={x} y2={y} />
      ))}
      <circle cx={last.x} cy={last.y} />
    </svg>
  );
}
