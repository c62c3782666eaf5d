import type { ReactNode } from 'react';
import { type Standing, TIE_BREAKS, type TieBreak } from '../../../tournament/standings.ts';
import type { TournamentView } from '../../../tournament/view.ts';
import { Paged } from '../paged.tsx';
import { entrantIn } from '../wording.ts';
import { useWiderThan } from './use-wider-than.ts';

/** More rows than this run off a projector's screen, so the table goes on beside itself. */
const ROWS_ON_A_SCREEN = 22;

const SHORT: Record<TieBreak, string> = {
  losses: 'L',
  headToHead: 'HH',
  buchholz: 'Bu',
  sonnebornBerger: 'SB',
  gameDifference: 'GD',
  lot: 'Lot',
};

interface Props {
  readonly view: TournamentView;
  readonly standings: readonly Standing[];
}

export function Standings({ view, standings }: Props): ReactNode {
  const room = 1 + Number(useWiderThan(60)) + Number(useWiderThan(95));
  const tieBreaks = Object.keys(view.standings[0]?.tieBreaks ?? {}) as TieBreak[];
  const split = (page: readonly Standing[]): Standing[][] => {
    const tables = Math.min(room, Math.ceil(page.length / ROWS_ON_A_SCREEN));
    const rows = Math.ceil(page.length / tables);
    return Array.from({ length: tables }, (_, at) => page.slice(at * rows, (at + 1) * rows));
  };
  return (
    <>
      <Paged noun="entrants" items={standings}>
        {(page) => (
          <div className="standings">
            {split(page).map((rows) => (
              <Table
                key={page.indexOf(rows[0]!)}
                view={view}
                standings={rows}
                tieBreaks={tieBreaks.filter((name) => name !== 'losses')}
              />
            ))}
          </div>
        )}
      </Paged>
      {tieBreaks.length === 0 ? (
        <p className="muted tie-breaks">
          Ranked by how far each entrant got. Those who went out at the same stage share a rank.
        </p>
      ) : (
        <div className="muted tie-breaks">
          <p>Ranked by wins, and then in this order:</p>
          <ol aria-label="Tie-breaks">
            {tieBreaks.map((name) => (
              <li key={name}>
                <strong>
                  {TIE_BREAKS[name].title}
                  {name !== 'lot' && ` (${SHORT[name]})`}.
                </strong>{' '}
                {TIE_BREAKS[name].meaning}
              </li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}

function Table({ view, standings, tieBreaks }: Props & { tieBreaks: TieBreak[] }): ReactNode {
  const you = view.you?.role === 'entrant' ? view.you.entrant : undefined;
  const heading = (short: string, title: string): ReactNode => (
    <th key={short} scope="col">
      <abbr title={title}>{short}</abbr>
    </th>
  );
  return (
    <table aria-label={`Standings from rank ${standings[0]!.rank}`}>
      <thead>
        <tr>
          {heading('#', 'Rank')}
          <th scope="col">Name</th>
          {heading('W', 'Wins')}
          {heading('L', 'Losses')}
          {tieBreaks.map((name) => heading(SHORT[name], TIE_BREAKS[name].title))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ entrant, rank, wins, losses, tieBreaks: values }) => {
          const { label, out } = entrantIn(view, entrant);
          return (
            <tr key={entrant} data-you={entrant === you}>
              <td>{rank}</td>
              <th scope="row">
                <bdi>{label}</bdi> {out && <span className="badge">{out}</span>}
              </th>
              <td>
                <b>{wins}</b>
              </td>
              <td>{losses}</td>
              {tieBreaks.map((each) => (
                <td key={each} className="muted">
                  {values[each]}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
