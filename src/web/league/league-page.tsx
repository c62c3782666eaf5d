import { Flag, Sparkles, TriangleAlert } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'react-router';
import { titleOf } from '../../games/wording.ts';
import type { Highlight, LeagueFront } from '../../wire/league.ts';
import { rich, speaker, t } from '../language/speaker.ts';
import { useTitle } from '../ui/use-title.ts';
import { CrossTable } from './cross-table.tsx';
import { StandingsTable } from './standings-table.tsx';
import { gamePath, tellScore } from './wording.ts';

/** So many rows fit a projector, with the cross table beside them. More go in two columns. */
const MAX_ROWS = 14;

const ICONS: Readonly<Record<Highlight['kind'], ReactNode>> = {
  upset: <Sparkles />,
  'close-finish': <Flag />,
  fault: <TriangleAlert />,
};

export function LeaguePage({ league }: { readonly league: LeagueFront }): ReactNode {
  const { name, variant, gamesPerPair, entries, highlights, unplayed, address, scale } = league;
  useTitle(name);
  const large = entries.length > MAX_ROWS;
  const rows = large ? Math.ceil(entries.length / 2) : entries.length;
  return (
    <div className="league" data-large={large} style={{ '--rows': rows } as CSSProperties}>
      <div className="league-top">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p className="muted">
          {[
            titleOf(speaker, variant),
            gamesPerPair > 0 && t('league.gamesPerPair', { count: gamesPerPair }),
            address,
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {unplayed > 0 && (
          <span className="badge lit">{t('league.gamesToGo', { count: unplayed })}</span>
        )}
      </div>
      {entries.length === 0 ? (
        <p className="card muted league-wide">{t('league.empty')}</p>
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
        <ul
          className="plain-list league-highlights league-wide"
          aria-label={t('league.highlight.listLabel')}
        >
          {highlights.map(({ kind, game, winner, loser }) => (
            <li key={game}>
              <Link className="card" to={gamePath(game)}>
                <span className="eyebrow">
                  {ICONS[kind]}
                  {t(`league.highlight.${kind}`)}
                </span>{' '}
                {rich(kind === 'fault' ? 'league.highlight.lostTo' : 'league.highlight.beat', {
                  winner,
                  loser,
                  line: (inner) => <span>{inner}</span>,
                })}
              </Link>
            </li>
          ))}
        </ul>
      )}
      {large && <CrossTable entries={entries} />}
      <p className="muted small league-wide">
        {t(`league.howMarksGo.${scale.measure}`, {
          worst: tellScore(scale.worst, scale),
          best: tellScore(scale.best, scale),
        })}{' '}
        {gamesPerPair > 0 && t('league.howRanksGo')}
      </p>
    </div>
  );
}
