import './match.css';

import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { MatchHandle, MatchState } from '../../client/match-handle.ts';
import { isSolo } from '../../games/catalog.ts';
import { titleOf } from '../../games/wording.ts';
import type { MatchView } from '../../match/view.ts';
import { screensOf } from '../games/screens.ts';
import { ReviewLink } from '../review/link.tsx';
import { RulesSummary } from '../rules/rules-summary.tsx';
import { WayBack } from '../tournament/way-back.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Rematch, Resign, Restart, WatchLink } from './actions.tsx';
import { MatchBanner } from './match-banner.tsx';
import { MoveList } from './move-list.tsx';
import { awaitsComputer, headlineOf, isPlacing, tellEnding, tellMove } from './narration.ts';
import { NotOnDevice, OpenedMatch } from './opened-match.tsx';
import { Players } from './players.tsx';
import { Scene, sceneOf } from './scene.tsx';
import { useCommentary } from './use-commentary.ts';
import { useHandle } from './use-handle.ts';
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
  const opened = useHandle(props.id, props.tokens);
  if (!opened.ok) return <NotOnDevice refusal={opened} />;
  const handle = opened.value;
  return (
    <OpenedMatch handle={handle}>
      {(state) => <Match {...props} handle={handle} state={state} />}
    </OpenedMatch>
  );
}

function Match(
  props: MatchScreenProps & { readonly handle: MatchHandle; readonly state: MatchState },
): ReactNode {
  const { id, invite, handle, state, onRematch, onRestart } = props;
  const play = usePlay(handle, state);
  const { present, viewpoint, history } = play;
  const { status, next } = present;
  const over = status.state === 'over';
  const headline = headlineOf(present, viewpoint);
  const told = history.moves.map((past) => tellMove(present, past, viewpoint.you));
  const ending = over ? [tellEnding(present, status, viewpoint.you)] : [];
  const story = [...told.slice(0, present.ply), ...ending];
  const log = useCommentary(id, story, awaitsComputer(present) ? undefined : headline);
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
        {!restart && <Players match={present} at={state.at} />}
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
              at={history.chosen}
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
      {play.confirmation}
      {log}
    </div>
  );
}
