import './desk.css';
import { KeyRound, Pause, Play, Presentation, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { TournamentView } from '../../../tournament/view.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { Alert } from '../../ui/notice.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { Board } from '../board/board.tsx';
import { gamesSheet, type Sheet } from '../board/sheets.tsx';
import { Heading, Podium } from '../heading.tsx';
import { useStage } from '../use-stage.ts';
import { DeskContext, isSecondTap, useDesk, useDeskRequest, useDeskState } from './desk-context.ts';
import { Entrants } from './entrants.tsx';
import { HoldUps } from './hold-ups.tsx';
import { Lobby } from './lobby.tsx';
import { NextGame, SharedGame } from './one-screen.tsx';
import { RulingButton } from './ruling.tsx';

interface Props {
  readonly view: TournamentView;
  readonly token: string;
  refresh(): Promise<unknown>;
}

export function OrganiserDesk({ view, token, refresh }: Props): ReactNode {
  const state = useDeskState(view, token, refresh);
  const oneScreen = view.pace === 'manual';
  const live = (oneScreen && view.pairings.find((pairing) => pairing.live)?.live) || undefined;
  const stage = useStage(live);
  const underWay = view.state === 'running' || view.state === 'paused';
  const entrants: Sheet = {
    title: 'Entrants',
    draw: (isSought) => <Entrants entrants={view.entrants.filter(({ id }) => isSought(id))} />,
  };
  const games = gamesSheet(view, (pairing) => <RulingButton pairing={pairing} />);
  return (
    <DeskContext value={state}>
      {stage.shown ? (
        <SharedGame match={stage.shown} live={live} onShow={stage.show} />
      ) : (
        <div className="stack">
          <div className="desk-top">
            <Heading view={view} />
            <Controls token={token} />
          </div>
          {view.state === 'open' && <Lobby />}
          {underWay && (oneScreen ? <NextGame onShow={stage.show} /> : <HoldUps />)}
          <Podium view={view} />
          <Board view={view} own={view.state === 'open' ? [entrants] : [games, entrants]} />
        </div>
      )}
    </DeskContext>
  );
}

function Controls({ token }: Pick<Props, 'token'>): ReactNode {
  const { id, state, pace } = useDesk().view;
  const { send, busy, failure } = useDeskRequest();
  const paused = state === 'paused';
  const links = (
    <>
      <KeyRound /> Links
    </>
  );
  return (
    <div className="stack tight">
      <div className="row">
        {(paused || state === 'running') && (
          <button
            type="button"
            className={paused ? 'button primary' : 'button'}
            aria-disabled={busy}
            onClick={(event) =>
              isSecondTap(event) || send((desk) => (paused ? desk.resume() : desk.pause()))
            }
          >
            {paused ? <Play /> : <Pause />} {paused ? 'Resume' : 'Pause all clocks'}
          </button>
        )}
        <Link className="button" to={`/t/${id}#watch`} target="_blank">
          <Presentation /> Projector
        </Link>
        {pace === 'automatic' && state !== 'over' && (
          <Link className="button" to={`/t/${id}/cards`}>
            <Printer /> Join cards
          </Link>
        )}
        <DialogButton label={links} title="Links">
          <p>Anyone with this link can follow the tournament, and change nothing.</p>
          <ShareLink label="Link for watching" path={`/t/${id}#watch`} />
          <details>
            <summary>Open this desk on another device</summary>
            <p className="muted small">
              Whoever has this link is the organiser. Keep it off the projector.
            </p>
            <ShareLink label="Organiser’s link" path={`/t/${id}#token=${token}`} />
          </details>
        </DialogButton>
      </div>
      <Alert>{failure}</Alert>
    </div>
  );
}
