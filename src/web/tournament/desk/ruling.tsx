import type { ReactNode } from 'react';
import type { PairingView } from '../../../tournament/view.ts';
import { rich, t } from '../../language/speaker.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Alert, Notice } from '../../ui/notice.tsx';
import { OnceButton } from '../once-button.tsx';
import { tellResult } from '../rulings.ts';
import { unseen } from '../tags.tsx';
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
      {rich(settled ? 'desk.ruling.correctButton' : 'desk.ruling.awardButton', {
        unseen,
        pairing: versus(view, pairing),
      })}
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
  const title = opened?.outcome ? t('desk.ruling.correctTitle') : t('desk.ruling.awardTitle');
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
    return <Notice>{t('desk.ruling.calledOff')}</Notice>;
  }
  // An award must not turn into a correction under the organiser's finger.
  if (!busy && (present.outcome !== outcome || present.winner !== winner)) {
    return (
      <div className="stack" role="alert">
        <Notice>
          {t('desk.ruling.changedMeanwhile')}{' '}
          {present.outcome ? tellResult(view, present) : t('desk.ruling.beingReplayed')}
        </Notice>
        <OnceButton disabled={false} onPress={() => rule(present)}>
          {t('desk.ruling.changeAnywayButton')}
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
        <strong>
          {outcome
            ? tellResult(view, opened)
            : t('desk.ruling.pairing', { pairing: versus(view, opened) })}
        </strong>{' '}
        {outcome ? t('desk.ruling.correctNote') : t('desk.ruling.awardNote')}{' '}
        {t('desk.ruling.untilWhen')}
      </p>
      {candidates.map((entrant) => (
        <OnceButton
          key={entrant}
          disabled={busy || isWithdrawn(entrant)}
          onPress={() => send((desk) => desk[outcome ? 'correct' : 'award'](id, entrant), onDone)}
        >
          {t('desk.ruling.winnerButton', { name: nameIn(view, entrant) })}
        </OnceButton>
      ))}
      {candidates.some(isWithdrawn) && (
        <p className="muted small">{t('desk.ruling.withdrawnNote')}</p>
      )}
      {outcome && status?.replayable.includes(id) && (
        <OnceButton disabled={busy} onPress={() => send((desk) => desk.replay(id), onDone)}>
          {t('desk.ruling.replayButton')}
        </OnceButton>
      )}
      <Alert>{failure}</Alert>
    </>
  );
}
