import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { other } from '../../core/seat.ts';
import type { ListedGame } from '../../wire/league.ts';
import { t } from '../language/speaker.ts';
import { gamePath } from './wording.ts';

const SHOWN_AT_ONCE = 120;

interface Props {
  readonly games: readonly ListedGame[];
  /** Whether the score of a game of a mark is a number of shots. */
  readonly countsShots?: boolean;
}

export function GameList({ games, countsShots }: Props): ReactNode {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  return (
    <>
      <ul className="plain-list league-games" aria-label={t('league.games.title')}>
        {games.slice(0, shown).map(({ game, bots, winner, moves, fault, score }) => (
          <li key={game}>
            <Link to={gamePath(game)}>
              {countsShots && score !== undefined ? (
                <span>{t('league.games.shots', { count: score })}</span>
              ) : (
                <span>
                  {t(winner === null ? 'league.games.drew' : 'league.games.beat', {
                    name: bots[winner ?? 0],
                    opponent: bots[other(winner ?? 0)],
                  })}
                </span>
              )}{' '}
              <span className="muted small">
                {t('league.games.numberAndMoves', { number: String(game), count: moves })}
                {fault && (
                  <span className="faulty"> · {t('league.games.fault', { code: fault })}</span>
                )}
              </span>
            </Link>
          </li>
        ))}
      </ul>
      {games.length > shown && (
        <button type="button" className="button" onClick={() => setShown(2 * shown)}>
          {t('league.games.showMoreButton', { count: games.length })}
        </button>
      )}
    </>
  );
}
