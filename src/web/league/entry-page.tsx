import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { counted } from '../../core/words.ts';
import { tellFault } from '../../match/wording.ts';
import {
  type LeagueEntry,
  type LeagueFront,
  type ListedGame,
  milliseconds,
  tellRank,
} from '../../wire/league.ts';
import { SelectField } from '../ui/fields.tsx';
import { useTitle } from '../ui/use-title.ts';
import { IntervalBar } from './charts.tsx';
import { GameList } from './game-list.tsx';
import { Loaded, Missing, useLoaded } from './loaded.tsx';
import { gamePath, percent, tellInterval } from './wording.ts';

interface Props {
  readonly entry: LeagueEntry;
  readonly entries: readonly LeagueEntry[];
}

/** `/entry?name=…`, and with `&against=…` for its games against one opponent. */
export function EntryPage({ league: { entries } }: { readonly league: LeagueFront }): ReactNode {
  const [query] = useSearchParams();
  const entry = entries.find(({ name }) => name === query.get('name'));
  if (!entry) return <Missing>The league has no entry of this name.</Missing>;
  return <Entry key={entry.name} entry={entry} entries={entries} />;
}

function Entry({ entry, entries }: Props): ReactNode {
  useTitle(entry.name);
  const figures = {
    Rank: `${tellRank(entry, entries)} of ${entries.length}`,
    'Win share': percent(entry.winShare),
    '95% interval': tellInterval(entry),
    Rating: entry.rating,
    'Time per move': entry.msPerMove !== null && milliseconds(entry.msPerMove),
    'Shots to sink': entry.shotsToSink?.toFixed(1),
  };
  return (
    <div className="stack league-entry">
      <div className="row spread">
        <h1>{entry.name}</h1>
        <Link className="button" to="/">
          <ArrowLeft /> Back to the league
        </Link>
      </div>
      <dl className="card league-figures">
        {Object.entries(figures)
          .filter(([, figure]) => figure)
          .map(([label, figure]) => (
            <div key={label}>
              <dt className="eyebrow">{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
      </dl>
      {entry.problem && (
        <section className="card stack tight">
          <h2 className="faulty">It cannot start</h2>
          <pre>{entry.problem}</pre>
        </section>
      )}
      <div className="league-halves">
        <Losses entry={entry} />
        <Versions entry={entry} />
      </div>
      {entries.length > 1 && <Games entry={entry} entries={entries} />}
    </div>
  );
}

function Losses({ entry: { habits, faultsByKind, games } }: Pick<Props, 'entry'>): ReactNode {
  const causes = [
    ...faultsByKind.map(({ reason, count, game }) => ({
      words: tellFault(reason),
      count,
      path: gamePath(game),
    })),
    ...habits.map(({ habit, count, example }) => ({
      words: habit,
      count,
      path: gamePath(example.game, example.ply),
    })),
  ];
  return (
    <section className="card stack tight">
      <h2>What costs it games</h2>
      <p className="muted">
        {causes.length > 0 ? 'In' : 'No fault and no costly habit was found in'}{' '}
        {counted(games, 'game')}
        {causes.length > 0 ? ':' : '.'}
      </p>
      <ul className="plain-list league-lines">
        {causes.map(({ words, count, path }) => (
          <li key={words}>
            <span>
              It {words} <strong>{counted(count, 'time')}</strong>.
            </span>
            <Link to={path} aria-label={`Example: it ${words}`}>
              Example
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Versions({ entry: { versions } }: Pick<Props, 'entry'>): ReactNode {
  const numbered = versions.map((version, index) => ({ ...version, number: index + 1 }));
  return (
    <section className="card stack tight">
      <h2>Versions</h2>
      <p className="muted">Each with its last score against the field of its time.</p>
      <ul className="plain-list league-lines">
        {numbered.reverse().map((version) => (
          <li key={version.number} className="league-version">
            <span>
              <strong>{version.number}</strong>{' '}
              <time className="muted small" dateTime={version.added}>
                {new Date(version.added).toLocaleString(undefined, {
                  day: 'numeric',
                  month: 'short',
                  hour: 'numeric',
                  minute: '2-digit',
                })}
              </time>
            </span>
            <IntervalBar placing={version} />
            <strong>{percent(version.winShare)}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Games({ entry, entries }: Props): ReactNode {
  const [query, setQuery] = useSearchParams();
  const opponents = entries
    .map(({ name }, index) => ({ name, share: entry.against[index] ?? null }))
    .filter(({ name }) => name !== entry.name);
  // The address changes a moment after a choice, which must show at once.
  const [chosen, setChosen] = useState(query.get('against'));
  const against = (opponents.find(({ name }) => name === chosen) ?? opponents[0]!).name;
  const pair = new URLSearchParams({ name: entry.name, against });
  const games = useLoaded<ListedGame[]>(`/games?${pair}`, { live: true });
  return (
    <section className="card stack">
      <h2>Games</h2>
      <SelectField
        label="Against"
        value={against}
        options={opponents.map(({ name, share }) => [
          name,
          share === null ? name : `${name} (${entry.name} won ${percent(share)})`,
        ])}
        onChange={(name) => {
          setChosen(name);
          setQuery({ name: entry.name, against: name }, { replace: true });
        }}
      />
      <Loaded query={games}>{(listed) => <GameList games={listed} />}</Loaded>
    </section>
  );
}
