// The gradebook's columns for tasks, and for what the coach knows.
import './tasks.css';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { Gradebook } from '../../../classes/view.ts';
import { tenths } from '../../language/figures.ts';
import { number, t } from '../../language/speaker.ts';

type Row = Gradebook['rows'][number];

function hasProgress({ rows }: Gradebook): boolean {
  return rows.some(({ progress }) => progress);
}

export function WorkHeadings({ book }: { readonly book: Gradebook }): ReactNode {
  const { id } = useParams();
  return (
    <>
      {hasProgress(book) && (
        <>
          <th scope="col">{t('marking.book.shotsLost')}</th>
          <th scope="col">{t('marking.book.record')}</th>
        </>
      )}
      {book.tasks.map((task) => (
        <th key={task.id} scope="col">
          <Link to={`/c/${id}/tasks/${task.id}`}>
            <bdi>{task.name}</bdi>
          </Link>
          <small>{t('marking.book.outOf')}</small>
        </th>
      ))}
    </>
  );
}

export function WorkCells({
  book,
  row,
}: {
  readonly book: Gradebook;
  readonly row: Row;
}): ReactNode {
  const { shotsLost = null, levels = [] } = row.progress ?? {};
  return (
    <>
      {hasProgress(book) && (
        <>
          <td>{shotsLost === null ? '–' : tenths(Math.max(0, shotsLost))}</td>
          <td className="small level-record">
            {levels.map(({ level, won, lost }) => (
              <p key={level}>
                {t('marking.book.level', { level: t(`shell.level.${level}`), won, lost })}
              </p>
            ))}
          </td>
        </>
      )}
      {book.tasks.map(({ id }, index) => (
        <HandInCell key={id} handIn={row.handIns[index]!} />
      ))}
    </>
  );
}

function HandInCell({ handIn }: { readonly handIn: Row['handIns'][number] }): ReactNode {
  if (!handIn) return <td className="muted small">{t('tasks.notHandedIn')}</td>;
  const { mark, late } = handIn;
  return (
    <td>
      {mark ? number(mark.points) : <span className="muted small">{t('tasks.notMarked')}</span>}{' '}
      {late && <span className="badge lit">{t('tasks.late')}</span>}
    </td>
  );
}
