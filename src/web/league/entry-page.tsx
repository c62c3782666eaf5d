import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { counted, percent } from '../../core/words.ts';
import { tellScore } from '../../marks/mark.ts';
import { labelFault } from '../../match/wording.ts';
import {
  type FaultCount,
  type LeagueFront,
  milliseconds,
  scoreOf,
  tellRange,
  tellRank,
} from '../../wire/league.ts';
import { speaker } from '../language/speaker.ts';
import { useTitle } from '../ui/use-title.ts';
import { BackLink } from './back-link.tsx';
import { EntryGames, type EntryProps } from './entry-games.tsx';
import { Missing } from './loaded.tsx';
import { gamePath, SCORE_LABELS, tellInterval } from './wording.ts';

/** `/entry?name=…`, and with `&against=…` for its games against one opponent. */
export function EntryPage({ league }: { readonly league: LeagueFront }): ReactNode {
  const [query] = useSearchParams();
  const entry = league.entries.find(({ name }) => name === query.get('name'));
  if (!entry) return <Missing>The league has no entry of this name.</Missing>;
  return <Entry key={entry.name} entry={entry} league={league} />;
}

function Entry({ entry, league }: EntryProps): ReactNode {
  const { name, runs, notes, sameAs, problem, band } = entry;
  useTitle(name);
  const next = league.scale.bands.find((each) => each.name === band)?.next;
  return (
    <div className="stack league-entry">
      <div className="row spread">
        <h1>{name}</h1>
        <BackLink />
      </div>
      <Figures entry={entry} league={league} />
      {next && (
        <p>
          <strong>To try next:</strong> {next}
        </p>
      )}
      {(runs || notes.length + sameAs.length > 0) && (
        <p className="muted">
          {[
            ...(runs ? [`The file that ran is ${runs}.`] : []),
            ...notes,
            ...(sameAs.length > 0 ? [`It has the same files as ${sameAs.join(', ')}.`] : []),
          ].join(' ')}
        </p>
      )}
      {problem ? (
        <section className="card stack tight">
          <h2 className="faulty">It cannot start</h2>
          <pre>{problem}</pre>
        </section>
      ) : (
        <>
          <Faults title="Faults that lower its mark" faults={entry.markFaults} />
          <Faults
            title="Faults against the others"
            faults={entry.games > 0 ? entry.faultsByKind : []}
          />
        </>
      )}
      <div className="league-halves">
        <Habits entry={entry} league={league} />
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
    { label: 'Mark', figure: mark, doubt: markInterval && tellRange(markInterval) },
    { label: 'Band', figure: band },
    {
      label: SCORE_LABELS[scale.measure],
      figure: score ? tell(score.mean) : null,
      doubt: score?.interval.map(tell).join(' to '),
    },
    {
      label: 'Rank',
      figure: `${tellRank(entry, entries)} of ${entries.length}`,
      doubt: tellRange(rankRange),
    },
    {
      label: 'Win share',
      figure: games > 0 ? percent(entry.winShare) : null,
      doubt: tellInterval(entry),
    },
    { label: 'Rating', figure: games > 0 ? entry.rating : null },
    { label: 'Time per move', figure: msPerMove === null ? null : milliseconds(msPerMove) },
  ];
  return (
    <dl className="card league-figures">
      {figures
        .filter(({ figure }) => figure !== null)
        .map(({ label, figure, doubt }) => (
          <div key={label}>
            <dt className="eyebrow">{label}</dt>
            <dd>{figure}</dd>
            {doubt?.includes(' ') && <dd className="muted small doubt">could be {doubt}</dd>}
          </div>
        ))}
    </dl>
  );
}

interface FaultsProps {
  readonly title: string;
  readonly faults: readonly FaultCount[];
}

function Faults({ title, faults }: FaultsProps): ReactNode {
  if (faults.length === 0) return null;
  return (
    <section className="card stack tight">
      <h2 className="faulty">{title}</h2>
      <ul className="plain-list league-lines">
        {faults.map(({ reason, count, game, detail, stderr }) => (
          <Cause
            key={reason}
            words={labelFault(speaker, reason)}
            count={count}
            path={gamePath(game)}
          >
            <p className="muted">{detail}</p>
            {stderr && <pre>{stderr}</pre>}
          </Cause>
        ))}
      </ul>
    </section>
  );
}

function Habits({ entry: { habits, games, markGames }, league }: EntryProps): ReactNode {
  const all = counted(games || markGames, 'game');
  return (
    <section className="card stack tight">
      <h2>Costly habits</h2>
      <p className="muted">{habits.length > 0 ? `In ${all}:` : `None was found in ${all}.`}</p>
      <ul className="plain-list league-lines">
        {habits.map(({ habit, count, example }) => (
          <Cause key={habit} words={habit} count={count} path={gamePath(example.game, example.ply)}>
            <p className="muted">{league.advice[habit]}</p>
          </Cause>
        ))}
      </ul>
    </section>
  );
}

interface CauseProps {
  readonly words: string;
  readonly count: number;
  readonly path: string;
  readonly children: ReactNode;
}

function Cause({ words, count, path, children }: CauseProps): ReactNode {
  return (
    <li>
      <div className="stack tight">
        <span>
          It {words} <strong>{counted(count, 'time')}</strong>.
        </span>
        {children}
      </div>
      <Link to={path} aria-label={`Example: it ${words}`}>
        Example
      </Link>
    </li>
  );
}

function Versions({ entry: { versions } }: Pick<EntryProps, 'entry'>): ReactNode {
  return (
    <section className="card stack tight">
      <h2>Versions</h2>
      <p className="muted">
        Each with its mark, and its last win share against the field of its time.
      </p>
      <ul className="plain-list league-lines" aria-label="Versions">
        {versions.toReversed().map(({ number, added, current, mark, band, winShare }) => (
          <li key={number}>
            <span>
              <strong>{number}</strong>{' '}
              <time className="muted small" dateTime={added}>
                {new Date(added).toLocaleString(undefined, {
                  day: 'numeric',
                  month: 'short',
                  hour: 'numeric',
                  minute: '2-digit',
                })}
              </time>{' '}
              {current && <span className="badge lit">Current</span>}
            </span>
            <span>
              <strong>{mark}</strong> {band}{' '}
              {winShare !== undefined && <span className="muted">won {percent(winShare)}</span>}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
