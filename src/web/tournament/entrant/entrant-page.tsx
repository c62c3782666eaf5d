import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import type { TournamentView } from '../../../tournament/view.ts';
import { wakeAudio } from '../../alerts/sound.ts';
import { MuteSwitch, NotifySwitch } from '../../alerts/switches.tsx';
import { useWakeLock } from '../../alerts/use-wake-lock.ts';
import { rich, t } from '../../language/speaker.ts';
import { tellGivenName } from '../../match/names.ts';
import { Board } from '../board/board.tsx';
import { PinnedCountdown } from '../countdown.tsx';
import { Heading, Podium } from '../heading.tsx';
import { Notes } from '../notes.tsx';
import { deskTokenOf } from '../places.ts';
import { Stage } from '../stage.tsx';
import { strong } from '../tags.tsx';
import { UnsavedPlace } from '../unsaved-place.tsx';
import { useStage } from '../use-stage.ts';
import { entrantIn } from '../wording.ts';
import { BotLines } from './bot-lines.tsx';
import { EventRules, TimedScoring } from './event-rules.tsx';
import { OwnRulings, UnreadCorrections } from './own-rulings.tsx';
import { Presence } from './presence.tsx';
import { type Player, tellNext } from './tell-next.ts';

interface Props {
  readonly view: TournamentView;
  readonly token: string;
  readonly you: Player;
  onAnswer(view: TournamentView): void;
}

export function EntrantPage(props: Props): ReactNode {
  const { view, token, you } = props;
  const { entrant, next } = you;
  const live = next.step === 'play' ? next.match : undefined;
  const { shown, show } = useStage(live);
  const [headline, detail] = tellNext(view, you);
  const { name, label } = entrantIn(view, entrant);
  // A phone that sleeps would miss its next game, and one that was never touched could not sound for it.
  useWakeLock(next.step !== 'nothing');
  useEffect(() => {
    addEventListener('click', wakeAudio);
    return () => removeEventListener('click', wakeAudio);
  }, []);

  if (shown) {
    const done = shown !== live;
    return (
      <Stage
        match={shown}
        tokens={[token]}
        done={done}
        back={
          done
            ? live
              ? t('event.playNextButton')
              : t('entrant.seeTournamentButton')
            : t('entrant.backToTournamentButton')
        }
        onBack={() => show(done ? live : undefined)}
        header={<PinnedCountdown view={view} />}
        controls={done && <Presence {...props} />}
        notices={<UnreadCorrections view={view} entrant={entrant} />}
        footer={
          <>
            {!done && <Presence {...props} />}
            <TimedScoring view={view} />
          </>
        }
      >
        <strong>{headline}</strong>
        <p className="small">{detail}</p>
      </Stage>
    );
  }
  return (
    <div className="stack">
      <PinnedCountdown view={view} />
      <Heading view={view} timer={false} />
      <UnsavedPlace id={view.id} token={token} />
      <section className="card callout stack tight" aria-label={t('entrant.nextLabel')}>
        <p className="muted">
          {rich(
            label !== name && label.startsWith(name)
              ? 'entrant.playingAsNamesake'
              : 'entrant.playingAs',
            { strong, name: tellGivenName(label) },
          )}
          {deskTokenOf(view.id) && (
            <>
              {' · '}
              <Link to={`/t/${view.id}`}>{t('event.goToDesk')}</Link>
            </>
          )}
        </p>
        <div className="stack tight" role="status">
          <h2>{headline}</h2>
          <p>{detail}</p>
          <OwnRulings view={view} you={you} />
        </div>
        {live && (
          <button type="button" className="button primary large" onClick={() => show(live)}>
            {t('entrant.goToGameButton')}
          </button>
        )}
        <Presence {...props} />
      </section>
      <Podium view={view} />
      <Notes view={view} />
      <TimedScoring view={view} />
      {next.step !== 'nothing' && (
        <div className="stack tight">
          <details className="card fold" open={view.state === 'open'}>
            <summary>{t('entrant.rules.title')}</summary>
            <EventRules view={view} />
          </details>
          <BotLines path={`/t/${view.id}#token=${token}`} />
          <div className="row">
            <MuteSwitch />
            <NotifySwitch />
          </div>
        </div>
      )}
      <Board view={view} />
    </div>
  );
}
