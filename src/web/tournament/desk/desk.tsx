import './desk.css';
import { KeyRound, Pause, Play, Presentation, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { formats } from '../../../tournament/formats/catalog.ts';
import type { PairingView, TournamentView } from '../../../tournament/view.ts';
import { t } from '../../language/speaker.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { Alert } from '../../ui/notice.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { Board } from '../board/board.tsx';
import { gamesSheet, type Sheet } from '../board/sheets.tsx';
import { Heading, Podium } from '../heading.tsx';
import { Notes } from '../notes.tsx';
import { OnceButton } from '../once-button.tsx';
import { UnsavedPlace } from '../unsaved-place.tsx';
import { useStage } from '../use-stage.ts';
import { Deletion } from './deletion.tsx';
import { DeskContext, useDesk, useDeskRequest, useDeskState } from './desk-context.ts';
import { Entrants } from './entrants.tsx';
import { HoldUps } from './hold-ups.tsx';
import { LateJoining } from './joining.tsx';
import { Lobby } from './lobby.tsx';
import { NextGame, SharedGame } from './one-screen.tsx';
import { RulingButton, RulingDialog } from './ruling.tsx';
import { RunAgain } from './run-again.tsx';

interface Props {
  readonly view: TournamentView;
  readonly token: string;
  onAnswer(view: TournamentView): void;
}

export function OrganiserDesk({ view, token, onAnswer }: Props): ReactNode {
  const [ruled, rule] = useState<PairingView>();
  const state = useDeskState(view, token, { onAnswer, rule });
  const oneScreen = view.pace === 'manual';
  const live = (oneScreen && view.pairings.find((pairing) => pairing.live)?.live) || undefined;
  const { shown, show } = useStage(live);
  // A ruling may have called the game on the screen off.
  const staged = shown && view.pairings.find(({ matches }) => matches.includes(shown));
  const underWay = view.state === 'running' || view.state === 'paused';
  const entrants: Sheet = {
    key: 'entrants',
    title: t('sheets.tab.entrants'),
    draw: (isSought) => <Entrants entrants={view.entrants.filter(({ id }) => isSought(id))} />,
  };
  const games = gamesSheet(view, (pairing) => <RulingButton pairing={pairing} />);
  return (
    <DeskContext value={state}>
      {staged ? (
        <SharedGame pairing={staged} match={shown} live={live} onShow={show} />
      ) : (
        <div className="stack">
          <div className="desk-top">
            <Heading view={view} />
            <Controls token={token} />
          </div>
          <UnsavedPlace id={view.id} token={token} />
          {view.state === 'open' && <Lobby />}
          {view.state === 'paused' && <Paused />}
          <Podium view={view} />
          <Notes view={view} />
          {view.state === 'over' && !view.class && <RunAgain token={token} />}
          {underWay && (oneScreen ? <NextGame onShow={show} /> : <HoldUps />)}
          <Board view={view} own={view.state === 'open' ? [entrants] : [games, entrants]} />
          <Deletion />
        </div>
      )}
      <RulingDialog opened={ruled} onClose={() => rule(undefined)} />
    </DeskContext>
  );
}

/** Resume is not where Pause was, because some phones do not say that a tap is the second of two. */
function Paused(): ReactNode {
  const { send, busy, failure } = useDeskRequest();
  return (
    <section className="card callout row spread" aria-label={t('event.state.paused')}>
      <p>{t('desk.pausedNote')}</p>
      <OnceButton
        className="button primary"
        disabled={busy}
        onPress={() => send((desk) => desk.resume())}
      >
        <Play /> {t('desk.resumeButton')}
      </OnceButton>
      <Alert>{failure}</Alert>
    </section>
  );
}

function Controls({ token }: Pick<Props, 'token'>): ReactNode {
  const { id, state, pace, format, previous, class: inClass } = useDesk().view;
  const { send, busy, failure } = useDeskRequest(state);
  const underWay = state === 'running' || state === 'paused';
  const links = (
    <>
      <KeyRound /> {t('desk.links.title')}
    </>
  );
  return (
    <div className="stack tight">
      <div className="row">
        {underWay && (
          <OnceButton
            disabled={busy || state === 'paused'}
            onPress={() => send((desk) => desk.pause())}
          >
            <Pause /> {t('desk.pauseButton')}
          </OnceButton>
        )}
        {underWay && !inClass && formats[format].joinsLate && <LateJoining />}
        <Link className="button" to={`/t/${id}#watch`} target="_blank">
          <Presentation /> {t('desk.projectorButton')}
        </Link>
        {pace === 'automatic' && !inClass && state !== 'over' && (
          <Link className="button" to={`/t/${id}/cards`}>
            <Printer /> {t('desk.cards.title')}
          </Link>
        )}
        {!inClass && (
          <DialogButton label={links} title={t('desk.links.title')}>
            <p>{t('desk.links.watchingNote')}</p>
            <ShareLink label={t('desk.links.watching')} path={`/t/${id}#watch`} />
            <details>
              <summary>{t('desk.links.anotherDevice')}</summary>
              <p className="muted small">{t('desk.links.organiserWarning')}</p>
              <ShareLink label={t('desk.links.organiser')} path={`/t/${id}#token=${token}`} />
            </details>
            {previous && <Link to={`/t/${previous}`}>{t('desk.links.previousTournament')}</Link>}
          </DialogButton>
        )}
      </div>
      <Alert>{failure}</Alert>
    </div>
  );
}
