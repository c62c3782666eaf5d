import './match.css';

import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'react-router';
import type { MatchHandle, MatchState } from '../../client/match-handle.ts';
import { isLocalId } from '../../client/saved-match.ts';
import { isSolo } from '../../games/catalog.ts';
import { titleOf } from '../../games/wording.ts';
import type { MatchView } from '../../match/view.ts';
import { MuteSwitch, NotifySwitch } from '../alerts/switches.tsx';
import { BackToClass } from '../classes/class-token.tsx';
import { JoinCode } from '../classes/join-code.tsx';
import { screensOf } from '../games/screens.ts';
import { speaker, t } from '../language/speaker.ts';
import { NextLevelOffer } from '../progress/next-level.tsx';
import { priceGame } from '../progress/price-game.ts';
import { ReviewLink } from '../review/link.tsx';
import { RulesSummary } from '../rules/rules-summary.tsx';
import { helpIn, noteHelp } from '../storage/help.ts';
import { recordResult } from '../storage/record.ts';
import { keepSeat } from '../storage/seats.ts';
import { WayBack } from '../tournament/way-back.tsx';
import { Alert, Notice } from '../ui/notice.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { useTitle } from '../ui/use-title.ts';
import { CancelInvitation, Rematch, Resign, Restart, WatchLink } from './actions.tsx';
import { Hindrance } from './hindrance.tsx';
import { MatchBanner } from './match-banner.tsx';
import { MoveList } from './move-list.tsx';
import { awaitsComputer, isCancelled, isPlacing } from './narration.ts';
import { NotOnDevice, OpenedMatch } from './opened-match.tsx';
import { Players } from './players.tsx';
import { Scene, sceneOf } from './scene.tsx';
import { MoveSeat, SaveSeatOffer } from './seat-link.tsx';
import { useAlerts, waitsForOthers } from './use-alerts.ts';
import { storyOf, useCommentary } from './use-commentary.ts';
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

interface MatchProps extends MatchScreenProps {
  readonly handle: MatchHandle;
  readonly state: MatchState;
}

function Match({ id, tokens, invite, handle, state, onRematch, onRestart }: MatchProps): ReactNode {
  const play = usePlay(handle, state);
  const { present, viewpoint, history, headline } = play;
  const { status, next, tournament } = present;
  const over = status.state === 'over';
  const story = storyOf(present, history.moves, viewpoint.you);
  const log = useCommentary(id, story, awaitsComputer(present) ? undefined : headline);
  useTitle(headline, present.class !== undefined);
  useAlerts(present, history.moves, viewpoint);
  useEffect(() => {
    // The other player can take a move back too.
    if (present.ply < present.plies) noteHelp(present.id, 'aided');
    recordResult(present, viewpoint.you);
    priceGame(present, history.moves, viewpoint.you);
  }, [present, history.moves, viewpoint.you]);

  // A tournament's page opens its games itself, and they belong in Games with the rest.
  // A class's are listed on its own page, and its tokens are for no link.
  const inClass = present.class;
  const entrantToken = !inClass && tournament && tokens.length === 1 ? tokens[0] : undefined;
  useEffect(() => {
    if (entrantToken) keepSeat({ id, tokens: [entrantToken] });
  }, [id, entrantToken]);

  const [nextAtFirst] = useState(next);
  const noteRematch = useEffectEvent((to: string) => onRematch?.(to, to !== nextAtFirst));
  useEffect(() => {
    if (next) noteRematch(next);
  }, [next]);

  const restart = onRestart && isSolo(present) && present.rewind && viewpoint.you === 0 && (
    <Restart primary={over} onRestart={() => onRestart(present)} />
  );
  const resigner = over ? undefined : (viewpoint.you ?? play.actor);
  const scene = sceneOf(play);
  const listsMoves =
    scene === 'playing' ? present.plies > 0 : scene === 'placing' && present.plies > present.ply;
  const canMove =
    !over && !inClass && tokens.length > 0 && (!tournament || entrantToken !== undefined);
  const beatComputer =
    over &&
    !tournament &&
    status.winner === viewpoint.you &&
    present.players.some(({ computer }) => computer);
  const seat = { match: present, tokens, invite };

  return (
    <div className="match" data-scene={scene}>
      <div className="match-top">
        <MatchBanner play={play}>
          {isCancelled(present) ? (
            <Link className="button primary" to="/new?with=friend">
              {t('shell.newGame')}
            </Link>
          ) : (
            <>
              {!tournament &&
                (restart || <Rematch match={present} viewpoint={viewpoint} onAsk={play.rematch} />)}
              {!tournament?.mayGoOn && <ReviewLink id={id} seat={viewpoint.you} />}
              {inClass && !tournament && <BackToClass id={inClass} />}
            </>
          )}
        </MatchBanner>
        {!restart && <Players match={present} at={state.at} />}
      </div>
      <div className="match-main stack">
        <Hindrance handle={handle} problem={state.problem} />
        {status.state === 'waiting' && invite && (
          <div className="card stack">
            <ShareLink label={t('match.inviteLinkLabel')} path={`/m/${id}#invite=${invite}`} />
            <JoinCode kind="match" id={id} invite={invite} />
          </div>
        )}
        {beatComputer && <NextLevelOffer game={present.game} />}
        {canMove && <SaveSeatOffer {...seat} />}
        <Scene play={play} />
      </div>
      <div className="match-side stack">
        {listsMoves && (
          <div className="card stack tight">
            <h2 className="eyebrow">{t('match.moves.title')}</h2>
            <MoveList
              match={present}
              moves={history.moves}
              at={history.chosen}
              onChoose={history.lookAt}
            />
            {state.connection === 'lost' && history.chosen !== history.position.ply && (
              <Alert reveal>{t('match.past.needsServer')}</Alert>
            )}
          </div>
        )}
        <details className="card" open={isPlacing(present) || !screensOf(present).Placing}>
          <summary>{titleOf(speaker, present)}</summary>
          <RulesSummary variant={present} secondsPerMove={present.clock?.secondsPerMove} />
        </details>
        <div className="match-actions">
          {!over && restart}
          {resigner !== undefined &&
            (status.state === 'waiting' ? (
              <CancelInvitation onCancel={() => play.resign(resigner)} />
            ) : (
              <Resign match={present} seat={resigner} onResign={() => play.resign(resigner)} />
            ))}
          {!isLocalId(id) && !inClass && <WatchLink id={id} />}
          <MuteSwitch />
          {!over && waitsForOthers(present, viewpoint) && <NotifySwitch />}
          {canMove && <MoveSeat {...seat} />}
          {tournament && <WayBack tournament={tournament.id} />}
        </div>
        {helpIn(id) === 'practice' && <Notice>{t('progress.practice')}</Notice>}
        {isLocalId(id) && <Notice>{t('match.onDevice')}</Notice>}
      </div>
      {play.confirmation}
      {log}
    </div>
  );
}
