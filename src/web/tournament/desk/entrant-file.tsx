import { type ReactNode, type SubmitEvent, useState } from 'react';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import { formats } from '../../../tournament/formats/catalog.ts';
import { indexOf } from '../../../tournament/pairing.ts';
import type { EntrantView } from '../../../tournament/view.ts';
import { t } from '../../language/speaker.ts';
import { TextField } from '../../ui/fields.tsx';
import { Alert } from '../../ui/notice.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { OnceButton } from '../once-button.tsx';
import { useDesk, useDeskRequest } from './desk-context.ts';

interface Props {
  readonly entrant: EntrantView;
  onDone(): void;
}

/** All that the organiser can do about one entrant. */
export function EntrantFile({ entrant, onDone }: Props): ReactNode {
  const { view, cards } = useDesk();
  const { id, computer } = entrant;
  const [name, setName] = useState(entrant.name);
  const { send, busy, failure } = useDeskRequest(name);
  const token = cards?.entrants[indexOf(id)]?.token;
  function rename(event: SubmitEvent): void {
    event.preventDefault();
    send((desk) => desk.rename(id, name), onDone);
  }
  // A class keeps its members' names and keys.
  if (view.class) return <Attendance entrant={entrant} onDone={onDone} />;
  return (
    <>
      <form className="desk-form" onSubmit={rename}>
        <TextField
          label={t('desk.entrantName')}
          required
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={setName}
        />
        <OnceButton disabled={busy}>{t('desk.file.renameButton')}</OnceButton>
      </form>
      <Alert>{failure}</Alert>
      <Attendance entrant={entrant} onDone={onDone} />
      {!computer && (
        <div className="stack tight">
          {token ? (
            <ShareLink
              key={token}
              label={t('desk.file.link')}
              path={`/t/${view.id}#token=${token}`}
            />
          ) : (
            <p>{t('desk.file.linkUnknown')}</p>
          )}
          <OnceButton disabled={busy} onPress={() => send((desk) => desk.reissue(id))}>
            {t('desk.file.reissueButton')}
          </OnceButton>
          <p className="muted small">{t('desk.file.reissueNote')}</p>
        </div>
      )}
    </>
  );
}

function Attendance({ entrant: { id, out }, onDone }: Props): ReactNode {
  const { view, status } = useDesk();
  const { send, busy, failure } = useDeskRequest(out);
  const over = view.state === 'over';
  const canSitOut = view.state === 'open' || formats[view.format].pairNext;
  return (
    <div className="stack tight">
      {out &&
        status &&
        (status.reinstatable.includes(id) ? (
          <>
            <OnceButton
              className="button primary"
              disabled={busy}
              onPress={() => send((desk) => desk.reinstate(id), onDone)}
            >
              {out === 'withdrawn'
                ? t('desk.file.undoWithdrawalButton')
                : t('desk.file.markBackButton')}
            </OnceButton>
            <p className="muted small">{t('desk.file.markBackNote')}</p>
          </>
        ) : (
          <p>
            {t(`desk.file.noWayBack.${out}`)} {t('desk.file.replayAdvice')}
          </p>
        ))}
      {!out && !over && canSitOut && (
        <>
          <OnceButton disabled={busy} onPress={() => send((desk) => desk.markAbsent(id), onDone)}>
            {t('desk.file.markAbsentButton')}
          </OnceButton>
          <p className="muted small">{t('desk.file.markAbsentNote')}</p>
        </>
      )}
      {out !== 'withdrawn' && !over && (
        <details>
          <summary>{t('desk.file.withdrawEntrant')}</summary>
          <div className="stack tight">
            <p>{t('desk.file.withdrawNote')}</p>
            <OnceButton
              className="button primary"
              disabled={busy}
              onPress={() => send((desk) => desk.withdraw(id), onDone)}
            >
              {t('desk.file.withdrawConfirmButton')}
            </OnceButton>
          </div>
        </details>
      )}
      <Alert>{failure}</Alert>
    </div>
  );
}
