import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Ends } from '../../games/battleship/fleet.ts';
import { Board } from '../board/board.tsx';
import { chartOfShips } from '../board/chart.ts';
import { Placing, shipsOfDraft } from '../placing/placing.tsx';
import { storedDraft } from '../placing/use-draft.ts';
import { Stored, useStored } from '../storage/stored.ts';
import { Alert, Notice } from '../ui/notice.tsx';
import type { TableProps } from './table.ts';

interface Props extends TableProps<'battleship'> {
  readonly seat: number;
}

type Fleet = Ends[] | 'random';

/** Placing within a match. A fleet that is ready before the match is, waits here until it may go. */
export function FleetStep({ match, seat, seating, actor, refusal, onMove }: Props): ReactNode {
  const name = `${match.id}.${seat}`;
  const stored = useMemo(() => new Stored<Fleet | null>(`ready.${name}`, null), [name]);
  const waiting = useStored(stored);
  const [sending, setSending] = useState(false);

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
        <Board label="Your waters" size={match.rules} chart={chartOfShips(ships)} />
        <div className="stack">
          <Notice>
            Your fleet is ready. Keep this page open, and it sails as soon as the game begins.
          </Notice>
          <button type="button" className="button" onClick={() => stored.set(undefined)}>
            Rearrange
          </button>
        </div>
      </div>
    );
  }
  return (
    <div className="stack tight" aria-busy={sending}>
      <Alert>{refusal}</Alert>
      <Placing
        rules={match.rules}
        name={name}
        hiding={match.rules.solo && seating.held.length === 2}
        onReady={(place) => (actor === undefined ? stored.set(place) : send(place))}
      />
    </div>
  );
}
