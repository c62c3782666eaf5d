import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type LeagueEntry, tellRank } from '../../wire/league.ts';
import { IntervalBar, Trend } from './charts.tsx';
import { entryPath, percent } from './wording.ts';

interface Props {
  readonly entries: readonly LeagueEntry[];
  /** The places to show. */
  readonly from: number;
  readonly to: number;
}

export function StandingsTable({ entries, from, to }: Props): ReactNode {
  return (
    <div className="card league-sheet">
      <table className="league-table" aria-label={from > 0 ? 'Standings, continued' : 'Standings'}>
        <thead>
          <tr>
            <th scope="col" className="rank">
              Rank
            </th>
            <th scope="col" className="name">
              Entry
            </th>
            <th scope="col" className="figure">
              Won
            </th>
            <th scope="col" className="bar">
              95% interval
            </th>
            <th scope="col" className="figure extra">
              Rating
            </th>
            <th scope="col" className="figure extra">
              Trend
            </th>
            <th scope="col" className="figure extra">
              Faults
            </th>
          </tr>
        </thead>
        <tbody>
          {entries.slice(from, to).map((entry, index) => (
            <tr
              key={entry.name}
              data-opens-rank={entry.rank === from + index + 1}
              data-first={entry.rank === 1}
            >
              <td className="rank">{tellRank(entry, entries)}</td>
              <th scope="row" className="name">
                <Link to={entryPath(entry.name)} title={entry.name}>
                  <bdi>{entry.name}</bdi>
                </Link>
              </th>
              <td className="figure">
                {entry.games > 0 && <strong>{percent(entry.winShare)}</strong>}
              </td>
              <td className="bar">
                {entry.problem ? (
                  <span className="faulty">Cannot start</span>
                ) : (
                  <IntervalBar placing={entry} />
                )}
              </td>
              <td className="figure extra">{entry.rating}</td>
              <td className="figure extra">
                <Trend entry={entry} />
              </td>
              <td className={`figure extra ${entry.faults > 0 ? 'faulty' : 'muted'}`}>
                {entry.faults}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
