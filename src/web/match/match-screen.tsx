import './match.css';

import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'react-router';
import { isSolo } from '../../games/catalog.ts';
import { titleOf } from '../../games/wording.ts';
import type { MatchView } from '../../match/view.ts';
import { screensOf } from '../games/screens.ts';
import { ReviewLink } from '../review/link.tsx';
import { RulesSummary } from '../rules/rules-summary.tsx';
import { WayBack } from '../tournament/way-back.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';
import { Loading } from '../ui/loading.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Rematch, Resign, Restart, WatchLink } from './actions.tsx';
import { MatchBanner } from './match-banner.tsx';
import { MoveList } from './move-list.tsx';
import { awaitsComputer, headlineOf, isPlacing, tellEnding, tellMove } from './narration.ts';
import { Players } from './players.tsx';
import { Scene, sceneOf } from './scene.tsx';
import { useCommentary } from './use-commentary.ts';
import { type LiveMatch, type Sight, useMatch } from './use-match.ts';
import { usePlay } from './use-play.ts';

export interface MatchScreenProps {
  readonly id: string;
  /** None to watch, one to play a seat, and two to play both on this screen. */
  readonly tokens: readonly string[];
  /** The other seat's invite, to show while the match waits for it. */
  readonly invite?: string | undefined;
  /** Called once the match has a rematch; `justNow` if that was agreed while this screen was up. */
  readonly onRematch?: (next: string, justNow: boolean) => void;
  /** Offers to begin a solo game afresh. */
  readonly onRestart?: (match: MatchView) => void;
}

/** A whole match, from placing to the rematch, for any page that can say who holds its seats. */
export function MatchScreen(props: MatchScreenProps): ReactNode {
  return <Connected key={`${props.id} ${props.tokens}`} {...props} />;
}

function Connected(props: MatchScreenProps): ReactNode {
  const { sight, problem, accept } = useMatch(props.id, props.tokens);
  if (problem) return <NoMatch id={props.id} problem={problem} />;
  return sight ? <Match {...props} sight={sight} accept={accept} /> : <Loading />;
}

export function NoMatch({
  id,
  problem,
}: {
  readonly id: string;
  readonly problem: NonNullable<LiveMatch['problem']>;
}): ReactNode {
  if (problem.status !== 401 && problem.status !== 403 && problem.status !== 404) {
    return <DeadEnd title="This game cannot be opened">{problem.detail}</DeadEnd>;
  }
  if (problem.status === 404) {
    return (
      <DeadEnd title="No such game">
        This server has no game at this link. Check that all of it was copied, or ask for a new one.
      </DeadEnd>
    );
  }
  const watch = (
    <Link className="button primary" to={`/m/${id}#watch`}>
      Watch the game
    </Link>
  );
  return (
    <DeadEnd title="This link holds no seat" action={watch}>
      The game exists, but the key in the link is not one of its own. It may have been cut short, or
      replaced by a newer one.
    </DeadEnd>
  );
}

function Match(
  props: MatchScreenProps & { readonly sight: Sight; readonly accept: LiveMatch['accept'] },
): ReactNode {
  const { id, tokens, invite, sight, accept, onRematch, onRestart } = props;
  const play = usePlay(sight.views, tokens, accept);
  const { present, viewpoint, history } = play;
  const { status, next } = present;
  const over = status.state === 'over';
  const headline = headlineOf(present, viewpoint);
  const told = history.moves.map((past) => tellMove(present, past, viewpoint.you));
  const ending = over ? [tellEnding(present, status, viewpoint.you)] : [];
  const story = [...told.slice(0, present.ply), ...ending];
  const log = useCommentary(
    id,
    history.fresh ? story : undefined,
    awaitsComputer(present) ? undefined : headline,
  );
  useTitle(headline);

  const [nextAtFirst] = useState(next);
  const noteRematch = useEffectEvent((to: string) => onRematch?.(to, to !== nextAtFirst));
  useEffect(() => {
    if (next) noteRematch(next);
  }, [next]);

  const restart = onRestart && isSolo(present) && present.rewind && viewpoint.you === 0 && (
    <Restart primary={over} onRestart={() => onRestart(present)} />
  );
  const resigner = viewpoint.you ?? play.actor;
  const scene = sceneOf(play);
  const rules = (
    <details className="card" open={isPlacing(present) || !screensOf(present).Placing}>
      <summary>{titleOf(present)}</summary>
      <RulesSummary variant={present} secondsPerMove={present.clock?.secondsPerMove} />
    </details>
  );

  return (
    <div className="match" data-scene={scene}>
      <div className="match-top">
        <MatchBanner play={play} story={story}>
          {present.tournament === null &&
            (restart || <Rematch match={present} viewpoint={viewpoint} onAsk={play.rematch} />)}
          {over && <ReviewLink id={id} seat={viewpoint.you} />}
        </MatchBanner>
        {!restart && <Players match={present} at={sight.at} />}
      </div>
      <div className="match-main stack">
        {status.state === 'waiting' && invite && (
          <div className="card">
            <ShareLink label="Invite link" path={`/m/${id}#invite=${invite}`} />
          </div>
        )}
        <Scene play={play} />
      </div>
      <div className="match-side stack">
        {present.plies > 0 && scene !== 'curtain' && scene !== 'placing' && (
          <div className="card stack tight">
            <h2 className="eyebrow">Moves</h2>
            <MoveList
              match={present}
              moves={history.moves}
              at={history.at ?? present.ply}
              onChoose={history.lookAt}
            />
          </div>
        )}
        {rules}
        <div className="match-actions">
          {!over && restart}
          {!over && resigner !== undefined && (
            <Resign match={present} seat={resigner} onResign={() => play.resign(resigner)} />
          )}
          <WatchLink id={id} />
          {present.tournament && <WayBack tournament={present.tournament.id} />}
        </div>
      </div>
      {log}
    </div>
  );
}
