import { ChevronLeft, ChevronRight, EyeOff, History } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { PastMove } from '../../match/view.ts';
import { screensOf } from '../games/screens.ts';
import { t } from '../language/speaker.ts';
import { Banner } from './banner.tsx';
import {
  awaitsComputer,
  headlineOf,
  isCancelled,
  isPlacing,
  moveNumber,
  namesOf,
  tellEnding,
  tellMove,
} from './narration.ts';
import { sceneOf } from './scene.tsx';
import type { Play } from './use-play.ts';
import { actorOf, celebrates } from './viewpoint.ts';

interface Props {
  readonly play: Play;
  /** What can be done once the match is over. */
  readonly children: ReactNode;
}

/** Says where the match stands, or which earlier position is being looked at. */
export function MatchBanner({ play, children }: Props): ReactNode {
  const { present, viewpoint, history } = play;
  const { status } = present;
  const { at } = history;
  const over = status.state === 'over';
  const scene = `${sceneOf(play)} ${over} ${at === undefined}`;

  // The curtain has chosen where its button goes, and must not be moved.
  const stage = play.curtainFor === undefined ? `${isPlacing(present)} ${over}` : undefined;
  const tell = (past: PastMove): string =>
    screensOf(present).tellBriefly?.(past, namesOf(present, viewpoint.you)) ??
    tellMove(present, past, viewpoint.you);

  if (at !== undefined) {
    const past = history.moves[at - 1];
    const number = moveNumber(present, at);
    return (
      <Banner
        headline={number === 0 ? t('match.past.atStart') : t('match.past.afterMove', { number })}
        mood={actorOf(present, viewpoint) === undefined ? 'waiting' : 'acting'}
        lines={[
          ...(past ? [tell(past)] : []),
          t('match.past.presentState', { headline: headlineOf(present, viewpoint) }),
        ]}
        scene={scene}
        stage={stage}
      >
        <LookingBack play={play} at={at} />
      </Banner>
    );
  }
  const lower = viewpoint.secret && play.curtainFor === undefined && (
    <button
      type="button"
      className="button icon"
      aria-label={t('match.curtain.lowerButton')}
      title={t('match.curtain.lowerButton')}
      onClick={play.lowerCurtain}
    >
      <EyeOff />
    </button>
  );
  const won = celebrates(present, viewpoint) && !isCancelled(present);
  // The computer's turns are too short to be worth a change of colour.
  const acting = play.actor !== undefined || (viewpoint.held.length > 0 && awaitsComputer(present));
  const news = play.queued
    ? [t('match.queued.willBeSent'), t('match.queued.keepOpen')]
    : history.moves.slice(0, present.ply).slice(-2).map(tell);
  return (
    <Banner
      headline={play.headline}
      mood={won ? 'won' : acting && !play.queued ? 'acting' : 'waiting'}
      lines={over ? [tellEnding(present, status, viewpoint.you)] : news}
      stage={stage}
      corner={lower}
      scene={scene}
    >
      {over && children}
    </Banner>
  );
}

function LookingBack({ play, at }: { readonly play: Play; readonly at: number }): ReactNode {
  const { history, rewindTo } = play;
  const back = useRef<HTMLButtonElement>(null);
  // On a phone the list of moves is far below the board that it has just changed.
  useEffect(() => {
    if (!document.activeElement?.matches(':focus-visible')) {
      back.current?.closest('.banner')?.scrollIntoView({ block: 'nearest' });
    }
  }, []);
  const steps = [
    [t('match.past.earlier'), at - 1, ChevronLeft],
    [t('match.past.later'), at + 1, ChevronRight],
  ] as const;
  return (
    <>
      <div className="banner-steps" dir="ltr">
        {steps.map(([label, ply, Icon]) => (
          <button
            key={label}
            type="button"
            className="button icon"
            aria-label={label}
            disabled={ply < 0 || ply > play.present.plies}
            onClick={() => history.lookAt(ply)}
          >
            <Icon />
          </button>
        ))}
      </div>
      <button ref={back} type="button" className="button" onClick={() => history.lookAt(undefined)}>
        {t('match.backToGame')}
      </button>
      {rewindTo !== undefined && (
        <button type="button" className="button primary" onClick={play.rewind}>
          <History />{' '}
          {rewindTo === at ? t('match.past.playOnButton') : t('match.past.takeBackButton')}
        </button>
      )}
    </>
  );
}
