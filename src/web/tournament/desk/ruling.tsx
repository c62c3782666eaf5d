import type { ReactNode } from 'react';
import type { PairingView } from '../../../tournament/view.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { Alert } from '../../ui/notice.tsx';
import { nameIn, versus } from '../wording.ts';
import { useDesk, useDeskRequest } from './desk-context.ts';

interface Props {
  readonly pairing: PairingView;
}

/** Awards a pairing that has no result, or corrects one whose result can still change. */
export function RulingButton({ pairing }: Props): ReactNode {
  const { view, status } = useDesk();
  const settled = pairing.outcome !== null;
  if (pairing.entrants.includes(null)) return null;
  if (settled && !status?.correctable.includes(pairing.id)) return null;
  const verb = settled ? 'Correct' : 'Award';
  const label = (
    <>
      {verb}
      <span className="visually-hidden"> {versus(view, pairing)}</span>
    </>
  );
  return (
    <DialogButton
      className="button slim"
      label={label}
      title={settled ? 'Correct this result' : 'Award this pairing'}
    >
      {(close) => <Ruling pairing={pairing} onDone={close} />}
    </DialogButton>
  );
}

function Ruling({ pairing, onDone }: Props & { onDone(): void }): ReactNode {
  const { view } = useDesk();
  const { send, busy, failure } = useDeskRequest();
  const { id, outcome, winner } = pairing;
  const candidates = pairing.entrants.flatMap((entrant) =>
    entrant && entrant !== winner ? entrant : [],
  );
  const rule = (to: string): void =>
    send((desk) => (outcome ? desk.correct(id, to) : desk.award(id, to)), onDone);
  return (
    <>
      <p>
        <strong>{versus(view, pairing)}.</strong>{' '}
        {outcome
          ? 'The new result is marked as awarded.'
          : 'Any game between them ends at once, and the result is marked as awarded.'}
        {outcome === 'void' && ' Both players come back into the tournament.'}
      </p>
      {candidates.map((entrant) => (
        <button
          key={entrant}
          type="button"
          className="button"
          aria-disabled={busy}
          onClick={() => rule(entrant)}
        >
          <span>
            <bdi>{nameIn(view, entrant)}</bdi> wins
          </span>
        </button>
      ))}
      <Alert>{failure}</Alert>
    </>
  );
}
