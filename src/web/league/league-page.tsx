import { Flag, Sparkles, TriangleAlert } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'react-router';
import { counted } from '../../core/words.ts';
import { tellScore } from '../../marks/mark.ts';
import type { Highlight, LeagueFront } from '../../wire/league.ts';
import { useTitle } from '../ui/use-title.ts';
import { CrossTable } from './cross-table.tsx';
import { StandingsTable } from './standings-table.tsx';
import { gamePath } from './wording.ts';

/** So many rows fit a projector, with the cross table beside them. More go in two columns. */
const MAX_ROWS = 14;

const HIGHLIGHTS: Readonly<Record<Highlight['kind'], readonly [ReactNode, string]>> = {
  upset: [<Sparkles key="icon" />, 'Upset'],
  'close-finish': [<Flag key="icon" />, 'Close finish'],
  fault: [<TriangleAlert key="icon" />, 'Fault'],
};

const SCALES = {
  shots: (worst: string, best: string) =>
    `A mark goes by the mean shots to sink an unseen fleet: ${worst} earn 0, and ${best} earn 100.`,
  positions: () =>
    'A mark is the percentage of won positions that an entry wins against perfect play.',
};

export function LeaguePage({ league }: { readonly league: LeagueFront }): ReactNode {
  const { name, rules, gamesPerPair, entries, highlights, unplayed, address, scale } = league;
  useTitle(name);
  const large = entries.length > MAX_ROWS;
  const rows = large ? Math.ceil(entries.length / 2) : entries.length;
  return (
    <div className="league" data-large={large} style={{ '--rows': rows } as CSSProperties}>
      <div className="league-top">
        <h1>{name}</h1>
        <p className="muted">
          {[rules, gamesPerPair > 0 && `${counted(gamesPerPair, 'game')} for each pair`, address]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {unplayed > 0 && (
          <span className="badge lit">Playing: {counted(unplayed, 'game')} to go</span>
        )}
      </div>
      {entries.length === 0 ? (
        <p className="card muted league-wide">
          The table appears once an entry is in the folder and has been built.
        </p>
      ) : (
        <>
          <StandingsTable league={league} from={0} to={rows} />
          {large ? (
            <StandingsTable league={league} from={rows} to={entries.length} />
          ) : (
            <CrossTable entries={entries} />
          )}
        </>
      )}
      {highlights.length > 0 && (
        <ul className="plain-list league-highlights league-wide" aria-label="Games worth watching">
          {highlights.map(({ kind, game, winner, loser }) => (
            <li key={game}>
              <Link className="card" to={gamePath(game)}>
                <span className="eyebrow">{HIGHLIGHTS[kind]}</span>{' '}
                <span>
                  <bdi>{kind === 'fault' ? loser : winner}</bdi>
                </span>{' '}
                <span>
                  {kind === 'fault' ? 'lost to' : 'beat'}{' '}
                  <bdi>{kind === 'fault' ? winner : loser}</bdi>
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {large && <CrossTable entries={entries} />}
      <p className="muted small league-wide">
        {SCALES[scale.measure](tellScore(scale.worst, scale), tellScore(scale.best, scale))}{' '}
        {gamesPerPair > 0 && 'Ranks go by the games won against the others.'}
      </p>
    </div>
  );
}
