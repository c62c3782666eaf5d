import '../match/move-list.css';
import './review.css';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, Share2 } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { Link, useParams, useSearchParams } from 'react-router';
import { SEATS, type Seat } from '../../core/seat.ts';
import { isSolo } from '../../games/catalog.ts';
import { titleOf } from '../../games/wording.ts';
import type { Ending } from '../../match/log.ts';
import { screensOf } from '../games/screens.ts';
import { nameOf, tellEnding } from '../match/narration.ts';
import { client, isPassing } from '../server/client.ts';
import { useSeat } from '../storage/seats.ts';
import { WayBack } from '../tournament/way-back.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';
import { DialogButton } from '../ui/dialog.tsx';
import { ChoiceField } from '../ui/fields.tsx';
import { Loading } from '../ui/loading.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { useTitle } from '../ui/use-title.ts';
import type { Finished } from './finished.ts';
import { reviewPath } from './link.tsx';

async function load(id: string, tokens: readonly string[]): Promise<Finished> {
  // An ending shows everything to everyone. A token only tells which seat is "you".
  const match = await client
    .as(tokens.length === 1 ? tokens[0] : undefined)
    .match(id)
    .catch((error) => (isPassing(error) ? Promise.reject(error) : client.match(id)));
  const moves = (await client.moves(id)).slice(0, match.ply);
  const you = tokens.length > 1 && isSolo(match) ? 0 : (match.you ?? undefined);
  return { match, moves, you };
}

/** `/m/{id}/review`, and with `?seat=0` or `1` for one seat's shots. */
export default function ReviewPage(): ReactNode {
  const { id = '' } = useParams();
  const tokens = useSeat(id)?.tokens ?? [];
  const { data: game, isError } = useQuery({
    queryKey: ['finished', id],
    queryFn: () => load(id, tokens),
    gcTime: 0,
  });
  if (!game) {
    if (!isError) return <Loading />;
    return (
      <DeadEnd title="No such game">
        There is no game to review at this link. Check that all of it was copied.
      </DeadEnd>
    );
  }
  const { status } = game.match;
  if (status.state === 'over') return <Review game={game} ending={status} />;
  const back = (
    <Link className="button primary" to={`/m/${id}`}>
      Go to the game
    </Link>
  );
  return (
    <DeadEnd title="This game is not over" action={back}>
      Its review will be here once it has ended.
    </DeadEnd>
  );
}

function Review({ game, ending }: { readonly game: Finished; readonly ending: Ending }): ReactNode {
  const { match, you } = game;
  const [query, setQuery] = useSearchParams();
  const { Reviewer, reviewedSeatLabel } = screensOf(match);
  const seatLabel = reviewedSeatLabel?.(match);
  const linked = SEATS.find((seat) => String(seat) === query.get('seat'));
  // The address changes a moment after a tap, and the choice must show at once.
  const [seat, setSeat] = useState<Seat>(seatLabel ? (linked ?? you ?? ending.winner ?? 0) : 0);
  useTitle('Game review');

  const share = (
    <>
      <Share2 /> Share
    </>
  );
  return (
    <div className="stack review">
      <div className="review-top">
        <div>
          <h1>Game review</h1>
          <p className="muted">
            {titleOf(match)} · {tellEnding(match, ending, you)}
          </p>
        </div>
        {seatLabel && (
          <ChoiceField
            label={seatLabel}
            value={seat}
            options={SEATS.map((each) => [each, <bdi key={each}>{nameOf(match, each)}</bdi>])}
            onChange={(chosen) => {
              setSeat(chosen);
              setQuery({ seat: String(chosen) }, { replace: true });
            }}
          />
        )}
        <div className="row">
          <Link className="button" to={`/m/${match.id}`}>
            <ArrowLeft /> Back to the game
          </Link>
          {match.tournament && <WayBack tournament={match.tournament.id} />}
          <DialogButton label={share} title="Share this review">
            <ShareLink
              label="Link to the review"
              path={reviewPath(match.id, seatLabel ? seat : undefined)}
            />
          </DialogButton>
        </div>
      </div>
      <Suspense fallback={<Loading />}>
        <Reviewer key={`${match.revision} ${seat}`} game={game} seat={seat} />
      </Suspense>
    </div>
  );
}
