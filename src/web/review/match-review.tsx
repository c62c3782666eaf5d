import '../match/move-list.css';
import './review.css';
import { Share2 } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { MatchHandle, MatchState } from '../../client/match-handle.ts';
import { isLocalId } from '../../client/saved-match.ts';
import { other, SEATS, type Seat } from '../../core/seat.ts';
import { presetOf, titleOfPreset } from '../../games/wording.ts';
import type { MatchView, PastMove } from '../../match/view.ts';
import { screensOf } from '../games/screens.ts';
import { speaker, t } from '../language/speaker.ts';
import { nameOf } from '../match/narration.ts';
import { OpenedMatch } from '../match/opened-match.tsx';
import { viewpointOf } from '../match/viewpoint.ts';
import { priceGame } from '../progress/price-game.ts';
import { tellFailure } from '../server/tell-failure.ts';
import { useSeat } from '../storage/seats.ts';
import { WayBack } from '../tournament/way-back.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';
import { DialogButton } from '../ui/dialog.tsx';
import { ChoiceField } from '../ui/fields.tsx';
import { Loading } from '../ui/loading.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { useTitle } from '../ui/use-title.ts';
import { FaultCard } from './bot-output.tsx';
import { type Finished, isPlacingMove, tellResult } from './finished.ts';
import { reviewPath } from './link.tsx';
import { mayOutliveEnding, useLinkedEnding } from './use-ending.ts';
import { useLinkedPly } from './use-steps.ts';

interface Props {
  readonly handle: MatchHandle;
  /** The way back to wherever the match came from. */
  readonly back?: ReactNode;
  readonly onTryAgain?:
    | ((match: MatchView, seat: Seat, opening: readonly PastMove[]) => void)
    | undefined;
}

/** The review of any match: a server's, one on this device, or one loaded from a file. */
export function MatchReview({ handle, ...rest }: Props): ReactNode {
  return (
    <OpenedMatch handle={handle}>
      {({ seen }) => <ReviewOfSeen seen={seen} {...rest} />}
    </OpenedMatch>
  );
}

function ReviewOfSeen({
  seen,
  ...rest
}: Pick<MatchState, 'seen'> & Omit<Props, 'handle'>): ReactNode {
  // An ending shows everything to everyone. The seats held only tell who is "you".
  const { you } = viewpointOf(seen.map(({ view }) => view));
  const present = { match: seen[0]!.view, moves: seen[0]!.moves };
  const linked = useLinkedEnding(present);
  useEffect(
    () => priceGame(present.match, present.moves, you),
    [present.match, present.moves, you],
  );
  if (linked?.error)
    return (
      <NoEnding id={present.match.id} title={t('review.badLink.title')}>
        {tellFailure(linked.error)}
      </NoEnding>
    );
  if (linked && !linked.data) return <Loading />;
  const { match, moves } = linked?.data ?? present;
  if (match.status.state !== 'over') {
    return (
      <NoEnding id={match.id} title={t('review.notOver.title')}>
        {t('review.notOver.text')}
      </NoEnding>
    );
  }
  if (match.tournament?.mayGoOn) {
    return (
      <NoEnding id={match.id} title={t('review.stopped.title')}>
        {t('review.stopped.text')}
      </NoEnding>
    );
  }
  const game = { match, ending: match.status, moves: moves.slice(0, match.ply), you };
  return <Review game={game} {...rest} />;
}

interface NoEndingProps {
  readonly id: string;
  readonly title: string;
  readonly children: ReactNode;
}

function NoEnding({ id, title, children }: NoEndingProps): ReactNode {
  const back = (
    <Link className="button primary" to={`/m/${id}`}>
      {t('review.goToGameButton')}
    </Link>
  );
  return (
    <DeadEnd title={title} action={back}>
      {children}
    </DeadEnd>
  );
}

interface ReviewProps extends Omit<Props, 'handle'> {
  readonly game: Finished;
}

export function Review({ game, back, onTryAgain }: ReviewProps): ReactNode {
  const { match, bots } = game;
  const [query, setQuery] = useSearchParams();
  const { Reviewer, reviewedSeatLabel } = screensOf(match);
  const seatLabel = reviewedSeatLabel?.(match);
  const linked = SEATS.find((seat) => String(seat) === query.get('seat'));
  const opening = openingSeat(game, useLinkedPly());
  // The address changes a moment after a tap, and the choice must show at once.
  const [seat, setSeat] = useState<Seat>(seatLabel ? (linked ?? opening) : 0);
  const title = bots
    ? t('review.titleOfBots', { first: nameOf(match, 0), second: nameOf(match, 1) })
    : t('review.title');
  useTitle(title, match.class !== undefined);
  const preset = useSeat(match.id)?.preset ?? presetOf(match);

  const share = (
    <>
      <Share2 /> {t('review.share.button')}
    </>
  );
  return (
    <div className="stack review">
      <div className="review-top">
        <div>
          <h1>{title}</h1>
          <p className="muted">
            {titleOfPreset(speaker, match.game, preset)} · {tellResult(game)}
          </p>
        </div>
        {seatLabel && (
          <ChoiceField
            label={seatLabel}
            value={seat}
            options={SEATS.map((each) => [each, <bdi key={each}>{nameOf(match, each)}</bdi>])}
            onChange={(chosen) => {
              setSeat(chosen);
              const { move: _, ...others } = Object.fromEntries(query);
              setQuery({ ...others, seat: String(chosen) }, { replace: true });
            }}
          />
        )}
        <div className="row">
          {back}
          {match.tournament && <WayBack tournament={match.tournament.id} />}
          {!bots && !isLocalId(match.id) && (
            <DialogButton label={share} title={t('review.share.title')}>
              <ShareLink
                label={t('review.share.linkLabel')}
                path={reviewPath(
                  match.id,
                  seatLabel ? seat : undefined,
                  mayOutliveEnding(match) ? match.revision : undefined,
                )}
              />
            </DialogButton>
          )}
        </div>
      </div>
      <FaultCard game={game} />
      <Suspense fallback={<Loading />}>
        <Reviewer
          key={`${match.revision} ${seat}`}
          game={game}
          seat={seat}
          onTryAgain={onTryAgain && ((mover, opening) => onTryAgain(match, mover, opening))}
        />
      </Suspense>
    </div>
  );
}

/** Whose play is shown first. Of two bots it is the loser, whose author has the most to learn. */
function openingSeat(game: Finished, ply: number | undefined): Seat {
  const { winner } = game.ending;
  const move = ply === undefined ? undefined : game.moves[ply - 1];
  // What a seat placed is seen under the other's fire.
  if (move) return isPlacingMove(game.match, move) ? other(move.seat) : move.seat;
  return game.you ?? (game.bots ? other(winner ?? 1) : (winner ?? 0));
}
