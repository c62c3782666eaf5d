import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { Gradebook, Mark } from '../../classes/view.ts';
import { date, number, t } from '../language/speaker.ts';
import { PrivateDownload } from '../server/private-download.tsx';
import { tellFailure } from '../server/tell-failure.ts';
import { CsvButton } from '../tournament/board/download.tsx';
import { Paged } from '../tournament/paged.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Loading } from '../ui/loading.tsx';
import { Alert } from '../ui/notice.tsx';
import { useTitle } from '../ui/use-title.ts';
import { BackToClass } from './class-token.tsx';
import { eventTitle } from './event-list.tsx';
import { AsTeacher, type Teaching } from './opened-class.tsx';
import { WorkCells, WorkHeadings } from './tasks/gradebook-cells.tsx';
import { askClass } from './use-class.ts';

const REFRESH_MS = 10_000;

export default function GradebookPage(): ReactNode {
  return <AsTeacher>{(teaching) => <Book {...teaching} />}</AsTeacher>;
}

function Book({ view, token }: Teaching): ReactNode {
  useTitle(t('teacher.gradebook.title'));
  const [season, setSeason] = useState(view.season.number);
  const { data, error } = useQuery({
    queryKey: ['gradebook', token, season, view.events.length, view.season.events],
    queryFn: () => askClass<Gradebook>(view.id, token, 'GET', `/gradebook?season=${season}`),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  const seasons = Array.from({ length: view.season.number }, (_, index) => index + 1);
  return (
    <div className="stack">
      <div className="row spread">
        <h1>{t('teacher.gradebook.heading', { name: view.name })}</h1>
        <div className="row">
          <BackToClass id={view.id} />
          <CsvButton>
            {(separator) => (
              <PrivateDownload
                path={`/api/v1/classes/${view.id}/gradebook.csv?season=${season}&separator=${separator}`}
                token={token}
                fileName={`${view.name}-gradebook.csv`}
              >
                {t('teacher.gradebook.downloadButton')}
              </PrivateDownload>
            )}
          </CsvButton>
        </div>
      </div>
      {seasons.length > 1 && (
        <div className="row">
          <SelectField
            label={t('teacher.projector.season')}
            value={season}
            options={seasons.map((each) => [each, t('member.season.title', { number: each })])}
            onChange={setSeason}
          />
        </div>
      )}
      <Alert>{error && tellFailure(error)}</Alert>
      {data ? <Table book={data} /> : !error && <Loading />}
      <p className="muted small">{t('member.season.rule')}</p>
    </div>
  );
}

function Table({ book }: { readonly book: Gradebook }): ReactNode {
  const { events, rows } = book;
  return (
    <Paged noun="names" items={rows}>
      {(page) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        <section className="card gradebook" aria-label={t('teacher.gradebook.title')} tabIndex={0}>
          <table className="class-table">
            <thead>
              <tr>
                <th scope="col" className="wide">
                  {t('member.season.name')}
                </th>
                {events.map((event) => (
                  <th key={event.id} scope="col">
                    <Link to={`/t/${event.id}`}>
                      <bdi>{eventTitle(event)}</bdi>
                    </Link>
                    <small>{date(event.at, { month: 'short', day: 'numeric' })}</small>
                    {!event.counts && <small>{t('member.events.leftOut')}</small>}
                  </th>
                ))}
                <th scope="col" className="total">
                  {t('teacher.gradebook.attended')}
                </th>
                <th scope="col" className="total">
                  {t('teacher.gradebook.seasonPoints')}
                </th>
                <WorkHeadings book={book} />
              </tr>
            </thead>
            <tbody>
              {page.map((row) => (
                <tr key={row.id}>
                  <th scope="row" className="wide">
                    <bdi>{row.label}</bdi>{' '}
                    {row.removed && (
                      <span className="badge">{t('teacher.members.state.removed')}</span>
                    )}
                  </th>
                  {events.map(({ id }, index) => (
                    <Cell key={id} mark={row.marks[index]!} />
                  ))}
                  <td className="total">{number(row.attended)}</td>
                  <td className="total">{row.points === null ? '–' : number(row.points)}</td>
                  <WorkCells book={book} row={row} />
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </Paged>
  );
}

function Cell({ mark: { attendance, points } }: { readonly mark: Mark }): ReactNode {
  if (attendance === 'absent' || attendance === 'playing') {
    return <td className="muted small">{t(`teacher.gradebook.${attendance}`)}</td>;
  }
  return <td>{number(points ?? 0)}</td>;
}
