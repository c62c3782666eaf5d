import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { other } from '../../core/seat.ts';
import { counted } from '../../core/words.ts';
import type { ListedGame } from '../../wire/league.ts';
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
      <ul className="plain-list league-games" aria-label="Games">
        {games.slice(0, shown).map(({ game, bots, winner, moves, fault, score }) => (
          <li key={game}>
            <Link to={gamePath(game)}>
              {countsShots && score !== undefined ? (
                <span>{counted(score, 'shot')}</span>
              ) : (
                <span>
                  <bdi>{bots[winner ?? 0]}</bdi> {winner === null ? 'drew with' : 'beat'}{' '}
                  <bdi>{bots[other(winner ?? 0)]}</bdi>
                </span>
              )}{' '}
              <span className="muted small">
                Game {game} · {counted(moves, 'move')}
                {fault && <span className="faulty"> · fault: {fault}</span>}
              </span>
            </Link>
          </li>
        ))}
      </ul>
      {games.length > shown && (
        <button type="button" className="button" onClick={() => setShown(2 * shown)}>
          Show more of the {games.length} games
        </button>
      )}
    </>
  );
}
