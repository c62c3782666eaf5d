import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { tellFault } from '../../match/wording.ts';
import {
  type FaultCount,
  isWithheld,
  type LeagueFront,
  scoreOf,
  tellRank,
} from '../../wire/league.ts';
import { percent } from '../language/figures.ts';
import { date, list, number, speaker, t } from '../language/speaker.ts';
import { Findings } from '../review/findings.tsx';
import { useTitle } from '../ui/use-title.ts';
import { BackLink } from './back-link.tsx';
import { EntryGames, type EntryProps } from './entry-games.tsx';
import { Missing } from './loaded.tsx';
import { gamePath, tellBand, tellDoubt, tellHabit, tellScore } from './wording.ts';

/** `/entry?name=…`, and with `&against=…` for its games against one opponent. */
export function EntryPage({ league }: { readonly league: LeagueFront }): ReactNode {
  const [query] = useSearchParams();
  const entry = league.entries.find(({ name }) => name === query.get('name'));
  if (!entry) return <Missing>{t('league.missing.entry')}</Missing>;
  return <Entry key={entry.name} entry={entry} league={league} />;
}

function Entry({ entry, league }: EntryProps): ReactNode {
  const { name, runs, notes, sameAs, problem, band } = entry;
  useTitle(name);
  const next = league.scale.bands.find((each) => each.name === band)?.next;
  return (
    <div className="stack league-entry">
      <div className="row spread">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <BackLink />
      </div>
      {!isWithheld(entry) && <Figures entry={entry} league={league} />}
      {next && (
        <p>
          <strong>{t('league.entry.tryNext')}</strong> {t(`league.advice.${next}`)}
        </p>
      )}
      {(runs || sameAs.length > 0) && (
        <p className="muted">
          {runs && t('league.entry.fileThatRan', { file: runs })}{' '}
          {sameAs.length > 0 && t('league.entry.sameFiles', { names: list(sameAs) })}
        </p>
      )}
      {notes.length > 0 && <Findings findings={notes} className="muted" />}
      {problem ? (
        <section className="card stack tight">
          <h2 className="faulty">{t('league.entry.cannotStartTitle')}</h2>
          {isWithheld(entry) && <p>{t('league.entry.withheldText')}</p>}
          <Findings findings={problem} />
        </section>
      ) : (
        <>
          <Faults name={name} title={t('league.entry.markFaultsTitle')} faults={entry.markFaults} />
          <Faults
            name={name}
            title={t('league.entry.otherFaultsTitle')}
            faults={entry.games > 0 ? entry.faultsByKind : []}
          />
        </>
      )}
      <div className="league-halves">
        {entry.games + entry.markGames > 0 && <Habits entry={entry} />}
        <Versions entry={entry} />
      </div>
      <EntryGames entry={entry} league={league} />
    </div>
  );
}

function Figures({ entry, league: { entries, scale } }: EntryProps): ReactNode {
  const { mark, markInterval, band, games, rankRange, msPerMove } = entry;
  const score = scoreOf(entry);
  const tell = (mean: number): string => tellScore(mean, scale);
  const figures = [
    {
      label: t('league.column.mark'),
      figure: mark,
      doubt: markInterval && tellDoubt(markInterval),
    },
    { label: t('league.column.band'), figure: tellBand(band) ?? null },
    {
      label: t(`league.entry.score.${scale.measure}`),
      figure: score ? tell(score.mean) : null,
      doubt: score && tellDoubt(score.interval, tell),
    },
    {
      label: t('league.column.rank'),
      figure: t('league.entry.rankOf', { rank: tellRank(entry, entries), count: entries.length }),
      doubt: tellDoubt(rankRange),
    },
    {
      label: t('league.entry.winShare'),
      figure: games > 0 ? percent(entry.winShare) : null,
      doubt: tellDoubt(entry.interval, percent),
    },
    { label: t('league.entry.rating'), figure: games > 0 ? entry.rating : null },
    {
      label: t('league.entry.timePerMove'),
      figure:
        msPerMove === null
          ? null
          : number(msPerMove, {
              style: 'unit',
              unit: 'millisecond',
              maximumFractionDigits: msPerMove < 10 ? 2 : 0,
            }),
    },
  ];
  return (
    <dl className="card league-figures">
      {figures
        .filter(({ figure }) => figure !== null)
        .map(({ label, figure, doubt }) => (
          <div key={label}>
            <dt className="eyebrow">{label}</dt>
            <dd>{figure}</dd>
            {doubt && <dd className="muted small doubt">{doubt}</dd>}
          </div>
        ))}
    </dl>
  );
}

interface FaultsProps {
  readonly name: string;
  readonly title: string;
  readonly faults: readonly FaultCount[];
}

function Faults({ name, title, faults }: FaultsProps): ReactNode {
  if (faults.length === 0) return null;
  return (
    <section className="card stack tight">
      <h2 className="faulty">{title}</h2>
      <ul className="plain-list league-lines">
        {faults.map(({ reason, count, game, detail, stderr }) => (
          <Cause
            key={reason}
            sentence={tellFault(speaker, reason, name)}
            count={count}
            path={gamePath(game)}
          >
            <Findings findings={detail} className="muted" />
            {stderr && (
              <pre lang="en" dir="ltr">
                {stderr}
              </pre>
            )}
          </Cause>
        ))}
      </ul>
    </section>
  );
}

function Habits({ entry: { habits, games, markGames } }: Pick<EntryProps, 'entry'>): ReactNode {
  return (
    <section className="card stack tight">
      <h2>{t('league.entry.habitsTitle')}</h2>
      <p className="muted">
        {t(habits.length > 0 ? 'league.entry.habitsFound' : 'league.entry.noHabits', {
          count: games || markGames,
        })}
      </p>
      <ul className="plain-list league-lines">
        {habits.map(({ habit, count, example }) => (
          <Cause
            key={habit}
            sentence={tellHabit(habit).sentence}
            count={count}
            path={gamePath(example.game, example.ply)}
          >
            <p className="muted">{tellHabit(habit).advice}</p>
          </Cause>
        ))}
      </ul>
    </section>
  );
}

interface CauseProps {
  readonly sentence: string;
  readonly count: number;
  readonly path: string;
  readonly children: ReactNode;
}

function Cause({ sentence, count, path, children }: CauseProps): ReactNode {
  return (
    <li>
      <div className="stack tight">
        <span>
          {sentence} <strong className="badge">{t('league.entry.howOften', { count })}</strong>
        </span>
        {children}
      </div>
      <Link to={path} aria-label={t('league.entry.exampleLabel', { sentence })}>
        {t('league.entry.exampleLink')}
      </Link>
    </li>
  );
}

function Versions({ entry: { versions } }: Pick<EntryProps, 'entry'>): ReactNode {
  return (
    <section className="card stack tight">
      <h2>{t('league.entry.versionsTitle')}</h2>
      <p className="muted">{t('league.entry.versionsText')}</p>
      <ul className="plain-list league-lines" aria-label={t('league.entry.versionsTitle')}>
        {versions.toReversed().map(({ number, added, current, mark, band, winShare }) => (
          <li key={number}>
            <span>
              <strong>{number}</strong>{' '}
              <time className="muted small" dateTime={added}>
                {date(new Date(added), {
                  day: 'numeric',
                  month: 'short',
                  hour: 'numeric',
                  minute: '2-digit',
                })}
              </time>{' '}
              {current && <span className="badge lit">{t('league.entry.currentVersion')}</span>}
            </span>
            <span>
              <strong>{mark}</strong> {tellBand(band)}{' '}
              {winShare !== undefined && (
                <span className="muted">
                  {t('league.entry.versionWon', { share: percent(winShare) })}
                </span>
              )}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
