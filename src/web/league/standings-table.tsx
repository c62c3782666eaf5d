import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { isWithheld, type LeagueFront, tellRank } from '../../wire/league.ts';
import { percent } from '../language/figures.ts';
import { t } from '../language/speaker.ts';
import { MarkBar, Trend } from './charts.tsx';
import { entryPath, tellBand } from './wording.ts';

const headingClasses = {
  rank: 'rank',
  entry: 'name',
  mark: 'figure',
  band: 'band',
  interval: 'bar extra',
  trend: 'figure extra',
  won: 'figure extra',
  faults: 'figure extra',
};

const COLUMNS = Object.keys(headingClasses) as (keyof typeof headingClasses)[];

interface Props {
  readonly league: LeagueFront;
  /** The places to show. */
  readonly from: number;
  readonly to: number;
}

export function StandingsTable({ league, from, to }: Props): ReactNode {
  const { entries, scale, gamesPerPair } = league;
  const columns = COLUMNS.filter((column) => column !== 'won' || gamesPerPair > 0);
  return (
    <div className="card league-sheet">
      <table
        className="league-table"
        aria-label={from > 0 ? t('league.standingsContinuedLabel') : t('league.standingsLabel')}
      >
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col" className={headingClasses[column]}>
                {t(`league.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.slice(from, to).map((entry) => {
            const { name, runs, rank, mark, markInterval, band, problem, games, faults } = entry;
            return (
              <tr key={name} data-first={rank === 1 && mark !== null && !problem}>
                <td className="rank">{!isWithheld(entry) && tellRank(entry, entries)}</td>
                <th scope="row" className="name">
                  <span className="league-name">
                    <bdi>
                      <Link to={entryPath(name)} title={runs ? `${name} (${runs})` : name}>
                        {name}
                      </Link>
                    </bdi>
                  </span>
                </th>
                <td className="figure">
                  <strong>{mark}</strong>
                </td>
                <td className="band">
                  {problem ? (
                    <span className="faulty">
                      {t(isWithheld(entry) ? 'league.waitsForTeacher' : 'league.cannotStart')}
                    </span>
                  ) : (
                    tellBand(band)
                  )}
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
