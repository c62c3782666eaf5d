import type { ReactNode } from 'react';
import { type ClassView, seasonTable } from '../../classes/view.ts';
import { number, t } from '../language/speaker.ts';
import { Paged } from '../tournament/paged.tsx';

const PROJECTED_ROWS = 8;

interface Props {
  readonly view: ClassView;
  /** With the lower half, even where the class does not see it. */
  readonly whole?: boolean;
  /** Nobody scrolls a projector, so there the rows come round by themselves. */
  readonly projected?: boolean;
  readonly children?: ReactNode;
}

export function Season({ view, whole, projected, children }: Props): ReactNode {
  const { season, you } = view;
  const rows = seasonTable(view, whole);
  const own = you.role === 'member' ? you : undefined;
  const title = t('member.season.title', { number: season.number });
  return (
    <section className="card stack tight season" aria-label={title}>
      <div className="row spread">
        <h2>{title}</h2>
        {own && own.points !== null && (
          <span className="badge lit">{t('member.season.yourPoints', { points: own.points })}</span>
        )}
      </div>
      {rows.length === 0 && <p>{t('member.season.empty')}</p>}
      {rows.length > 0 && (
        <Paged
          noun="players"
          items={rows}
          {...(projected && { name: 'season', size: PROJECTED_ROWS, turnsTo: () => true })}
        >
          {(page) => (
            <table className="class-table">
              <thead>
                <tr>
                  <th scope="col">{t('member.season.place')}</th>
                  <th scope="col" className="wide">
                    {t('member.season.name')}
                  </th>
                  <th scope="col">{t('member.season.points')}</th>
                </tr>
              </thead>
              <tbody>
                {page.map(({ id, rank, label, points }) => (
                  <tr key={id} aria-current={id === own?.member || undefined}>
                    <td>
                      <span className="place" data-first={rank === 1}>
                        {number(rank)}
                      </span>
                    </td>
                    <th scope="row" className="wide">
                      <bdi>{label}</bdi>
                    </th>
                    <td>{number(points)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </Paged>
      )}
      <p className="muted small">
        {t('member.season.rule')}{' '}
        {season.cut !== null && rows.length > 0 && t('member.season.upperHalf')}
      </p>
      {children}
    </section>
  );
}
