import type { ReactNode } from 'react';
import type { PairingView } from '../../../tournament/view.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Alert, Notice } from '../../ui/notice.tsx';
import { OnceButton } from '../once-button.tsx';
import { tellResult } from '../rulings.ts';
import { entrantIn, nameIn, pairingIn, versus } from '../wording.ts';
import { useDesk, useDeskRequest } from './desk-context.ts';

/** Awards a pairing that has no result, or corrects one whose result can still change. */
export function RulingButton({ pairing }: { readonly pairing: PairingView }): ReactNode {
  const { view, status, rule } = useDesk();
  const settled = pairing.outcome !== null;
  if (pairing.entrants.includes(null)) return null;
  if (settled && !status?.correctable.includes(pairing.id)) return null;
  return (
    <button
      type="button"
      className="button slim"
      aria-haspopup="dialog"
      onClick={() => rule(pairing)}
    >
      {settled ? 'Correct' : 'Award'}
      <span className="visually-hidden"> {versus(view, pairing)}</span>
    </button>
  );
}

interface DialogProps {
  /** The pairing as it was when its button was pressed. */
  readonly opened: PairingView | undefined;
  onClose(): void;
}

/** The desk has one for all pairings, since a row can leave its list while the dialog is open. */
export function RulingDialog({ opened, onClose }: DialogProps): ReactNode {
  const title = opened?.outcome ? 'Correct this result' : 'Award this pairing';
  return (
    <Dialog title={title} open={opened !== undefined} onClose={onClose}>
      {opened && <Ruling opened={opened} onDone={onClose} />}
    </Dialog>
  );
}

function Ruling({ opened, onDone }: { readonly opened: PairingView; onDone(): void }): ReactNode {
  const { view, status, rule } = useDesk();
  const { send, busy, failure } = useDeskRequest(opened);
  const { id, outcome, winner } = opened;
  const present = pairingIn(view, id);
  if (!present || String(present.entrants) !== String(opened.entrants)) {
    return <Notice>Another ruling has called this pairing off.</Notice>;
  }
  // An award must not turn into a correction under the organiser's finger.
  if (!busy && (present.outcome !== outcome || present.winner !== winner)) {
    return (
      <div className="stack" role="alert">
        <Notice>
          This has changed meanwhile.{' '}
          {present.outcome ? tellResult(view, present) : 'It is being played again.'}
        </Notice>
        <OnceButton disabled={false} onPress={() => rule(present)}>
          Change it all the same
        </OnceButton>
      </div>
    );
  }
  const candidates = opened.entrants.flatMap((entrant) =>
    entrant && entrant !== winner ? entrant : [],
  );
  const isWithdrawn = (entrant: string): boolean => entrantIn(view, entrant).out === 'withdrawn';
  return (
    <>
      <p>
        <strong>{outcome ? tellResult(view, opened) : `${versus(view, opened)}.`}</strong>{' '}
        {outcome
          ? 'Both players are told of a change, and a game that depends on it is called off.'
          : 'Any game between them stops at once, and the result is marked as awarded. If you take that back, the game goes on from where it stood.'}{' '}
        A result can be changed until someone moves in a game that depends on it.
      </p>
      {candidates.map((entrant) => (
        <OnceButton
          key={entrant}
          disabled={busy || isWithdrawn(entrant)}
          onPress={() => send((desk) => desk[outcome ? 'correct' : 'award'](id, entrant), onDone)}
        >
          <span>
            <bdi>{nameIn(view, entrant)}</bdi> wins
          </span>
        </OnceButton>
      ))}
      {candidates.some(isWithdrawn) && (
        <p className="muted small">
          To give it to someone who is withdrawn, undo that under Entrants.
        </p>
      )}
      {outcome && status?.replayable.includes(id) && (
        <OnceButton disabled={busy} onPress={() => send((desk) => desk.replay(id), onDone)}>
          Let them play it
        </OnceButton>
      )}
      <Alert>{failure}</Alert>
    </>
  );
}
