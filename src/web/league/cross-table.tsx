import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'react-router';
import { hundredths } from '../../core/words.ts';
import { isWithheld, type LeagueEntry } from '../../wire/league.ts';
import { percent } from '../language/figures.ts';
import { t } from '../language/speaker.ts';
import { entryPath } from './wording.ts';

/** Beyond this, each entry's own page shows its row. */
const MAX_CROSSED = 60;

/** What each row won against each column. A cell leads to their games. */
export function CrossTable(props: { readonly entries: readonly LeagueEntry[] }): ReactNode {
  // These come last, so the others keep their places in `against`.
  const entries = props.entries.filter((entry) => !isWithheld(entry));
  if (entries.length > MAX_CROSSED || entries.every(({ games }) => games === 0)) return null;
  return (
    <div className="card league-sheet league-cross">
      <table className="league-table" aria-label={t('league.cross.label')}>
        <thead>
          <tr>
            <th scope="col">{t('league.cross.cornerHeading')}</th>
            {entries.map(({ name }, index) => (
              <th key={name} scope="col" title={name}>
                {index + 1}
                <span className="visually-hidden"> {name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map(({ name, against }, row) => (
            <tr key={name}>
              <th scope="row" className="name">
                <span className="league-name">
                  <span className="muted">{row + 1}</span> <bdi>{name}</bdi>
                </span>
              </th>
              {entries.map(({ name: opponent }, column) => {
                const share = against[column] ?? null;
                if (share === null) return <td key={opponent} />;
                return (
                  <td
                    key={opponent}
                    data-won={share > 0.5}
                    style={{ '--lead': Math.abs(2 * share - 1) } as CSSProperties}
                  >
                    <Link
                      to={entryPath(name, opponent)}
                      aria-label={t('league.cross.cellLabel', {
                        share: percent(share),
                        name,
                        opponent,
                      })}
                    >
                      {hundredths(share)}
                    </Link>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
