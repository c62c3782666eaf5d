import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Standing, TieBreak } from '../../../tournament/standings.ts';
import type { TournamentView } from '../../../tournament/view.ts';
import { number, t } from '../../language/speaker.ts';
import { Name } from '../name.tsx';
import { Paged } from '../paged.tsx';
import { entrantIn, isKnockout, tellAbsence } from '../wording.ts';
import { Fitted } from './fitted.tsx';
import { pagingOn, type Screen } from './screen.ts';
import { tellUnplayedRounds } from './sums.tsx';

/** A table that is longer than one of these goes on beside itself once more. */
const SPLIT_AFTER: Record<Screen, number[]> = { narrow: [], wide: [22], projector: [12] };

/** Those who have earned no place have no rank. */
type Row = TournamentView['unplaced'][number] & Partial<Standing>;

interface Props {
  readonly view: TournamentView;
  readonly screen: Screen;
  isSought(entrant: string): boolean;
}

export function Standings({ view, screen, isSought }: Props): ReactNode {
  const rows: Row[] = [...view.standings, ...view.unplaced];
  const tieBreaks = Object.keys(view.standings[0]?.tieBreaks ?? {}) as TieBreak[];
  const columns = tieBreaks.filter((name) => name !== 'losses');
  function draw(page: readonly Row[]): ReactNode {
    const count = 1 + SPLIT_AFTER[screen].filter((most) => page.length > most).length;
    const length = Math.ceil(page.length / count);
    const tables = Array.from({ length: count }, (_, at) =>
      page.slice(at * length, (at + 1) * length),
    );
    return (
      <Fitted items={(length + 1) * count} columns={count} cell={[21 + 2 * columns.length, 1.5]}>
        <div className="standings">
          {tables.map((part) => (
            <Table
              key={page.indexOf(part[0]!)}
              view={view}
              rows={part}
              from={rows.indexOf(part[0]!) + 1}
              tieBreaks={columns}
            />
          ))}
        </div>
      </Fitted>
    );
  }
  return (
    <>
      <Paged
        noun="entrants"
        items={rows.filter(({ entrant }) => isSought(entrant))}
        {...pagingOn(screen, 32)}
      >
        {(page) => page.length > 0 && draw(page)}
      </Paged>
      {isKnockout(view) && (
        <p className="muted tie-breaks">{t('sheets.standings.knockoutOrder')}</p>
      )}
      {tieBreaks.length > 0 && (
        <div className="muted tie-breaks">
          <p>{t('sheets.standings.order')}</p>
          <ol aria-label={t('sheets.tab.tieBreaks')}>
            {tieBreaks.map((name) => (
              <li key={name}>
                <strong>
                  {name === 'lot'
                    ? t('sheets.standings.tieBreak', headingOf(name))
                    : t('sheets.standings.tieBreakWithAbbreviation', headingOf(name))}
                </strong>{' '}
                {t(`event.tieBreak.${name}.meaning`)}{' '}
                {name === 'buchholz' && tellUnplayedRounds(view)}
              </li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}

interface Heading {
  readonly title: string;
  readonly short: string;
}

function headingOf(name: TieBreak): Heading {
  return {
    title: t(`event.tieBreak.${name}.title`),
    short: t(`event.tieBreak.${name}.columnAbbreviation`),
  };
}

function ColumnHeading({ title, short }: Heading): ReactNode {
  return (
    <th scope="col">
      <abbr title={title}>{short}</abbr>
    </th>
  );
}

interface TableProps extends Pick<Props, 'view'> {
  readonly rows: readonly Row[];
  /** The number of its first row in the whole. */
  readonly from: number;
  readonly tieBreaks: readonly TieBreak[];
}

function Table({ view, rows, from, tieBreaks }: TableProps): ReactNode {
  const you = view.you?.role === 'entrant' ? view.you.entrant : undefined;
  const playing = new Set(view.pairings.flatMap(({ live, entrants }) => (live ? entrants : [])));

  return (
    <table aria-label={t('sheets.standings.tableLabel', { row: from })}>
      <thead>
        <tr>
          <ColumnHeading
            title={t('sheets.standings.rank')}
            short={t('sheets.standings.rankAbbreviation')}
          />
          <th scope="col">{t('sheets.standings.name')}</th>
          <ColumnHeading
            title={t('sheets.standings.wins')}
            short={t('sheets.standings.winsAbbreviation')}
          />
          <ColumnHeading
            title={t('sheets.standings.losses')}
            short={t('sheets.standings.lossesAbbreviation')}
          />
          {tieBreaks.map((name) => (
            <ColumnHeading key={name} {...headingOf(name)} />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ entrant, rank, wins, losses, tieBreaks: values }) => {
          const remark =
            tellAbsence(view, entrantIn(view, entrant)) ??
            (rank ? undefined : t('sheets.standings.noGameBadge'));
          return (
            <tr key={entrant} data-you={entrant === you}>
              <td>{rank ?? <abbr title={t('sheets.standings.noPlace')}>–</abbr>}</td>
              <th scope="row">
                <div className="standings-name">
                  <Name view={view} entrant={entrant} />{' '}
                  {remark && <span className="badge">{remark}</span>}
                  {playing.has(entrant) && (
                    <Play role="img" aria-label={t('sheets.standings.playingLabel')} />
                  )}
                </div>
              </th>
              <td>
                <b>{wins}</b>
              </td>
              <td>{losses}</td>
              {tieBreaks.map((each) => (
                <td key={each} className="muted">
                  {values && number(values[each]!, { useGrouping: false })}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
