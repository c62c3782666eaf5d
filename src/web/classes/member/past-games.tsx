import { useInfiniteQuery } from '@tanstack/react-query';
import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PastGames as Page, PastGame } from '../../../classes/view.ts';
import { other } from '../../../core/seat.ts';
import { titleOf } from '../../../games/wording.ts';
import { date, speaker, t } from '../../language/speaker.ts';
import { tellGivenName } from '../../match/names.ts';
import { reviewPath } from '../../review/link.tsx';
import { PrivateDownload } from '../../server/private-download.tsx';
import { tellFailure } from '../../server/tell-failure.ts';
import { Alert } from '../../ui/notice.tsx';
import { askClass } from '../use-class.ts';
import type { AsMember } from './now.tsx';

export function PastGames({ view, token, you }: AsMember): ReactNode {
  const path = `/members/${you.member}`;
  const { data, error, hasNextPage, fetchNextPage } = useInfiniteQuery({
    // The list changes when a game of theirs begins or ends.
    queryKey: ['past-games', token, you.match],
    queryFn: ({ pageParam }) =>
      askClass<Page>(view.id, token, 'GET', `${path}/games${pageParam && `?before=${pageParam}`}`),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
  });
  const games = data?.pages.flatMap((page) => page.games);
  return (
    <section className="card stack tight" aria-label={t('member.games.title')}>
      <h2>{t('member.games.title')}</h2>
      {games?.length === 0 && <p className="muted">{t('member.games.none')}</p>}
      <ul className="class-rows plain-list">
        {games?.map((game) => (
          <Game key={game.id} game={game} />
        ))}
      </ul>
      <Alert>{error && tellFailure(error)}</Alert>
      <div className="row">
        {hasNextPage && (
          <button type="button" className="button" onClick={() => fetchNextPage()}>
            {t('member.games.moreButton')}
          </button>
        )}
        {you.ownDevice && (
          <PrivateDownload
            path={`/api/v1/classes/${view.id}${path}/export`}
            token={token}
            fileName="regatta.json"
          >
            {t('member.games.exportButton')}
          </PrivateDownload>
        )}
      </div>
    </section>
  );
}

function Game({ game }: { readonly game: PastGame }): ReactNode {
  const { id, at, players, seat, result, variant } = game;
  return (
    <li>
      <div>
        <Link to={`/m/${id}`}>
          {t(`member.games.${result}`, { name: tellGivenName(players[other(seat)]) })}
        </Link>
        <p className="muted small">
          {date(at, { dateStyle: 'medium' })} · {titleOf(speaker, variant)}
        </p>
      </div>
      {result !== 'playing' && (
        <Link className="button" to={reviewPath(id, seat)}>
          <ChartLine /> {t('member.games.reviewButton')}
        </Link>
      )}
    </li>
  );
}
