import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { percent } from '../../core/words.ts';
import { type LeagueFront, tellRank } from '../../wire/league.ts';
import { MarkBar, Trend } from './charts.tsx';
import { entryPath } from './wording.ts';

interface Props {
  readonly league: LeagueFront;
  /** The places to show. */
  readonly from: number;
  readonly to: number;
}

export function StandingsTable({ league, from, to }: Props): ReactNode {
  const { entries, scale, gamesPerPair } = league;
  const headings = [
    ['Rank', 'rank'],
    ['Entry', 'name'],
    ['Mark', 'figure'],
    ['Band', 'band'],
    ['95% interval', 'bar extra'],
    ['Trend', 'figure extra'],
    ...(gamesPerPair > 0 ? [['Won', 'figure extra']] : []),
    ['Faults', 'figure extra'],
  ];
  return (
    <div className="card league-sheet">
      <table className="league-table" aria-label={from > 0 ? 'Standings, continued' : 'Standings'}>
        <thead>
          <tr>
            {headings.map(([heading, className]) => (
              <th key={heading} scope="col" className={className}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.slice(from, to).map((entry) => {
            const { name, runs, rank, mark, markInterval, band, problem, games, faults } = entry;
            return (
              <tr key={name} data-first={rank === 1 && mark !== null && !problem}>
                <td className="rank">{tellRank(entry, entries)}</td>
                <th scope="row" className="name">
                  <Link to={entryPath(name)} title={runs ? `${name} (${runs})` : name}>
                    <bdi>{name}</bdi>
                  </Link>
                </th>
                <td className="figure">
                  <strong>{mark}</strong>
                </td>
                <td className="band">
                  {problem ? <span className="faulty">Cannot start</span> : band}
                </td>
                <td className="bar extra">
                  {mark !== null && markInterval && !problem && (
                    <MarkBar mark={mark} interval={markInterval} scale={scale} />
                  )}
                </td>
                <td className="figure extra">
                  <Trend entry={entry} />
                </td>
                {gamesPerPair > 0 && (
                  <td className="figure extra">{games > 0 && percent(entry.winShare)}</td>
                )}
                <td className={`figure extra ${faults > 0 ? 'faulty' : 'muted'}`}>{faults}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
