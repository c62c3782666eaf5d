import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import type { Ends } from '../../../../games/battleship/fleet.ts';
import { t } from '../../../language/speaker.ts';
import { useSeat } from '../../../storage/seats.ts';
import { Stored, useStored } from '../../../storage/stored.ts';
import { Alert, Notice } from '../../../ui/notice.tsx';
import type { PlayAreaProps } from '../../game-screens.ts';
import { Board } from '../board/board.tsx';
import { drawingOfShips } from '../board/drawing.ts';
import { noteHidden } from './just-hidden.ts';
import { Placing, shipsOfDraft } from './placing.tsx';
import { randomDraft, storedDraft } from './use-draft.ts';

interface Props extends PlayAreaProps<'battleship'> {
  readonly seat: number;
}

type Fleet = Ends[] | 'random';

/** Placing within a match. A fleet that is ready before the match is, waits here until it may go. */
export default function FleetStep({
  match,
  seat,
  viewpoint,
  actor,
  refusal,
  onMove,
}: Props): ReactNode {
  const name = `${match.id}.${seat}`;
  const stored = useMemo(() => new Stored<Fleet | null>(`ready.${name}`, null), [name]);
  const waiting = useStored(stored);
  const [sending, setSending] = useState(false);

  const laidOut = useSeat(match.id)?.laidOut;
  const layOut = useEffectEvent(() => {
    if (!storedDraft(name).get()) storedDraft(name).set(randomDraft(match.rules));
  });
  useLayoutEffect(() => {
    if (laidOut) layOut();
  }, [laidOut]);

  async function send(place: Fleet): Promise<void> {
    if (sending) return;
    setSending(true);
    stored.set(undefined);
    if (await onMove({ place })) storedDraft(name).set(undefined);
    setSending(false);
  }

  const sendWaiting = useEffectEvent(send);
  const due = actor === undefined ? null : waiting;
  useEffect(() => {
    if (due) sendWaiting(due);
  }, [due]);

  if (waiting) {
    const ships = shipsOfDraft(match.rules, storedDraft(name).get() ?? []);
    return (
      <div className="placing">
        <Board
          label={t('board.yourWaters')}
          size={match.rules}
          labels={match.labels}
          drawing={drawingOfShips(ships)}
        />
        <div className="stack">
          <Notice>{t('placing.fleetWaits')}</Notice>
          <button type="button" className="button" onClick={() => stored.set(undefined)}>
            {t('placing.rearrangeButton')}
          </button>
        </div>
      </div>
    );
  }
  return (
    <div className="stack tight" aria-busy={sending}>
      <Alert reveal>{refusal}</Alert>
      <Placing
        rules={match.rules}
        labels={match.labels}
        stored={storedDraft(name)}
        hiding={match.rules.solo && viewpoint.held.length === 2}
        onReady={(place, lastShip) => {
          if (lastShip) noteHidden(match.id, lastShip);
          if (actor === undefined) stored.set(place);
          else send(place);
        }}
      />
    </div>
  );
}
